"""A queue with two ends."""

from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any


class deque[T](MutableSequence[T]):
    __module__ = "collections"

    # Two stacks that stand back to back: the first item is the last of `_left`.
    _left: list[T]
    _right: list[T]

    def __init__(self, iterable: Iterable[T] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self._left = []
        self._right = []
        self._size = 0
        self._limit = -1 if maxlen is None else maxlen
        self._version = 0
        for item in iterable:
            self._push(item)

    @property
    def maxlen(self) -> int | None:
        return None if self._limit < 0 else self._limit

    def __len__(self) -> int:
        return self._size

    def _items(self) -> list[T]:
        return self._left[::-1] + self._right

    def _refill(self, items: list[T]) -> None:
        self._left = []
        self._right = items
        self._size = len(items)
        self._version += 1

    # Moving only half keeps pops from alternate ends cheap.
    def _rebalance(self, empty: list[T], full: list[T]) -> None:
        if not full:
            raise IndexError("pop from an empty deque")
        half = (len(full) + 1) // 2
        empty.extend(full[half - 1 :: -1])
        del full[:half]

    def _take_left(self) -> T:
        left = self._left
        if not left:
            right = self._right
            # A short queue is quicker to shift than to rebalance.
            if 0 < len(right) <= 64:
                self._size -= 1
                self._version += 1
                return right.pop(0)
            self._rebalance(left, right)
        self._size -= 1
        self._version += 1
        return left.pop()

    def _take_right(self) -> T:
        right = self._right
        if not right:
            self._rebalance(right, self._left)
        self._size -= 1
        self._version += 1
        return right.pop()

    def _push(self, item: T) -> None:
        self._right.append(item)
        self._size += 1
        self._version += 1
        if self._size - 1 == self._limit:
            self._take_left()

    def _push_left(self, item: T) -> None:
        self._left.append(item)
        self._size += 1
        self._version += 1
        if self._size - 1 == self._limit:
            self._take_right()

    def append(self, item: T, /) -> None:
        self._push(item)

    def appendleft(self, item: T, /) -> None:
        self._push_left(item)

    def pop(self) -> T:
        return self._take_right()

    def popleft(self) -> T:
        return self._take_left()

    def extend(self, iterable: Iterable[T], /) -> None:
        for item in self._items() if iterable is self else iterable:
            self._push(item)

    def extendleft(self, iterable: Iterable[T], /) -> None:
        for item in self._items() if iterable is self else iterable:
            self._push_left(item)

    def clear(self) -> None:
        if self._size:
            self._refill([])

    def copy(self) -> "deque[T]":
        if type(self) is not deque:
            own_class: Any = type(self)
            return own_class(self) if self._limit < 0 else own_class(self, self._limit)
        return deque(self._items(), self.maxlen)

    def __copy__(self) -> "deque[T]":
        return self.copy()

    def _position(self, index: int) -> int:
        if not -self._size <= index < self._size:
            raise IndexError("deque index out of range")
        return (index + self._size if index < 0 else index) - len(self._left)

    def _at(self, index: int) -> T:
        position = self._position(index)
        return self._left[~position] if position < 0 else self._right[position]

    def __getitem__(self, index: int) -> T:
        return self._at(index)

    def __setitem__(self, index: int, item: T) -> None:
        position = self._position(index)
        if position < 0:
            self._left[~position] = item
        else:
            self._right[position] = item

    def _delete(self, index: int) -> None:
        position = self._position(index)
        if position < 0:
            del self._left[~position]
        else:
            del self._right[position]
        self._size -= 1
        self._version += 1

    def __delitem__(self, index: int) -> None:
        self._delete(index)

    def insert(self, index: int, item: T, /) -> None:
        if self._size == self._limit:
            raise IndexError("deque already at its maximum size")
        items = self._items()
        items.insert(index, item)
        self._refill(items)

    def index(self, value: object, start: int = 0, stop: int | None = None, /) -> int:
        first, end, _ = slice(start, stop).indices(self._size)
        for index in range(first, end):
            item: Any = self._at(index)
            if item is value or item == value:
                return index
        raise ValueError(f"{value!r} is not in deque")

    def remove(self, value: object, /) -> None:
        self._delete(deque.index(self, value))

    def count(self, value: Any, /) -> int:
        return self._left.count(value) + self._right.count(value)

    def __contains__(self, value: Any) -> bool:
        return value in self._left or value in self._right

    def reverse(self) -> None:
        self._left, self._right = self._right, self._left

    def rotate(self, n: int = 1, /) -> None:
        if self._size < 2:
            return
        n %= self._size
        if n <= self._size // 2:
            for _ in range(n):
                self._push_left(self._take_right())
        else:
            for _ in range(self._size - n):
                self._push(self._take_left())

    def _walk(self, indices: range, version: int) -> Iterator[T]:
        for index in indices:
            if self._version != version:
                break
            yield self._at(index)
        if self._version != version:
            raise RuntimeError("deque mutated during iteration")

    def __iter__(self) -> Iterator[T]:
        return self._walk(range(self._size), self._version)

    def __reversed__(self) -> Iterator[T]:
        return self._walk(range(self._size - 1, -1, -1), self._version)

    def __add__(self, other: "deque[T]") -> "deque[T]":
        if not isinstance(other, deque):
            raise TypeError(f'can only concatenate deque (not "{type(other).__name__}") to deque')
        joined = self.copy()
        joined.extend(other)
        return joined

    def __iadd__(self, other: Iterable[T]) -> "deque[T]":
        self.extend(other)
        return self

    def __imul__(self, times: int) -> "deque[T]":
        items = self._items() * times
        self._refill(items if self._limit < 0 else items[max(len(items) - self._limit, 0) :])
        return self

    def __mul__(self, times: int) -> "deque[T]":
        return self.copy().__imul__(times)

    __rmul__ = __mul__

    def _as_any(self) -> Any:
        return self._items()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, deque):
            return NotImplemented
        return self._as_any() == other._as_any()

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, deque):
            return NotImplemented
        return self._as_any() < other._as_any()

    def __le__(self, other: object) -> bool:
        if not isinstance(other, deque):
            return NotImplemented
        return self._as_any() <= other._as_any()

    def __gt__(self, other: object) -> bool:
        if not isinstance(other, deque):
            return NotImplemented
        return self._as_any() > other._as_any()

    def __ge__(self, other: object) -> bool:
        if not isinstance(other, deque):
            return NotImplemented
        return self._as_any() >= other._as_any()

    def __repr__(self) -> str:
        limit = "" if self._limit < 0 else f", maxlen={self._limit}"
        return f"{type(self).__name__}({self._items()!r}{limit})"
