"""Merging. The functions on heaps are native."""

import heapq
from collections.abc import Callable, Generator, Iterable
from typing import Any, overload


class _Head:
    """The next item of one input. Of two that are equal, the earlier input's comes first."""

    def __init__(self, key: Any, source: int, reverse: bool) -> None:
        self.key = key
        self.source = source
        self.reverse = reverse

    def __lt__(self, other: "_Head") -> bool:
        if self.key is other.key or self.key == other.key:
            return self.source < other.source
        return other.key < self.key if self.reverse else self.key < other.key


def _merge[T, K](
    iterables: tuple[Iterable[T], ...], key: Callable[[T], K], reverse: bool
) -> Generator[T, None, None]:
    sources = [iter(iterable) for iterable in iterables]
    waiting: dict[int, T] = {}
    heads: list[_Head] = []

    def read(source: int) -> None:
        for item in sources[source]:
            waiting[source] = item
            heapq.heappush(heads, _Head(key(item), source, reverse))
            return

    for source in range(len(sources)):
        read(source)
    while heads:
        source = heapq.heappop(heads).source
        yield waiting.pop(source)
        if heads:
            read(source)
        else:
            yield from sources[source]


@overload
def merge[T, K](
    *iterables: Iterable[T], key: Callable[[T], K], reverse: bool = False
) -> Generator[T, None, None]:
    return _merge(iterables, key, reverse)


def merge[T](
    *iterables: Iterable[T], key: Any = None, reverse: bool = False
) -> Generator[T, None, None]:
    return _merge(iterables, lambda item: item if key is None else key(item), reverse)
