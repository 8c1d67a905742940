"""Makes sure that a tool runs under the version of Python that Wick follows."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def require() -> None:
    """Under any other version, installs the right one and starts the tool again with it."""
    if sys.version_info[:2] != (3, 12):
        command = [str(ROOT / "tools/build/environment"), "python"]
        python = subprocess.check_output(command, text=True).strip() + "/bin/python"
        os.execv(python, [python, "-B", *sys.argv])
