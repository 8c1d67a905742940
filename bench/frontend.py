"""Measures `wick check` beside TorchScript's compiler, and the driver's start-up."""

import statistics
import sys
import tempfile
from pathlib import Path

from checkout import build
from processes import peak_mebibytes, run, wall_seconds

CORPUS_LINES = 60_000
TORCH_COMPILER = """
import os, sys, time, torch
text = open(sys.argv[1]).read()
torch.jit.CompilationUnit("def warm_up(x: Tensor): return x + 1" + os.linesep)
start = time.process_time()
unit = torch.jit.CompilationUnit(text)
print(time.process_time() - start)
"""


def rows(wick: Path, repeats: int) -> list[tuple[str, ...]]:
    """Rows of the summary table: the work, what was measured, and the target."""
    generator = build("//bench:generate_corpus")
    with tempfile.TemporaryDirectory() as folder:
        corpus, tiny = Path(folder, "corpus.py"), Path(folder, "tiny.py")
        corpus.write_text(run(generator, str(CORPUS_LINES)).output + "\n")
        tiny.write_text("def f(x: int) -> int:\n    return x + 1\n")
        check, start = (wick, "check", corpus), (wick, "run", tiny, "f(1)")
        ours = min(run(*check).seconds for _ in range(3 * repeats))
        theirs = min(
            float(run(sys.executable, "-c", TORCH_COMPILER, corpus).output) for _ in range(repeats)
        )
        start_up = statistics.median(wall_seconds(*start) for _ in range(21))
        return [
            (
                f"`wick check`, {CORPUS_LINES:,} lines",
                f"{theirs / ours:.0f} times PyTorch ({CORPUS_LINES / ours:,.0f} lines/s"
                f" against {CORPUS_LINES / theirs:,.0f})",
                "50 times",
            ),
            ("Peak memory for that", f"{peak_mebibytes(*check):.0f} MiB", "under 60 MiB"),
            (
                "Start, compile and run two lines",
                f"{start_up * 1000:.1f} ms, {peak_mebibytes(*start):.0f} MiB",
                "under 10 ms and 15 MiB",
            ),
        ]
