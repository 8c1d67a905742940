#!/usr/bin/env python3
"""Damages the scripts in case files at random.

Wick may refuse one or raise, but must not crash, or hold a value that lacks its static type.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

TOKEN = re.compile(r"\w+|\"[^\"\n]*\"|'[^'\n]*'|\s+|.", re.DOTALL)
LIMITS = ["--max-steps", "200000", "--max-memory", str(64 << 20)]
FAULT = re.compile(rb"Sanitizer|a fault in Wick")


def read_cases(paths: list[Path]) -> list[tuple[str, str]]:
    """Each script that has a call, with its first one."""
    cases = []
    for path in paths:
        for body in re.split(r"^### .*\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE):
            if call := re.search(r"^#: call (.*)", body, flags=re.MULTILINE):
                cases.append((re.sub(r"^#: .*\n", "", body, flags=re.MULTILINE), call[1]))
    return cases


def mutated(source: str, donor: str, rng: random.Random) -> str:
    """Mostly swaps a word for another, so that what is left still parses."""
    if rng.random() < 0.3:
        lines = source.splitlines(keepends=True)
        at = rng.randrange(len(lines))
        indent = lines[at][: len(lines[at]) - len(lines[at].lstrip(" "))]
        other = indent + rng.choice((source + donor).splitlines()).lstrip() + "\n"
        lines[at : at + rng.randint(0, 1)] = [other] * rng.randint(0, 1)
        return "".join(lines)
    tokens = TOKEN.findall(source)
    pool = tokens if rng.random() < 0.7 else TOKEN.findall(donor)
    for _ in range(rng.randint(1, 2)):
        at = rng.choice([i for i, token in enumerate(tokens) if not token.isspace()])
        alike = [t for t in pool if not t.isspace() and t[0].isalnum() == tokens[at][0].isalnum()]
        tokens[at] = rng.choice(alike or [tokens[at]])
    return "".join(tokens)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wick", help="the driver, best built with --config=asan")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=500)
    args = parser.parse_args()
    cases = read_cases(args.files)
    crashes = 0
    for seed in range(args.first, args.first + args.count):
        rng = random.Random(seed)
        source, call = rng.choice(cases)
        script = mutated(source, rng.choice(cases)[0], rng)
        command = [args.wick, "run", "--verify-types", *LIMITS, "--", "-", call]
        done = subprocess.run(command, input=script.encode(), capture_output=True, check=False)
        if done.returncode not in (0, 1) or FAULT.search(done.stderr):
            crashes += 1
            print(f"### seed {seed}: status {done.returncode}\n{script}#: call {call}")
            print(done.stderr.decode(errors="replace")[-400:])
    print(f"{args.count - crashes} of {args.count} damaged scripts ended properly")
    return int(crashes > 0)


if __name__ == "__main__":
    sys.exit(main())
