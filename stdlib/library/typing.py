"""The names of `typing` that stand for the library's classes."""

import collections
import io
import re

Match = re.Match
Pattern = re.Pattern
TextIO = io.TextIOBase
Counter = collections.Counter
ChainMap = collections.ChainMap
DefaultDict = collections.defaultdict
Deque = collections.deque
