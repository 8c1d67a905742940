#!/usr/bin/env python3
"""Runs random programs under Wick, with the optimiser on and off, and under this Python."""

from __future__ import annotations

import argparse
import contextlib
import io
import subprocess
import sys
import warnings

import programs

BATCH = 50


def under_python(source: str) -> str:
    printed = io.StringIO()
    with contextlib.redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
        exec(source, {})
    return printed.getvalue()


def disagreement(wick: str, seeds: range) -> str | None:
    source = programs.script(seeds)
    expected = under_python(source)
    for options in ([], ["--no-optimize"]):
        command = [wick, "run", "-", "--format=concise", *options]
        done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        if done.returncode != 0 or done.stdout != expected:
            return (
                f"{options} status {done.returncode}\n{done.stderr}{done.stdout}Python:\n{expected}"
            )
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wick", help="the driver")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--show", action="store_true", help="print the programs, and run nothing")
    args = parser.parse_args()
    seeds = range(args.first, args.first + args.count)
    if args.show:
        print(programs.script(seeds))
        return 0
    failed = 0
    for start in range(0, len(seeds), BATCH):
        batch = seeds[start : start + BATCH]
        if disagreement(args.wick, batch) is None:
            continue
        problems = {seed: disagreement(args.wick, range(seed, seed + 1)) for seed in batch}
        found = [f"seed {seed}: {problem}" for seed, problem in problems.items() if problem]
        print(*found or [f"seeds {batch} disagree only together"], sep="\n")
        failed += len(found) or len(batch)
    print(f"{len(seeds) - failed} of {len(seeds)} programs agree")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
