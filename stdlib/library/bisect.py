"""Searching a sequence that is in order, and keeping it so."""

from collections.abc import Callable, Sequence
from typing import Any, overload

import _wick


def _search[S](a: S, lo: int, hi: int | None, is_before: Callable[[int], Any]) -> int:
    if lo < 0:
        raise ValueError("lo must be non-negative")
    end = len(a) if hi is None or hi == -1 else hi
    while lo < end:
        middle = (lo + end) // 2
        if is_before(middle):
            lo = middle + 1
        else:
            end = middle
    return lo


def _key_of(key: Any, item: Any) -> Any:
    return item if key is None else key(item)


@overload
def bisect_left[T](a: list[T], x: Any, lo: int = 0, hi: int | None = None) -> int:
    return _wick.bisect_left(a, x, lo, hi)


@overload
def bisect_left[T, X, K](
    a: Sequence[T], x: X, lo: int = 0, hi: int | None = None, *, key: Callable[[T], K]
) -> int:
    return _search(a, lo, hi, lambda i: key(a[i]) < x)


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _search(a, lo, hi, lambda i: _key_of(key, a[i]) < x)


@overload
def insort_left[T](a: list[T], x: T, lo: int = 0, hi: int | None = None) -> None:
    _wick.insort_left(a, x, lo, hi)


@overload
def insort_left[T, K](
    a: list[T], x: T, lo: int = 0, hi: int | None = None, *, key: Callable[[T], K]
) -> None:
    a.insert(bisect_left(a, key(x), lo, hi, key=key), x)


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(bisect_left(a, _key_of(key, x), lo, hi, key=key), x)


@overload
def bisect_right[T](a: list[T], x: Any, lo: int = 0, hi: int | None = None) -> int:
    return _wick.bisect_right(a, x, lo, hi)


@overload
def bisect_right[T, X, K](
    a: Sequence[T], x: X, lo: int = 0, hi: int | None = None, *, key: Callable[[T], K]
) -> int:
    return _search(a, lo, hi, lambda i: not x < key(a[i]))


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _search(a, lo, hi, lambda i: not x < _key_of(key, a[i]))


@overload
def insort_right[T](a: list[T], x: T, lo: int = 0, hi: int | None = None) -> None:
    _wick.insort_right(a, x, lo, hi)


@overload
def insort_right[T, K](
    a: list[T], x: T, lo: int = 0, hi: int | None = None, *, key: Callable[[T], K]
) -> None:
    a.insert(bisect_right(a, key(x), lo, hi, key=key), x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(bisect_right(a, _key_of(key, x), lo, hi, key=key), x)


bisect = bisect_right
insort = insort_right
