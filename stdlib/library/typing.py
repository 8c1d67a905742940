"""The names of `typing` that stand for the library's classes, or that do something."""

import collections
import contextlib
import io
import re
from typing import Any, NoReturn

Match = re.Match
Pattern = re.Pattern
TextIO = io.TextIOBase
BinaryIO = io.BytesIO
Counter = collections.Counter
ChainMap = collections.ChainMap
DefaultDict = collections.defaultdict
Deque = collections.deque
ContextManager = contextlib.AbstractContextManager

# What is done with one of these is resolved as the script runs.
SupportsInt = Any
SupportsFloat = Any
SupportsComplex = Any
SupportsIndex = Any


def assert_never(arg: Any, /) -> NoReturn:
    shown = repr(arg)
    shown = shown[:100] + "..." if len(shown) > 100 else shown
    raise AssertionError(f"Expected code to be unreachable, but got: {shown}")
