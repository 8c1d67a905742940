"""Shallow and deep copies."""

from collections.abc import Callable
from typing import Any

import _wick


def _defines(read: Callable[[], Any]) -> bool:
    # `hasattr` knows that every object has the pickling methods. Only a script's own can be read.
    try:
        read()
    except AttributeError:
        return False
    return True


def _refuse_pickling_hooks(value: Any) -> None:
    if (
        isinstance(value, BaseException)
        or hasattr(value, "__setstate__")
        or _defines(lambda: value.__getstate__)
        or _defines(lambda: value.__reduce__)
        or _defines(lambda: value.__reduce_ex__)
    ):
        raise NotImplementedError("copying an object by its pickled state is not supported")


def _store(container: Any, key: Any, item: Any) -> None:
    """Python fills the copy of a dict or a list through its class's own methods."""
    if isinstance(container, dict):
        container[key] = item
    else:
        container.append(item)


def _construct_again(items: Any) -> None:
    """Python gives the items of a set to its class's constructor, and keeps what that stores."""
    kind: Any = type(items)
    stored = list(kind(list(items)))
    set.clear(items)
    for item in stored:
        set.add(items, item)


def _copy(value: Any) -> Any:
    if hasattr(value, "__copy__"):
        return value.__copy__()
    _refuse_pickling_hooks(value)
    if type(value) is frozenset:
        return value
    made = _wick.shallow_copy(value)
    if isinstance(value, dict) and type(value) is not dict:
        dict.clear(made)
        for key, item in value.items():
            _store(made, key, item)
    elif isinstance(value, list) and type(value) is not list:
        list.clear(made)
        for item in value:
            _store(made, None, item)
    elif isinstance(value, set) and type(value) is not set:
        _construct_again(made)
    return made


def _deepcopy(value: Any, memo: dict[int, Any]) -> Any:
    def use_own_methods(part: Any) -> Any:
        if type(part) is tuple:
            if isinstance(part[0], set):
                _construct_again(part[0])
            else:
                _store(part[0], part[1], part[2])
            return None
        if hasattr(part, "__deepcopy__"):
            return part.__deepcopy__(memo)
        _refuse_pickling_hooks(part)
        return None

    return _wick.deep_copy(value, memo, use_own_methods)


def copy[T](x: T) -> T:
    return _copy(x)


def deepcopy[T](x: T, memo: dict[int, Any] | None = None) -> T:
    return _deepcopy(x, {} if memo is None else memo)
