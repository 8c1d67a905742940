"""The methods that a class gets by deriving from `Mapping`, `Sequence` and their like.

The checker puts the class of the same name here in the place of such a base. Each reaches the
methods that a script supplies through an `Any`, as it can't know their types.
"""

import collections.abc
from abc import ABC, abstractmethod
from typing import Any


class Iterator[T](ABC):
    @abstractmethod
    def __next__(self) -> Any: ...

    def __iter__(self) -> Any:
        return self


class Sequence[T](ABC):
    @abstractmethod
    def __getitem__(self, index: Any) -> Any: ...

    @abstractmethod
    def __len__(self) -> int: ...

    def __iter__(self) -> collections.abc.Iterator[Any]:
        this: Any = self
        index = 0
        while True:
            try:
                item = this[index]
            except IndexError:
                return
            yield item
            index += 1

    def __reversed__(self) -> collections.abc.Iterator[Any]:
        this: Any = self
        for index in range(len(this) - 1, -1, -1):
            yield this[index]

    def __contains__(self, value: Any) -> bool:
        this: Any = self
        return any(item is value or item == value for item in this)

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        this: Any = self
        first, end, _ = slice(start, stop).indices(len(this))
        for index in range(first, end):
            item = this[index]
            if item is value or item == value:
                return index
        raise ValueError

    def count(self, value: Any) -> int:
        this: Any = self
        return sum(1 for item in this if item is value or item == value)


