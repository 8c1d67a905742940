"""Classes that have no builtin name."""

from collections.abc import Iterator, Mapping
from typing import Any

# Only `__exit__` is given a traceback, and its parameters are `Any`.
TracebackType = Any


class SimpleNamespace:
    def __init__(self, /, **kwargs: Any) -> None:
        if type(self) is not SimpleNamespace:
            raise NotImplementedError("a subclass of `SimpleNamespace` is not supported")
        self.__values = kwargs
        self.__is_being_shown = False

    @property
    def __dict__(self) -> dict[str, Any]:
        return self.__values

    def __getattr__(self, name: str) -> Any:
        if name not in self.__values:
            raise AttributeError(f"'types.SimpleNamespace' object has no attribute {name!r}")
        return self.__values[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self.__values[name] = value

    def __copy__(self) -> "SimpleNamespace":
        return SimpleNamespace(**self.__values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SimpleNamespace):
            return NotImplemented
        return self.__values == other.__values

    def __repr__(self) -> str:
        if self.__is_being_shown:
            return "namespace(...)"
        self.__is_being_shown = True
        try:
            shown = [f"{name}={value!r}" for name, value in self.__values.items()]
        finally:
            self.__is_being_shown = False
        return f"namespace({', '.join(shown)})"


class mappingproxy[K, V](Mapping[K, V]):
    def __init__(self, mapping: Mapping[K, V]) -> None:
        self._mapping: Mapping[K, V] = mapping

    def __getitem__(self, key: K) -> V:
        return self._mapping[key]

    def __contains__(self, key: Any) -> bool:
        return key in self._untyped()

    def __iter__(self) -> Iterator[K]:
        return iter(self._mapping)

    def __reversed__(self) -> Iterator[K]:
        return reversed(self._untyped())

    def __len__(self) -> int:
        return len(self._mapping)

    def _untyped(self) -> Any:
        return self._mapping

    def get[D](self, key: K, default: D = None, /) -> V | D:
        return self._untyped().get(key, default)

    def keys(self):
        return self._mapping.keys()

    def values(self):
        return self._mapping.values()

    def items(self):
        return self._mapping.items()

    def copy(self) -> dict[K, V]:
        return self._untyped().copy()

    def __or__(self, other: Any) -> Any:
        return self._untyped() | (other._mapping if isinstance(other, mappingproxy) else other)

    def __ror__(self, other: Any) -> Any:
        return other | self._untyped()

    def __eq__(self, other: Any) -> bool:
        return self._untyped() == other

    def __hash__(self) -> int:
        return hash(self._untyped())

    def __str__(self) -> str:
        return str(self._mapping)

    def __repr__(self) -> str:
        return f"mappingproxy({self._mapping!r})"

    def __copy__(self) -> Any:
        raise TypeError("cannot pickle 'mappingproxy' object")

    def __deepcopy__(self, memo: Any) -> Any:
        return self.__copy__()


MappingProxyType = mappingproxy
