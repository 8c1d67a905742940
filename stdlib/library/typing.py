"""The names of `typing` that stand for the library's classes."""

import collections
import io
import re

Match = re.Match
Pattern = re.Pattern
TextIO = io.TextIOBase
BinaryIO = io.BytesIO
Counter = collections.Counter
ChainMap = collections.ChainMap
DefaultDict = collections.defaultdict
Deque = collections.deque
