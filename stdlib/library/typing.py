"""The names of `typing` that stand for the library's classes."""

import io

TextIO = io.TextIOBase
