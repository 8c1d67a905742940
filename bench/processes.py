"""Runs a command, and measures its time or its memory. A command that fails ends the benchmark."""

import resource
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float  # of the processor


def run(*command: str | Path, cwd: Path | None = None) -> Run:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        sys.exit(f"error: {shlex.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Run(done.stdout.strip(), seconds)


def self_timed(*command: str | Path, cwd: Path | None = None) -> Run:
    """Runs a command that prints a result, and then the seconds that it took to work it out."""
    output, seconds = run(*command, cwd=cwd).output.split()
    return Run(output, float(seconds))


def peak_mebibytes(*command: str | Path) -> float:
    # A child of this process would inherit this process's peak.
    return (
        int(run("time", "--format=%M", "--output=/dev/stdout", *command).output.split()[-1]) / 1024
    )


def wall_seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start
