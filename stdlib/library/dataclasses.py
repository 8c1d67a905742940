"""Looking into dataclasses. The checker makes them, and writes the `_field_..._` methods."""

import copy
from types import MappingProxyType
from typing import Any


class _MISSING_TYPE:
    pass


MISSING = _MISSING_TYPE()


class Field:
    def __init__(
        self, owner: Any, row: tuple[str, bool, bool, bool, bool, bool, bool, bool]
    ) -> None:
        self._owner = owner
        self.name = row[0]
        self._is_stored = row[1]
        self.init = row[2]
        self.repr = row[3]
        self.compare = row[4]
        self.kw_only = row[5]
        self._has_default = row[6]
        self._has_factory = row[7]

    @property
    def type(self) -> Any:
        return self._owner._field_type_(self.name, None)

    @property
    def default(self) -> Any:
        is_plain = self._has_default and not self._has_factory
        return self._owner._field_default_(self.name, None) if is_plain else MISSING

    @property
    def default_factory(self) -> Any:
        return self._owner._field_default_(self.name, None) if self._has_factory else MISSING

    @property
    def metadata(self) -> MappingProxyType[Any, Any]:
        given = self._owner._field_metadata_(self.name, None)
        return MappingProxyType({} if given is None else given)

    def _value_in(self, obj: Any) -> Any:
        return self._owner._field_value_(self.name, obj)

    def __repr__(self) -> str:
        raise NotImplementedError("showing a `Field` is not supported")


_FIELDS: dict[Any, list[Field]] = {}


def _class_of(obj: Any) -> Any:
    return obj if isinstance(obj, type) else type(obj)


def _all_fields(cls: Any) -> list[Field]:
    if cls not in _FIELDS:
        _FIELDS[cls] = [Field(cls, row) for row in cls._field_list_()]
    return _FIELDS[cls]


def is_dataclass(obj: Any) -> bool:
    return hasattr(_class_of(obj), "_field_list_")


def _is_instance(obj: Any) -> bool:
    return not isinstance(obj, type) and is_dataclass(obj)


def _require_instance(obj: Any, function: str) -> None:
    if not _is_instance(obj):
        raise TypeError(f"{function}() should be called on dataclass instances")


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([one for one in _all_fields(_class_of(class_or_instance)) if one._is_stored])


def _unpack(value: Any, factory: Any, has_names: bool) -> Any:
    """A deep copy, with what `factory` makes of its fields in place of each dataclass."""

    def unpack(part: Any) -> Any:
        return _unpack(part, factory, has_names)

    kind: Any = type(value)
    if value is None or isinstance(value, str | int | float):
        return value
    if _is_instance(value):
        parts: list[Any] = []
        for one in fields(value):
            part = unpack(one._value_in(value))
            parts.append((one.name, part) if has_names else part)
        if factory is not None:
            return factory(parts)
        return {name: part for name, part in parts} if has_names else tuple(parts)
    if isinstance(value, tuple):
        items = [unpack(item) for item in value]
        return tuple(items) if kind is tuple else kind(*items)
    if isinstance(value, list):
        items = [unpack(item) for item in value]
        return items if kind is list else kind(items)
    if isinstance(value, dict):
        entries = {unpack(key): unpack(item) for key, item in value.items()}
        if kind is not dict:
            raise NotImplementedError(f"unpacking a `{kind.__name__}` is not supported")
        return entries
    return copy.deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = None) -> dict[str, Any]:
    _require_instance(obj, "asdict")
    return _unpack(obj, dict_factory, True)


def astuple(obj: Any, *, tuple_factory: Any = None) -> Any:
    _require_instance(obj, "astuple")
    return _unpack(obj, tuple_factory, False)


def _replace(obj: Any, changes: dict[str, Any]) -> Any:
    _require_instance(obj, "replace")
    cls = _class_of(obj)
    for one in _all_fields(cls):
        if one.name in changes:
            if not one.init:
                raise ValueError(
                    f"field {one.name} is declared with init=False,"
                    " it cannot be specified with replace()"
                )
        elif not one._is_stored:
            if not one._has_default:
                raise ValueError(f"InitVar {one.name!r} must be specified with replace()")
        elif one.init:
            changes[one.name] = one._value_in(obj)
    return cls(**changes)


def replace[T](obj: T, /, **changes: Any) -> T:
    return _replace(obj, changes)
