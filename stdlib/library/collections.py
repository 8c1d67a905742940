"""Containers for special purposes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, MutableSequence
from typing import Any

import _deque
import _wick

deque = _deque.deque


class defaultdict[K, V](dict[K, V]):
    default_factory: Callable[[], V] | None

    def __init__(
        self, default_factory: Callable[[], V] | None = None, source: Any = None, /, **entries: Any
    ) -> None:
        self.default_factory = default_factory
        if source is not None:
            super().update(source)
        if entries:
            named: Any = entries
            super().update(named)

    def __missing__(self, key: K) -> V:
        factory = self.default_factory
        if factory is None:
            raise KeyError(key)
        value = factory()
        self[key] = value
        return value

    def copy(self) -> "defaultdict[K, V]":
        if type(self) is not defaultdict:
            own_class: Any = type(self)
            return own_class(self.default_factory, self)
        return defaultdict(self.default_factory, self)

    def __or__(self, other: Any) -> "defaultdict[K, V]":
        if not isinstance(other, dict):
            return NotImplemented
        merged = self.copy()
        merged.update(other)
        return merged

    def __ror__(self, other: Any) -> "defaultdict[K, V]":
        if not isinstance(other, dict):
            return NotImplemented
        merged = self.copy()
        merged.clear()
        merged.update(other)
        merged.update(self)
        return merged

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {super().__repr__()})"


class Counter[T](dict[T, int]):
    def __init__(self, iterable: Iterable[T] | None = None, /, **counts: int) -> None:
        self.update(iterable, **counts)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, key: Any) -> None:
        if key in self:
            super().__delitem__(key)

    def _add(self, source: Iterable[T] | None, counts: dict[str, int], sign: int) -> None:
        given: Any = source
        if isinstance(given, Mapping) and sign > 0 and not self:
            super().update(given)
        elif isinstance(given, Mapping):
            for key, count in given.items():
                self[key] = self.get(key, 0) + count if sign > 0 else self.get(key, 0) - count
        elif source is not None:
            for item in source:
                self[item] = self.get(item, 0) + sign
        if counts:
            named: Any = counts
            self._add(named, {}, sign)

    def update(self, iterable: Iterable[T] | None = None, /, **counts: int) -> None:
        self._add(iterable, counts, 1)

    def subtract(self, iterable: Iterable[T] | None = None, /, **counts: int) -> None:
        self._add(iterable, counts, -1)

    def total(self) -> int:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[T, int]]:
        ranked = sorted(self.items(), key=lambda item: item[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Iterator[T]:
        for key, count in self.items():
            for _ in range(count):
                yield key

    def copy(self) -> "Counter[T]":
        if type(self) is not Counter:
            own_class: Any = type(self)
            return own_class(self)
        return Counter(self)

    def _combined(self, other: "Counter[T]", combine: Callable[[int, int], int]) -> "Counter[T]":
        result: Counter[T] = Counter()
        for key in [*self, *(key for key in other if key not in self)]:
            count = combine(self[key], other[key])
            if count > 0:
                result[key] = count
        return result

    def _keep_positive(self) -> "Counter[T]":
        for key in [key for key, count in self.items() if not count > 0]:
            del self[key]
        return self

    def __add__(self, other: "Counter[T]") -> "Counter[T]":
        if not isinstance(other, Counter):
            return NotImplemented
        result = self._combined(other, lambda mine, theirs: mine + theirs)
        for key, count in other.items():
            # Nothing is added to these, so a bool stays one.
            if key not in self and count > 0:
                result[key] = count
        return result

    def __sub__(self, other: "Counter[T]") -> "Counter[T]":
        if not isinstance(other, Counter):
            return NotImplemented
        return self._combined(other, lambda mine, theirs: mine - theirs)

    def __or__(self, other: "Counter[T]") -> "Counter[T]":
        if not isinstance(other, Counter):
            return NotImplemented
        return self._combined(other, lambda mine, theirs: max(mine, theirs))

    def __and__(self, other: "Counter[T]") -> "Counter[T]":
        if not isinstance(other, Counter):
            return NotImplemented
        return self._combined(other, lambda mine, theirs: min(theirs, mine))

    def __pos__(self) -> "Counter[T]":
        return self._combined(self, lambda count, _: count)

    def __neg__(self) -> "Counter[T]":
        return self._combined(self, lambda count, _: -count)

    def __iadd__(self, other: Mapping[T, int]) -> "Counter[T]":
        for key, count in other.items():
            self[key] += count
        return self._keep_positive()

    def __isub__(self, other: Mapping[T, int]) -> "Counter[T]":
        for key, count in other.items():
            self[key] -= count
        return self._keep_positive()

    def __ior__(self, other: Mapping[T, int]) -> "Counter[T]":
        for key, count in other.items():
            if count > self[key]:
                self[key] = count
        return self._keep_positive()

    def __iand__(self, other: Mapping[T, int]) -> "Counter[T]":
        for key, count in self.items():
            if other[key] < count:
                self[key] = other[key]
        return self._keep_positive()

    def _is_within(self, other: "Counter[Any]") -> bool:
        this: Counter[Any] = self
        return all(this[key] <= other[key] for key in [*this, *other])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            this: Any = self
            return dict(this) == other
        return self._is_within(other) and other._is_within(self)

    def __le__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return NotImplemented
        return self._is_within(other)

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return NotImplemented
        return self._is_within(other) and not other._is_within(self)

    def __ge__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return NotImplemented
        return other._is_within(self)

    def __gt__(self, other: object) -> bool:
        if not isinstance(other, Counter):
            return NotImplemented
        return other._is_within(self) and not self._is_within(other)

    def __repr__(self) -> str:
        counts = repr(dict(self.most_common())) if self else ""
        return f"{type(self).__name__}({counts})"


class ChainMap[K, V](MutableMapping[K, V]):
    maps: list[MutableMapping[K, V]]

    def __init__(self, *maps: MutableMapping[K, V]) -> None:
        self.maps = list(maps)
        if not maps:
            first: dict[K, V] = {}
            self.maps.append(first)

    def __missing__(self, key: K) -> V:
        raise KeyError(key)

    def __getitem__(self, key: K) -> V:
        for mapping in self.maps:
            try:
                return mapping[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def __setitem__(self, key: K, value: V) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: K) -> None:
        self.pop(key)

    def __contains__(self, key: Any) -> bool:
        return any(key in mapping for mapping in self.maps)

    def _keys(self) -> dict[K, None]:
        return {key: None for mapping in reversed(self.maps) for key in mapping}

    def __iter__(self) -> Iterator[K]:
        return iter(self._keys())

    def __len__(self) -> int:
        return len(self._keys())

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def pop(self, key: Any, *default: Any) -> Any:
        if key in self.maps[0]:
            return self.maps[0].pop(key)
        if not default:
            raise KeyError(f"Key not found in the first mapping: {key!r}")
        return default[0]

    def popitem(self) -> tuple[K, V]:
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    def __ior__(self, other: Any) -> "ChainMap[K, V]":
        self.maps[0].update(other)
        return self

    def _over(self, maps: Any) -> "ChainMap[K, V]":
        own_class: Any = type(self)
        made = own_class(maps[0]) if maps else own_class()
        made.maps.extend(maps[1:])
        return made

    def new_child(self, m: MutableMapping[K, V] | None = None) -> "ChainMap[K, V]":
        empty: dict[K, V] = {}
        return self._over([empty if m is None else m, *self.maps])

    @property
    def parents(self) -> "ChainMap[K, V]":
        return self._over(self.maps[1:])

    def copy(self) -> "ChainMap[K, V]":
        first: Any = self.maps[0]
        return self._over([first.copy(), *self.maps[1:]])

    def __copy__(self) -> "ChainMap[K, V]":
        return self.copy()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(mapping) for mapping in self.maps)})"


class UserDict[K, V](MutableMapping[K, V]):
    data: dict[Any, Any]

    def __init__(self, source: Any = None, /, **entries: Any) -> None:
        self.data = {}
        if source is not None:
            self.update(source)
        if entries:
            self.update(entries)

    def __getitem__(self, key: Any) -> V:
        this: Any = self
        if key not in self.data and hasattr(this, "__missing__"):
            return this.__missing__(key)
        return self.data[key]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.data[key] = value

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def __contains__(self, key: Any) -> bool:
        return key in self.data

    def __iter__(self) -> Iterator[K]:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def get(self, key: Any, default: Any = None) -> Any:
        this: Any = self
        return this[key] if key in this else default

    def __ior__(self, other: Any) -> Any:
        self.data.update(other.data if isinstance(other, UserDict) else other)
        return self

    def __repr__(self) -> str:
        return repr(self.data)

    def __copy__(self) -> Any:
        made: Any = _wick.shallow_copy(self)
        made.data = self.data.copy()
        return made


def _plain(items: Any) -> Any:
    return items.data if isinstance(items, UserList) else items


class UserList[T](MutableSequence[T]):
    data: list[Any]

    def __init__(self, initlist: Any = None) -> None:
        self.data = [] if initlist is None else list(initlist)

    def _like(self, items: Any) -> Any:
        own_class: Any = type(self)
        return own_class(items)

    def __getitem__(self, index: Any) -> Any:
        data: Any = self.data
        return self._like(data[index]) if isinstance(index, slice) else data[index]

    def __setitem__(self, index: Any, item: Any) -> None:
        self.data[index] = item

    def __delitem__(self, index: Any) -> None:
        del self.data[index]

    def __len__(self) -> int:
        return len(self.data)

    def __contains__(self, item: Any) -> bool:
        return item in self.data

    def __eq__(self, other: object) -> bool:
        return self.data == _plain(other)

    def __lt__(self, other: object) -> bool:
        return self.data < _plain(other)

    def __le__(self, other: object) -> bool:
        return self.data <= _plain(other)

    def __gt__(self, other: object) -> bool:
        return self.data > _plain(other)

    def __ge__(self, other: object) -> bool:
        return self.data >= _plain(other)

    def __add__(self, other: Any) -> Any:
        return self._like([*self.data, *_plain(other)])

    def __radd__(self, other: Any) -> Any:
        return self._like([*_plain(other), *self.data])

    def __iadd__(self, other: Any) -> Any:
        self.data.extend(_plain(other))
        return self

    def __mul__(self, times: int) -> Any:
        return self._like(self.data * times)

    def __imul__(self, times: int) -> Any:
        self.data *= times
        return self

    def append(self, item: Any) -> None:
        self.data.append(item)

    def extend(self, other: Any) -> None:
        self.data.extend(_plain(other))

    def insert(self, index: int, item: Any) -> None:
        self.data.insert(index, item)

    def pop(self, index: int = -1) -> T:
        return self.data.pop(index)

    def remove(self, item: Any) -> None:
        self.data.remove(item)

    def index(self, item: Any, start: int = 0, stop: int | None = None) -> int:
        return self.data.index(item, start, len(self.data) if stop is None else stop)

    def count(self, item: Any) -> int:
        return self.data.count(item)

    def clear(self) -> None:
        self.data.clear()

    def reverse(self) -> None:
        self.data.reverse()

    def sort(self, *, key: Any = None, reverse: bool = False) -> None:
        self.data.sort(key=key, reverse=reverse)

    def copy(self) -> Any:
        return self._like(self)

    def __repr__(self) -> str:
        return repr(self.data)

    def __copy__(self) -> Any:
        made: Any = _wick.shallow_copy(self)
        made.data = self.data.copy()
        return made
