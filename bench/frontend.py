"""Measures `wick check` beside TorchScript's compiler, and the driver's start-up.

Run by itself, with a Python that has PyTorch and torchvision, it measures any driver.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from checkout import ROOT, build
from processes import peak_mebibytes, run, wall_seconds
from tables import Row, markdown

CORPUS_LINES = 60_000
# PyTorch first compiles a second script, so that its start-up is left out. Wick's is counted.
TORCH_COMPILER = """
import math, sys, time, torch
torch.jit.CompilationUnit(open(sys.argv[2]).read())
source_text = open(sys.argv[1]).read()
start_time = time.process_time()
kept_unit = torch.jit.CompilationUnit(source_text)
print(time.process_time() - start_time)
"""
WICK_RUNS_PER_ROUND = 5


def speed_row(wick: Path, work: str, script: Path, warm_up: Path, repeats: int, target: str) -> Row:
    ours: list[float] = []
    theirs: list[float] = []
    # They take turns, so that a slow spell of the machine's falls on both.
    for _ in range(repeats):
        ours += [run(wick, "check", script).seconds for _ in range(WICK_RUNS_PER_ROUND)]
        theirs.append(float(run(sys.executable, "-c", TORCH_COMPILER, script, warm_up).output))
    lines = script.read_text().count("\n")
    return (
        f"`wick check`, {work}, {lines:,} lines",
        f"{min(theirs) / min(ours):.0f} times PyTorch ({lines / min(ours):,.0f} lines/s"
        f" against {lines / min(theirs):,.0f})",
        target,
    )


def rows(wick: Path, repeats: int, generator: Path | None = None) -> list[Row]:
    """Rows of the summary table: the work, what was measured, and the target."""
    generator = generator or build("//bench:generate_corpus")
    with tempfile.TemporaryDirectory() as folder:
        corpus, real, repeated, tiny = (
            Path(folder, f"{name}.py") for name in ("corpus", "real", "repeated", "tiny")
        )
        corpus.write_text(run(generator, str(CORPUS_LINES)).output + "\n")
        run(sys.executable, ROOT / "bench/real_code.py", real, repeated, str(CORPUS_LINES))
        tiny.write_text("def f(x: int) -> int:\n    return x + 1\n")
        start = (wick, "run", tiny, "f(1)")
        start_up = statistics.median(wall_seconds(*start) for _ in range(21))
        return [
            speed_row(wick, "real code, repeated", repeated, real, repeats, "75 times"),
            speed_row(wick, "real code, once", real, real, repeats, ""),
            speed_row(wick, "generated code", corpus, tiny, repeats, "50 times"),
            (
                "Peak memory for that",
                f"{peak_mebibytes(wick, 'check', corpus):.0f} MiB",
                "under 60 MiB",
            ),
            (
                "Start, compile and run two lines",
                f"{start_up * 1000:.1f} ms, {peak_mebibytes(*start):.0f} MiB",
                "under 10 ms and 15 MiB",
            ),
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("driver", type=Path, help="the `wick` to measure, such as the package's")
    add("--repeats", type=int, default=3, help="keep the best of this many rounds (default 3)")
    add("--generator", type=Path, help="a build of //bench:generate_corpus (default: build it)")
    args = parser.parse_args()
    generator = args.generator.resolve() if args.generator else None
    measured = rows(args.driver.resolve(), args.repeats, generator)
    print(markdown([("Work", "Wick", "Target"), *measured]))


if __name__ == "__main__":
    main()
