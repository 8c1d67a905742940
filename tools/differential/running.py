"""Runs a script under this Python and under Wick, and says how the two differ."""

from __future__ import annotations

import contextlib
import decimal
import gc
import io
import itertools
import re
import signal
import subprocess
import sys
import tempfile
import types
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from scripts import MAIN, Files

WRONG, CRASH, REFUSED, INVALID = "wrong", "crash", "refused", "invalid"
Mode = tuple[str, ...]


@dataclass(frozen=True)
class Failure:
    # INVALID is the generator's own fault: Python could not run the script to its end.
    kind: str
    mode: Mode
    detail: str
    # The file and line of each error, for a refusal.
    places: tuple[tuple[str, int], ...] = ()


class TooSlow(BaseException):
    pass


def _interrupt(*_: object) -> None:
    raise TooSlow


def under_python(files: Files, seconds: float = 10) -> str | Failure:
    """What the script prints."""
    printed, names = io.StringIO(), []
    signal.signal(signal.SIGVTALRM, _interrupt)
    # It repeats, since a `finally` may swallow it.
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.01)
    sys.unraisablehook = lambda _: None
    try:
        with (
            contextlib.redirect_stdout(printed),
            warnings.catch_warnings(action="ignore"),
            decimal.localcontext(),
        ):
            for path, text in files.items():
                name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                module = sys.modules[name] = types.ModuleType(name)
                names.append(name)
                if "." in name:
                    package, _, child = name.rpartition(".")
                    setattr(sys.modules[package], child, module)
                exec(compile(text, path, "exec", dont_inherit=True), vars(module))
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        if unbound := re.search(r"(?m)^(NameError|UnboundLocalError)$", printed.getvalue()):
            return Failure(INVALID, (), unbound[0])
        return printed.getvalue()
    except (Exception, TooSlow) as error:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return Failure(INVALID, (), f"{type(error).__name__}: {error}")
    finally:
        # A generator that is left over must not print into the next script's output.
        with contextlib.redirect_stdout(io.StringIO()):
            for name in names:
                vars(sys.modules.pop(name)).clear()
            gc.collect(1)


def write(files: Files, folder: Path) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


@contextlib.contextmanager
def on_disk(files: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        write(files, Path(folder))
        yield Path(folder)


def _under_wick(wick: Path, folder: Path, mode: Mode, expected: str) -> Failure | None:
    command = [str(wick), "run", MAIN, "--format=concise", *mode]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=60, check=False)
    except subprocess.TimeoutExpired:
        return Failure(CRASH, mode, "it did not end")
    printed, errors = (text.decode(errors="replace") for text in (done.stdout, done.stderr))
    last = errors.strip().rpartition("\n")[2]
    if done.returncode not in (0, 1) or "Sanitizer" in errors:
        return Failure(CRASH, mode, f"status {done.returncode} {last}")
    if done.returncode == 1 and (found := re.findall(r"(?m)^(\S+):(\d+):\d+: (error.*)", errors)):
        places = tuple((path.removeprefix("./"), int(line)) for path, line, _ in found)
        return Failure(REFUSED, mode, found[0][2], places)
    if done.returncode == 1:
        return Failure(WRONG, mode, f"it ended with {last}")
    for ours, theirs in itertools.zip_longest(printed.split("\n"), expected.split("\n")):
        if ours != theirs:
            return Failure(WRONG, mode, f"Wick prints {ours!r:.200}, and Python {theirs!r:.200}")
    return None


def compare(wick: Path, files: Files, modes: Sequence[Mode], seconds: float = 10) -> Failure | None:
    """The failure in the first mode that has one. Python is given that many seconds."""
    expected = under_python(files, seconds)
    if isinstance(expected, Failure):
        return expected
    with on_disk(files) as folder:
        failures = (_under_wick(wick, folder, mode, expected) for mode in modes)
        return next(filter(None, failures), None)


def refusal(wick: Path, files: Files) -> Failure | None:
    """Wick's errors in a script, which Python need not be able to run."""
    with on_disk(files) as folder:
        failure = _under_wick(wick, folder, (), "")
    return failure if failure and failure.kind == REFUSED else None
