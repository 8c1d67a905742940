"""The script's arguments and streams, as its host gives them."""

import io
from typing import NoReturn

import _wick

argv: list[str] = _wick.arguments()
stdin: io.TextIOBase = io._StandardInput()
stdout: io.TextIOBase = io._StandardOutput()
stderr: io.TextIOBase = io._StandardError()


def exit(status: object = None, /) -> NoReturn:
    if status is None:
        raise SystemExit
    raise SystemExit(status)


_recursion_limit = 1000


def getrecursionlimit() -> int:
    return _recursion_limit


def setrecursionlimit(limit: int, /) -> None:
    """The host sets the limit on depth, so a request for more is only remembered."""
    global _recursion_limit
    if limit < 1000:
        raise NotImplementedError("lowering the limit on recursion is not supported")
    _recursion_limit = limit
