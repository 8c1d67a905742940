import copy
import json
import queue
import random
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, defaultdict, deque, namedtuple
from collections.abc import Mapping, MutableMapping, MutableSequence, Sequence
from typing import Any


def random_deque_operations(seed: int, limit: int | None) -> None:
    random.seed(seed)
    items: deque[int] = deque(range(3), limit)
    for step in range(120):
        choice = random.randrange(12)
        n = random.randrange(-4, 5)
        try:
            if choice < 2:
                items.append(step)
            elif choice < 4:
                items.appendleft(step)
            elif choice == 4:
                items.pop()
            elif choice == 5:
                items.popleft()
            elif choice == 6:
                items.rotate(n)
            elif choice == 7:
                items[n] = items[-n] + 1
            elif choice == 8:
                del items[n]
            elif choice == 9:
                items.insert(n, step)
            elif choice == 10:
                items.reverse()
            else:
                items.extendleft([n, n])
                items.remove(n)
        except (IndexError, ValueError) as error:
            print(error)
        if step % 30 == 29:
            print(items, len(items), list(reversed(items))[:2], n in items, items.count(n))


random_deque_operations(1, None)
random_deque_operations(2, 5)
letters = deque("abc")
print(letters + letters, letters * 2, letters == deque("abc"), letters < deque("b"), letters == ["a"])
print(isinstance(letters, MutableSequence), sorted(letters, reverse=True), "".join(letters), letters.maxlen)
try:
    for letter in letters:
        letters.append(letter)
except RuntimeError as error:
    print(error)


def group(words: list[str]) -> dict[int, list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return groups


groups = group(["a", "bb", "c"])
print(groups[5], groups.get(6), groups, dict(groups), isinstance(groups, defaultdict), type(groups).__name__)
nested: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
nested["a"]["b"] += 1.5
print({key: dict(value) for key, value in nested.items()}, json.dumps(nested))
print("{a}{b}".format_map(defaultdict(str, a="x")), copy.deepcopy(groups) == groups, copy.copy(groups)[9])

counts = Counter("abracadabra")
other = Counter(a=1, z=2)
print(counts, counts["q"], counts.most_common(2), counts.total(), sorted(counts.elements()), Counter())
print(counts + other, counts - other, counts & other, counts | other, -other, +other, other <= counts)
counts.subtract({"b": 5})
counts += other
del counts["nothing"]
print(counts, counts == Counter(counts), counts == dict(counts), {**other, "k": 0})


def as_plain(table: dict[str, int]) -> None:
    table.update({"a": 10})
    print(table, table["unseen"], table.copy(), table | table)


as_plain(other)
anything: Any = other
anything.update("zz")
print(anything["z"], anything["y"], anything.most_common(1), len(anything), isinstance(anything, dict))

recent: OrderedDict[str, int] = OrderedDict(a=1, b=2, c=3)
recent.move_to_end("a")
recent.move_to_end("c", last=False)
print(recent, recent.keys(), recent.popitem(last=False), recent.popitem(), recent, OrderedDict())

Point = namedtuple("Point", "x y label", defaults=["origin"])
point = Point(1, 2.5)
print(point, point.x + point.y, point._replace(x="far"), point._asdict(), Point._fields)

chain = ChainMap({"a": 1}, {"a": 2, "b": 3})
child = chain.new_child()
child["c"] = 4
print(child, list(child.items()), child.parents, chain.get("c"), len(child), dict(chain), isinstance(chain, Mapping))


class Lower(UserDict):
    def __setitem__(self, key, value):
        self.data[key.lower()] = value


class Row(UserList):
    def total(self):
        return sum(self)


print(Lower({"A": 1}, B=2), list(Lower(C=3).values()), (Row([1, 2]) + [3])[1:].total())


class Pairs(MutableMapping[str, int]):
    def __init__(self) -> None:
        self.table: dict[str, int] = {}

    def __getitem__(self, key: str) -> int:
        return self.table[key]

    def __setitem__(self, key: str, value: int) -> None:
        self.table[key] = value

    def __delitem__(self, key: str) -> None:
        del self.table[key]

    def __iter__(self):
        return iter(self.table)

    def __len__(self) -> int:
        return len(self.table)


class Squares(Sequence[int]):
    def __getitem__(self, index: int) -> int:
        if index >= 4:
            raise IndexError
        return index * index

    def __len__(self) -> int:
        return 4


pairs = Pairs()
pairs.update(a=1, b=2)
print(pairs.pop("a"), pairs.setdefault("c", 3), "b" in pairs, pairs == {"b": 2, "c": 3}, pairs.keys() & {"b"})
print(list(reversed(Squares())), Squares().index(4), 9 in Squares())

for waiting in [queue.Queue(2), queue.LifoQueue(2), queue.PriorityQueue(2)]:
    try:
        for number in [2, 1, 3]:
            waiting.put_nowait(number)
    except queue.Full:
        print(waiting.full(), waiting.get(), waiting.qsize())

marks = Counter({"a": True})
print(marks, Counter(a=True), marks.copy(), Counter("b") + marks, marks + marks, marks | marks)
marks += Counter("b")
marks -= Counter("c")
marks |= Counter("add")
marks &= Counter("ad")
print(marks)
