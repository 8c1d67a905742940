"""The builtins that are written in Wick. They need no import."""

import sys


def input(prompt: object = "", /) -> str:
    print(prompt, end="")
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")
