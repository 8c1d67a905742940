"""Warnings and their filters. Those that are shown go where `sys.stderr` does."""

from collections.abc import Callable
from typing import Any

import _wick


class WarningMessage:
    def __init__(self, message: Any, category: Any) -> None:
        self.message: Warning = _as_warning(message, category)
        self.category: type[Warning] = category

    def __str__(self) -> str:
        raise NotImplementedError("showing a `WarningMessage` is not supported")


# Each is given a message and its category. It raises, or gives an action, or "" to ask the next.
# These and `_record` are closures, so that a script that only warns compiles none of their code.
_filters: list[Callable[[Any, Any], str]] = []
_record: Callable[[Any, Any], None] | None = None
# It is emptied whenever the filters change.
_shown: set[tuple[str, str, str]] = set()


def _as_warning(message: Any, category: Any) -> Any:
    return message if isinstance(message, Warning) else category(message)


def _action_for(message: Any, category: Any, is_main: bool) -> str:
    for decide in _filters:
        if action := decide(message, category):
            return action
    if issubclass(category, DeprecationWarning):
        return "default" if is_main else "ignore"
    is_quiet = issubclass(category, (PendingDeprecationWarning, ImportWarning, ResourceWarning))
    return "ignore" if is_quiet else "default"


def _add_filter(action: str, matches: Callable[[str], bool], wanted: Any) -> None:
    if action in ("module", "once"):
        raise NotImplementedError(f"the action {action!r} of a filter is not supported")
    if action not in ("error", "ignore", "always", "default"):
        raise AssertionError(f"invalid action: {action!r}")

    def decide(message: Any, category: Any) -> str:
        if not issubclass(category, wanted) or not matches(str(message)):
            return ""
        if action == "error":
            raise _as_warning(message, category)
        return action

    _filters.insert(0, decide)
    _shown.clear()


def simplefilter(action: str, category: Any = Warning) -> None:
    _add_filter(action, lambda text: True, category)


def filterwarnings(action: str, message: str = "", category: Any = Warning) -> None:
    import re

    pattern = re.compile(message, re.IGNORECASE)
    _add_filter(action, lambda text: pattern.match(text) is not None, category)


class catch_warnings:
    def __init__(
        self, *, record: bool = False, action: str | None = None, category: Any = Warning
    ) -> None:
        self._records = record
        self._action = action
        self._category = category
        self._outer_filters: list[Callable[[Any, Any], str]] | None = None
        self._outer_record = _record

    def __enter__(self) -> Any:
        global _record
        if self._outer_filters is not None:
            raise RuntimeError("Cannot enter catch_warnings() twice")
        self._outer_filters = _filters.copy()
        self._outer_record = _record
        _shown.clear()
        if self._action is not None:
            simplefilter(self._action, self._category)
        if not self._records:
            return None
        log: list[WarningMessage] = []

        def record(message: Any, category: Any) -> None:
            log.append(WarningMessage(message, category))

        _record = record
        return log

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        global _record
        if self._outer_filters is None:
            raise RuntimeError("Cannot exit catch_warnings() without entering first")
        _filters[:] = self._outer_filters
        _record = self._outer_record
        _shown.clear()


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
    action = _action_for(message, category, _is_main)
    record = _record
    if stacklevel > 1:
        # The callers can't be seen from here, and TorchScript code must not fail for asking.
        _place, _line = f"<a caller of {_place}>", ""
    key = (_place, category.__name__, str(message))
    is_repeat = action == "default" and key in _shown
    if is_repeat and stacklevel > 1 and record is not None:
        raise NotImplementedError("recording a warning once for each caller is not supported")
    if action == "ignore" or is_repeat:
        return
    if action == "default":
        _shown.add(key)
    if record is not None:
        record(message, category)
    else:
        _wick.write_error(": ".join(key) + (f"\n  {_line}\n" if _line else "\n"))
