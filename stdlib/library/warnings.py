"""Warnings, under Python's default filters. They go where `sys.stderr` does."""

from typing import Any

import _wick

_shown: set[tuple[str, str, str]] = set()


def _is_ignored(category: Any, is_main: bool) -> bool:
    if issubclass(category, DeprecationWarning):
        return not is_main
    return issubclass(category, (PendingDeprecationWarning, ImportWarning, ResourceWarning))


def warn(
    message: Any,
    category: Any = None,
    stacklevel: int = 1,
    *,
    _place: str = "sys:1",
    _line: str = "",
    _is_main: bool = False,
) -> None:
    """The checker adds the last three arguments, which describe the call."""
    if isinstance(message, Warning):
        category = type(message)
    elif category is None:
        category = UserWarning
    if not isinstance(category, type) or not issubclass(category, Warning):
        raise TypeError(f"category must be a Warning subclass, not '{type(category).__name__}'")
    if stacklevel > 1:
        # The callers can't be seen from here, and TorchScript code must not fail for asking.
        _place, _line = f"<a caller of {_place}>", ""
    key = (_place, category.__name__, str(message))
    if _is_ignored(category, _is_main) or key in _shown:
        return
    _shown.add(key)
    _wick.write_error(": ".join(key) + (f"\n  {_line}\n" if _line else "\n"))
