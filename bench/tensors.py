"""Takes the time of tiny tensor operations from the ATen backend's own benchmark."""

import re
import sys
from pathlib import Path

from checkout import ROOT
from processes import run

SCRIPT = ROOT / "backends/aten/bench/compare.py"
# Of its two loops, this is the one on which TorchScript does better.
TINY_OPERATIONS = re.compile(
    r"^\| the same on tensors only: call \| (.+) \| (.+) \| (.+) \|$", re.MULTILINE
)


def measure(timer: Path) -> str:
    print("Timing tensor operations", file=sys.stderr)
    table = run(sys.executable, SCRIPT, "--timer", timer).output
    if not (found := TINY_OPERATIONS.search(table)):
        sys.exit(f"error: {SCRIPT} printed no row for the tiny operations:\n{table}")
    ours, theirs, ratio = found.groups()
    return f"{ratio} of TorchScript's time ({ours} against {theirs})"


def row(timer: Path | None) -> tuple[str, ...]:
    """A row of the summary table, given an optimised //backends/aten:timer or none."""
    measured = measure(timer) if timer else "not measured without `--aten`"
    return ("Tiny tensor operations on ATen", measured, "no slower than TorchScript")
