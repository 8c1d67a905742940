import contextlib
import csv
import functools
import hashlib
import io
import json
import queue
import re
import struct
import sys
from collections.abc import Iterator


@functools.cache
def cached(n: int) -> int:
    return n


@contextlib.contextmanager
def managed() -> Iterator[int]:
    yield 1


class Outer:
    class Inner:
        pass


shown: list[object] = [
    cached,
    managed(),
    io.StringIO(),
    io.BytesIO(),
    csv.reader([]),
    csv.writer(io.StringIO()),
    csv.get_dialect("excel"),
    hashlib.md5(),
    json.JSONEncoder(),
    queue.SimpleQueue(),
    queue.Empty(),
    re.I,
    Outer.Inner(),
]
for value in shown:
    print(repr(value).partition("0x")[0], type(value), type(value).__name__)
print(type(sys.stdout), type(sys.stderr).__name__, type(struct.Struct("i")))
