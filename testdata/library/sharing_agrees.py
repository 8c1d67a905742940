"""Which of the library's objects share their state, after a copy or an operator in place."""

import copy
import functools
import hashlib
import io
import queue
import random
import re
from collections import ChainMap, UserDict, UserList
from collections.abc import Mapping
from types import MappingProxyType

raw = io.BytesIO(b"ab")
copy.copy(raw).write(b"x")
text = io.StringIO()
text.write("a")
other_text = copy.copy(text)
other_text.write("b")
print(raw.getvalue(), text.getvalue(), other_text.getvalue())

rng = random.Random(1)
print(copy.copy(rng).random(), rng.random())

table: UserDict[int, int] = UserDict({1: 2})
row: UserList[int] = UserList([1])
chain = ChainMap({1: 2})
copy.copy(table)[3] = 4
copy.copy(row).append(2)
aliases = table, row, chain
table |= {5: 6}
row *= 2
chain |= {3: 4}
print(aliases)


@functools.cache
def cached(n: int) -> int:
    return n


kept: list[object] = [cached, re.compile("a"), re.match("a", "a"), re.I]
print([(copy.copy(value) is value, copy.deepcopy(value) is value) for value in kept])
refused: list[object] = [hashlib.md5(), MappingProxyType({1: 2})]
for value in refused:
    try:
        copy.copy(value)
    except TypeError as error:
        print(error, isinstance(value, Mapping))


class Padded(queue.Queue[int]):
    def _qsize(self) -> int:
        return len(self.queue) + 1


simple: queue.SimpleQueue[int] = queue.SimpleQueue()
simple.put(1)
print(Padded(1).full(), Padded().qsize(), isinstance(simple, queue.Queue), simple.get(), simple.empty())
