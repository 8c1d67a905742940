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


def _copy(value: Any) -> Any:
    if hasattr(value, "__copy__"):
        return value.__copy__()
    _refuse_pickling_hooks(value)
    return _wick.shallow_copy(value)


def _deepcopy(value: Any, memo: dict[int, Any]) -> Any:
    def copy_by_method(part: Any) -> Any:
        if hasattr(part, "__deepcopy__"):
            return part.__deepcopy__(memo)
        _refuse_pickling_hooks(part)
        return None

    return _wick.deep_copy(value, memo, copy_by_method)


def copy[T](x: T) -> T:
    return _copy(x)


def deepcopy[T](x: T, memo: dict[int, Any] | None = None) -> T:
    return _deepcopy(x, {} if memo is None else memo)