class MutableSequence[T](Sequence[T]):
    @abstractmethod
    def __setitem__(self, index: Any, value: Any) -> None: ...

    @abstractmethod
    def __delitem__(self, index: Any) -> None: ...

    @abstractmethod
    def insert(self, index: int, value: Any) -> None: ...

    def append(self, value: Any) -> None:
        this: Any = self
        this.insert(len(this), value)

    def extend(self, values: Any) -> None:
        this: Any = self
        for value in list(values) if values is self else values:
            this.append(value)

    def __iadd__(self, values: Any) -> Any:
        this: Any = self
        this.extend(values)
        return this

    def pop(self, index: int = -1) -> Any:
        this: Any = self
        item = this[index]
        del this[index]
        return item

    def remove(self, value: Any) -> None:
        this: Any = self
        del this[this.index(value)]

    def clear(self) -> None:
        this: Any = self
        try:
            while True:
                this.pop()
        except IndexError:
            return

    def reverse(self) -> None:
        this: Any = self
        last = len(this) - 1
        for index in range((last + 1) // 2):
            this[index], this[last - index] = this[last - index], this[index]


def _is_set(value: Any) -> bool:
    return isinstance(value, collections.abc.Set)


def _is_within(part: Any, whole: Any) -> bool:
    return len(part) <= len(whole) and all(item in whole for item in part)


class AbstractSet[T](ABC):
    @abstractmethod
    def __contains__(self, value: Any) -> bool: ...

    @abstractmethod
    def __iter__(self) -> Any: ...

    @abstractmethod
    def __len__(self) -> int: ...

    def _from_iterable(self, items: Any) -> Any:
        own_class: Any = type(self)
        return own_class(items)

    def _as_set(self, other: Any) -> Any:
        this: Any = self
        return other if _is_set(other) else this._from_iterable(other)

    def __le__(self, other: Any) -> bool:
        if not _is_set(other):
            return NotImplemented
        return _is_within(self, other)

    def __ge__(self, other: Any) -> bool:
        if not _is_set(other):
            return NotImplemented
        return _is_within(other, self)

    def __lt__(self, other: Any) -> bool:
        if not _is_set(other):
            return NotImplemented
        this: Any = self
        return len(this) < len(other) and _is_within(this, other)

    def __gt__(self, other: Any) -> bool:
        if not _is_set(other):
            return NotImplemented
        this: Any = self
        return len(this) > len(other) and _is_within(other, this)

    def __eq__(self, other: Any) -> bool:
        if not _is_set(other):
            return NotImplemented
        this: Any = self
        return len(this) == len(other) and _is_within(this, other)

    def __and__(self, other: Any) -> Any:
        this: Any = self
        return this._from_iterable(item for item in other if item in this)

    def __or__(self, other: Any) -> Any:
        this: Any = self
        return this._from_iterable(item for part in [this, other] for item in part)

    def __sub__(self, other: Any) -> Any:
        this: Any = self
        unwanted = self._as_set(other)
        return this._from_iterable(item for item in this if item not in unwanted)

    def __rsub__(self, other: Any) -> Any:
        this: Any = self
        return this._from_iterable(item for item in self._as_set(other) if item not in this)

    def __xor__(self, other: Any) -> Any:
        this: Any = self
        others = self._as_set(other)
        return (this - others) | (others - this)

    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__

    def isdisjoint(self, other: Any) -> bool:
        this: Any = self
        return not any(item in this for item in other)


class MutableSet[T](AbstractSet[T]):
    @abstractmethod
    def add(self, value: Any) -> None: ...

    @abstractmethod
    def discard(self, value: Any) -> None: ...

    def remove(self, value: Any) -> None:
        this: Any = self
        if value not in this:
            raise KeyError(value)
        this.discard(value)

    def pop(self) -> Any:
        this: Any = self
        for item in this:
            this.discard(item)
            return item
        raise KeyError

    def clear(self) -> None:
        this: Any = self
        while len(this):
            this.pop()

    def __ior__(self, other: Any) -> Any:
        this: Any = self
        for item in other:
            this.add(item)
        return this

    def __isub__(self, other: Any) -> Any:
        this: Any = self
        for item in list(other):
            this.discard(item)
        return this

    def __iand__(self, other: Any) -> Any:
        this: Any = self
        return this.__isub__(this - other)

    def __ixor__(self, other: Any) -> Any:
        this: Any = self
        for item in list(self._as_set(other)):
            if item in this:
                this.discard(item)
            else:
                this.add(item)
        return this


class KeysView(collections.abc.Set):
    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def _from_iterable(self, items: Any) -> Any:
        return set(items)

    def __len__(self) -> int:
        return len(self._mapping)

    def __iter__(self) -> collections.abc.Iterator[Any]:
        yield from self._mapping

    def __contains__(self, key: Any) -> bool:
        return key in self._mapping

    def __repr__(self) -> str:
        return f"KeysView({self._mapping!r})"


class ItemsView(collections.abc.Set):
    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def _from_iterable(self, items: Any) -> Any:
        return set(items)

    def __len__(self) -> int:
        return len(self._mapping)

    def __iter__(self) -> collections.abc.Iterator[Any]:
        for key in self._mapping:
            yield key, self._mapping[key]

    def __contains__(self, item: Any) -> bool:
        key, value = item
        try:
            found = self._mapping[key]
        except KeyError:
            return False
        return bool(found is value or found == value)

    def __repr__(self) -> str:
        return f"ItemsView({self._mapping!r})"


class ValuesView:
    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __iter__(self) -> collections.abc.Iterator[Any]:
        for key in self._mapping:
            yield self._mapping[key]

    def __contains__(self, value: Any) -> bool:
        return any(item is value or item == value for item in self)

    def __repr__(self) -> str:
        return f"ValuesView({self._mapping!r})"


class Mapping[K, V](ABC):
    @abstractmethod
    def __getitem__(self, key: Any) -> Any: ...

    @abstractmethod
    def __iter__(self) -> Any: ...

    @abstractmethod
    def __len__(self) -> int: ...

    def get(self, key: Any, default: Any = None) -> Any:
        this: Any = self
        try:
            return this[key]
        except KeyError:
            return default

    def __contains__(self, key: Any) -> bool:
        this: Any = self
        try:
            this[key]
        except KeyError:
            return False
        return True

    def keys(self) -> KeysView:
        return KeysView(self)

    def items(self) -> ItemsView:
        return ItemsView(self)

    def values(self) -> ValuesView:
        return ValuesView(self)

    def __eq__(self, other: Any) -> bool:
        if not isinstance(other, collections.abc.Mapping):
            return NotImplemented
        this: Any = self
        return dict(this.items()) == dict(other.items())


class MutableMapping[K, V](Mapping[K, V]):
    @abstractmethod
    def __setitem__(self, key: Any, value: Any) -> None: ...

    @abstractmethod
    def __delitem__(self, key: Any) -> None: ...

    def pop(self, key: Any, *default: Any) -> Any:
        this: Any = self
        try:
            value = this[key]
        except KeyError:
            if not default:
                raise
            return default[0]
        del this[key]
        return value

    def popitem(self) -> tuple[Any, Any]:
        this: Any = self
        for key in this:
            value = this[key]
            del this[key]
            return key, value
        raise KeyError

    def clear(self) -> None:
        this: Any = self
        try:
            while True:
                this.popitem()
        except KeyError:
            return

    def update(self, other: Any = (), /, **entries: Any) -> None:
        this: Any = self
        if hasattr(other, "keys"):
            for key in other.keys():
                this[key] = other[key]
        else:
            for key, value in other:
                this[key] = value
        for name, value in entries.items():
            this[name] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        this: Any = self
        try:
            return this[key]
        except KeyError:
            this[key] = default
        return default
