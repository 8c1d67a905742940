"""Finds the checkout, and builds its programs."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def build(target: str) -> Path:
    """Builds a target such as `//tools:wick` with optimisation, and gives its program."""
    command = (ROOT / "tools/bazel", "build", "--compilation_mode=opt", target)
    subprocess.run(command, cwd=ROOT, check=True)
    return ROOT / "bazel-bin" / target[2:].replace(":", "/")
