#!/usr/bin/env python3
"""Runs random programs under this Python, and under Wick in each of its modes."""

from __future__ import annotations

import argparse
import gc
import multiprocessing
import os
import re
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import reducing
import reference_python
import running
import scripts
from running import INVALID, REFUSED, Failure, Mode
from scripts import PROGRAMS_IN_SCRIPT, SAMPLE

MODES: list[Mode] = [(), ("--no-optimize",), ("--no-native",), ("--native-after", "0")]


@dataclass(frozen=True)
class Job:
    wick: Path
    modes: list[Mode]
    families: list[str] | None
    skips_refused: bool
    runs_to_reduce: int
    folder: Path

    def __call__(self, seed: int) -> tuple[int, Failure | None]:
        files = scripts.script(seed, self.families)
        # Cutting out a definition makes its uses errors, which the next round cuts out.
        while self.skips_refused and (refused := running.refusal(self.wick, files)):
            rest = reducing.without_lines(files, refused.places)
            if rest == files:
                return seed, refused
            files = rest
        failure = running.compare(self.wick, files, self.modes)
        if self.skips_refused and failure and failure.kind == INVALID:
            return seed, Failure(REFUSED, (), "too little is left for Python to run")
        return seed, failure and self._save(seed, files, failure)

    def _save(self, seed: int, files: scripts.Files, failure: Failure) -> Failure:
        def gist(failure: Failure) -> tuple[str, str]:
            """What a smaller script must keep, lest it fail for another reason."""
            if failure.kind in (REFUSED, INVALID):
                return failure.kind, re.sub(r"\d+", "", failure.detail)
            return failure.kind, " ".join(re.findall(r"\w+Error", failure.detail))

        def fails(trial: scripts.Files) -> bool:
            nonlocal failure
            found = running.compare(self.wick, trial, [failure.mode], seconds=0.5)
            if not found or gist(found) != gist(failure) or len(found.places) > len(failure.places):
                return False
            failure = found
            return True

        # Any script whose types are spoiled would be refused, or raise a TypeError.
        keeps_types = failure.kind == REFUSED or "TypeError" in failure.detail
        files = reducing.Reducer(files, fails, self.runs_to_reduce).reduce(keeps_types)
        running.write(files, self.folder / str(seed))
        return failure


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("wick", type=Path, help="the driver")
    add("--count", type=int, default=SAMPLE, help=f"of programs, {PROGRAMS_IN_SCRIPT} to a script")
    add("--first", type=int, default=0, help="the first script's seed")
    add("--jobs", type=int, default=os.cpu_count())
    add("--families", nargs="*", choices=scripts.families(), metavar="NAME", help="use only these")
    add("--mode", action="append", help="options for the driver, instead of the usual sets")
    add("--skip-refused", action="store_true", help="cut out what is refused, and run the rest")
    add("--reduce", type=int, default=400, metavar="RUNS", help="spent on each failure")
    add("--most", type=int, default=10, help="stop after this many failures")
    add("--save", type=Path, default=Path(tempfile.gettempdir()) / "wick-differential")
    add("--show", action="store_true", help="print the first script, and run nothing")
    return parser.parse_args()


def main() -> int:
    args = parse_arguments()
    reference_python.require()
    if args.show:
        for path, text in scripts.script(args.first, args.families).items():
            print(f"# {path}\n{text}")
        return 0
    modes = [tuple(mode.split()) for mode in args.mode] if args.mode else MODES
    job = Job(args.wick.resolve(), modes, args.families, args.skip_refused, args.reduce, args.save)
    seeds = range(args.first, args.first - (-args.count // PROGRAMS_IN_SCRIPT))
    agreed = failed = 0
    kinds: Counter[str] = Counter()
    # The collector would close a script's generators at moments of its own.
    with multiprocessing.Pool(args.jobs, gc.disable, maxtasksperchild=500) as pool:
        for seed, failure in pool.imap(job, seeds):
            if failure is None:
                agreed += 1
                continue
            kinds[failure.kind] += 1
            if not (args.skip_refused and failure.kind == REFUSED):
                failed += 1
                where = " ".join([str(args.save / str(seed) / scripts.MAIN), *failure.mode])
                print(f"{failure.kind}: {where}: {failure.detail}", flush=True)
            if failed == args.most:
                break
    total = (agreed + kinds.total()) * PROGRAMS_IN_SCRIPT
    summary = "".join(f"; {kind} scripts: {count}" for kind, count in sorted(kinds.items()))
    print(f"{agreed * PROGRAMS_IN_SCRIPT} of {total} programs agree{summary}")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
