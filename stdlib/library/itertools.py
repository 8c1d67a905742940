"""Iterators that are made from others.

Each public function checks its arguments and starts on its iterables at once, as Python's do, and
leaves the rest to a private generator.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, overload


def _count[T](start: T, step: T) -> Iterator[T]:
    while True:
        yield start
        start = start + step


def _first_count(start: Any, step: Any) -> Any:
    if isinstance(start, str | bytes | list | tuple) or isinstance(
        step, str | bytes | list | tuple
    ):
        raise TypeError("a number is required")
    # Python counts by ones in plain ints.
    return int(start) if isinstance(start, int) and isinstance(step, int) and step == 1 else start


@overload
def count(start: int = 0, step: int = 1) -> Iterator[int]:
    return _count(start + 0 if step == 1 else start, step)


def count[T](start: T = 0, step: T = 1) -> Iterator[T]:
    first: T = _first_count(start, step)
    return _count(first, step)


def _cycle[T](items: Iterator[T]) -> Iterator[T]:
    seen: list[T] = []
    for item in items:
        seen.append(item)
        yield item
    while seen:
        for item in seen:
            yield item


def cycle[T](iterable: Iterable[T], /) -> Iterator[T]:
    return _cycle(iter(iterable))


def _repeat[T](item: T, times: int) -> Iterator[T]:
    for _ in range(times):
        yield item


def repeat[T](object: T, times: int = sys.maxsize) -> Iterator[T]:
    if not -sys.maxsize - 1 <= times <= sys.maxsize:
        raise OverflowError("Python int too large to convert to C ssize_t")
    return _repeat(object, times)


def _totals[T](items: Iterator[T], func: Callable[[T, T], T]) -> Iterator[T]:
    for total in items:
        yield total
        for item in items:
            total = func(total, item)
            yield total
        return


def _totals_from[T, A](items: Iterator[T], func: Callable[[A, T], A], total: A) -> Iterator[A]:
    yield total
    for item in items:
        total = func(total, item)
        yield total


@overload
def accumulate[T](iterable: Iterable[T]):
    return _totals(iter(iterable), lambda total, item: total + item)


@overload
def accumulate[T](iterable: Iterable[T], func: Callable[[T, T], T]) -> Iterator[T]:
    return _totals(iter(iterable), func)


@overload
def accumulate[T, A](iterable: Iterable[T], *, initial: A):
    if initial is None:
        return accumulate(iterable)
    return accumulate(iterable, lambda total, item: total + item, initial=initial)


@overload
def accumulate[T, A](iterable: Iterable[T], func: Callable[[A, T], A], *, initial: A):
    if initial is None:
        untyped: Any = func
        return accumulate(iterable, untyped)
    return _totals_from(iter(iterable), func, initial)


def accumulate(iterable: Iterable[Any], func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    def combine(total: Any, item: Any) -> Any:
        return total + item if func is None else func(total, item)

    items = iter(iterable)
    return _totals(items, combine) if initial is None else _totals_from(items, combine, initial)


def _batched[T](items: Iterator[T], n: int) -> Iterator[tuple[T, ...]]:
    while batch := tuple(_slice(items, 0, n, 1)):
        yield batch


def batched[T](iterable: Iterable[T], n: int) -> Iterator[tuple[T, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    return _batched(iter(iterable), n)


def _chain[T](iterables: Iterator[Iterable[T]]) -> Iterator[T]:
    for iterable in iterables:
        for item in iterable:
            yield item


def chain[T](*iterables: Iterable[T]) -> Iterator[T]:
    return _chain(iter(iterables))


def _chain_from_iterable[T](iterables: Iterable[Iterable[T]], /) -> Iterator[T]:
    return _chain(iter(iterables))


def _compress[T, S](items: Iterator[T], selectors: Iterator[S]) -> Iterator[T]:
    for item, is_selected in zip(items, selectors):
        if is_selected:
            yield item


def compress[T, S](data: Iterable[T], selectors: Iterable[S]) -> Iterator[T]:
    return _compress(iter(data), iter(selectors))


def _dropwhile[T, R](predicate: Callable[[T], R], items: Iterator[T]) -> Iterator[T]:
    is_dropping = True
    for item in items:
        if is_dropping and predicate(item):
            continue
        is_dropping = False
        yield item


def dropwhile[T, R](predicate: Callable[[T], R], iterable: Iterable[T], /) -> Iterator[T]:
    return _dropwhile(predicate, iter(iterable))


def _takewhile[T, R](predicate: Callable[[T], R], items: Iterator[T]) -> Iterator[T]:
    for item in items:
        if not predicate(item):
            return
        yield item


def takewhile[T, R](predicate: Callable[[T], R], iterable: Iterable[T], /) -> Iterator[T]:
    return _takewhile(predicate, iter(iterable))


@overload
def filterfalse[T, R](function: Callable[[T], R], iterable: Iterable[T], /) -> Iterator[T]:
    return filter(lambda item: not function(item), iterable)


def filterfalse[T](function: Any, iterable: Iterable[T], /) -> Iterator[T]:
    return filter(lambda item: not (item if function is None else function(item)), iterable)


def _groups[T, K](items: Iterator[T], key: Callable[[T], K]) -> Iterator[tuple[K, Iterator[T]]]:
    # The item that has been read but not given yet, if there is one, with its key.
    ahead: list[tuple[K, T]] = []
    started = 0

    def look_ahead() -> bool:
        if not ahead:
            for item in items:
                ahead.append((key(item), item))
                break
        return bool(ahead)

    def group(shared: K, number: int) -> Iterator[T]:
        while number == started and look_ahead():
            if not (shared is ahead[0][0] or shared == ahead[0][0]):
                return
            yield ahead.pop()[1]

    while look_ahead():
        current = ahead[0][0]
        yield current, group(current, started)
        started += 1
        while look_ahead() and (current is ahead[0][0] or current == ahead[0][0]):
            ahead.pop()


@overload
def groupby[T](iterable: Iterable[T], key: None = None) -> Iterator[tuple[T, Iterator[T]]]:
    return _groups(iter(iterable), lambda item: item)


@overload
def groupby[T, K](iterable: Iterable[T], key: Callable[[T], K]) -> Iterator[tuple[K, Iterator[T]]]:
    return _groups(iter(iterable), key)


def groupby[T](iterable: Iterable[T], key: Any = None) -> Iterator[tuple[Any, Iterator[T]]]:
    def key_of(item: T) -> Any:
        return item if key is None else key(item)

    return _groups(iter(iterable), key_of)


def _slice[T](items: Iterator[T], start: int, stop: int, step: int) -> Iterator[T]:
    end = max(start, stop)
    if end == 0:
        return
    position = 0
    for item in items:
        if position == start and position < stop:
            start += step
            yield item
        position += 1
        if position == end:
            return


def islice[T](iterable: Iterable[T], /, *bounds: int | None) -> Iterator[T]:
    if not 1 <= len(bounds) <= 3:
        raise TypeError(f"islice expected 2 to 4 arguments, got {len(bounds) + 1}")
    start = bounds[0] if len(bounds) > 1 else None
    stop = bounds[1] if len(bounds) > 1 else bounds[0]
    step = bounds[2] if len(bounds) > 2 else None
    limits = "must be None or an integer: 0 <= x <= sys.maxsize."
    if stop is not None and (stop == -1 or stop > sys.maxsize):
        raise ValueError(f"Stop argument for islice() {limits}")
    if (start is not None and not 0 <= start <= sys.maxsize) or (stop is not None and stop < 0):
        raise ValueError(f"Indices for islice() {limits}")
    if step is not None and step < 1:
        raise ValueError("Step for islice() must be a positive integer or None.")
    return _slice(iter(iterable), start or 0, sys.maxsize if stop is None else stop, step or 1)


def _pairwise[T](items: Iterator[T]) -> Iterator[tuple[T, T]]:
    for previous in items:
        for item in items:
            yield previous, item
            previous = item
        return


def pairwise[T](iterable: Iterable[T], /) -> Iterator[tuple[T, T]]:
    return _pairwise(iter(iterable))


@overload
def starmap[A, B, R](
    function: Callable[[A, B], R], iterable: Iterable[tuple[A, B]], /
) -> Iterator[R]:
    return map(lambda row: function(row[0], row[1]), iterable)


@overload
def starmap[A, B, C, R](
    function: Callable[[A, B, C], R], iterable: Iterable[tuple[A, B, C]], /
) -> Iterator[R]:
    return map(lambda row: function(row[0], row[1], row[2]), iterable)


def starmap[R](function: Callable[..., R], iterable: Iterable[Any], /) -> Iterator[R]:
    return map(lambda row: function(*row), iterable)


class _Link:
    """A place in the items of a `tee`. It is freed once every copy has passed it."""

    def __init__(self) -> None:
        self.item: Any = None
        self.next: _Link | None = None


class _tee[T]:
    def __init__(self, items: Iterator[T], link: _Link) -> None:
        self._items: Iterator[T] = items
        self._link = link

    def __iter__(self) -> Iterator[T]:
        return self

    def __next__(self) -> T:
        link = self._link
        following = link.next
        if following is None:
            link.item = next(self._items)
            following = link.next = _Link()
        self._link = following
        return link.item


def tee[T](iterable: Iterable[T], n: int = 2, /) -> tuple[Iterator[T], ...]:
    if n < 0:
        raise ValueError("n must be >= 0")
    given: Any = iterable
    is_copy = type(given) is _tee
    items: Iterator[T] = given._items if is_copy else iter(iterable)
    first: _Link = given._link if is_copy else _Link()
    copies: list[Iterator[T]] = [_tee(items, first) for _ in range(n)]
    return tuple(copies)


def _zip_longest(sources: list[Iterator[Any]], fillvalue: Any) -> Any:
    def rows() -> Iterator[Any]:
        is_live = [True] * len(sources)
        live = len(sources)
        while live:
            row: list[Any] = [fillvalue] * len(sources)
            for place, items in enumerate(sources):
                if not is_live[place]:
                    continue
                for item in items:
                    row[place] = item
                    break
                else:
                    is_live[place] = False
                    live -= 1
            if live:
                yield tuple(row)

    return rows()


@overload
def zip_longest[A, B, F](
    a: Iterable[A], b: Iterable[B], /, *, fillvalue: F = None
) -> Iterator[tuple[A | F, B | F]]:
    return _zip_longest([iter(a), iter(b)], fillvalue)


@overload
def zip_longest[A, B, C, F](
    a: Iterable[A], b: Iterable[B], c: Iterable[C], /, *, fillvalue: F = None
) -> Iterator[tuple[A | F, B | F, C | F]]:
    return _zip_longest([iter(a), iter(b), iter(c)], fillvalue)


def zip_longest[T, F](*iterables: Iterable[T], fillvalue: F = None) -> Iterator[tuple[T | F, ...]]:
    return _zip_longest([iter(iterable) for iterable in iterables], fillvalue)


def _of_known_length(rows: Any) -> Any:
    """Lets rows whose type has no length pass for ones whose type has."""
    return rows


def _product2[A, B](first: list[A], second: list[B]) -> Iterator[tuple[A, B]]:
    for a in first:
        for b in second:
            yield a, b


def _product3[A, B, C](first: list[A], second: list[B], third: list[C]) -> Iterator[tuple[A, B, C]]:
    for a in first:
        for b in second:
            for c in third:
                yield a, b, c


def _product[T](pools: list[list[T]]) -> Iterator[tuple[T, ...]]:
    if not all(pools):
        return
    positions = [0] * len(pools)
    row = [pool[0] for pool in pools]
    while True:
        yield tuple(row)
        place = len(pools) - 1
        while place >= 0 and positions[place] == len(pools[place]) - 1:
            positions[place] = 0
            row[place] = pools[place][0]
            place -= 1
        if place < 0:
            return
        positions[place] += 1
        row[place] = pools[place][positions[place]]


@overload
def product[A, B](a: Iterable[A], b: Iterable[B], /) -> Iterator[tuple[A, B]]:
    return _product2(list(a), list(b))


@overload
def product[A, B, C](a: Iterable[A], b: Iterable[B], c: Iterable[C], /) -> Iterator[tuple[A, B, C]]:
    return _product3(list(a), list(b), list(c))


@overload
def product[A, B, C, D](
    a: Iterable[A], b: Iterable[B], c: Iterable[C], d: Iterable[D], /
) -> Iterator[tuple[A, B, C, D]]:
    return _of_known_length(product(a, b, c, d, repeat=1))


@overload
def product[T](a: Iterable[T], /, *, repeat: Literal[2]) -> Iterator[tuple[T, T]]:
    pool = list(a)
    return _product2(pool, pool)


@overload
def product[T](a: Iterable[T], /, *, repeat: Literal[3]) -> Iterator[tuple[T, T, T]]:
    pool = list(a)
    return _product3(pool, pool, pool)


def product[T](*iterables: Iterable[T], repeat: int = 1) -> Iterator[tuple[T, ...]]:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    return _product([list(iterable) for iterable in iterables] * repeat if repeat else [])


def _length(r: int) -> int:
    if r < 0:
        raise ValueError("r must be non-negative")
    return r


def _arrangements[T](pool: list[T], r: int) -> Iterator[tuple[T, ...]]:
    if r > len(pool):
        return
    # The positions in the row, and then the rest in ascending order.
    order = list(range(len(pool)))
    while True:
        yield tuple([pool[order[place]] for place in range(r)])
        # With the rest descending, the next row starts the next order of all the positions.
        _reverse_from(order, r)
        place = len(order) - 2
        while place >= 0 and order[place] > order[place + 1]:
            place -= 1
        if place < 0:
            return
        larger = len(order) - 1
        while order[larger] < order[place]:
            larger -= 1
        order[place], order[larger] = order[larger], order[place]
        _reverse_from(order, place + 1)


def _reverse_from(order: list[int], low: int) -> None:
    high = len(order) - 1
    while low < high:
        order[low], order[high] = order[high], order[low]
        low += 1
        high -= 1


def _ordered_pairs[T](pool: list[T]) -> Iterator[tuple[T, T]]:
    for i, a in enumerate(pool):
        for j, b in enumerate(pool):
            if i != j:
                yield a, b


@overload
def permutations[T](iterable: Iterable[T], r: Literal[2]) -> Iterator[tuple[T, T]]:
    return _ordered_pairs(list(iterable))


@overload
def permutations[T](iterable: Iterable[T], r: Literal[3]) -> Iterator[tuple[T, T, T]]:
    return _of_known_length(_arrangements(list(iterable), 3))


def permutations[T](iterable: Iterable[T], r: int | None = None) -> Iterator[tuple[T, ...]]:
    pool = list(iterable)
    return _arrangements(pool, len(pool) if r is None else _length(r))


def _selections[T](pool: list[T], r: int, gap: int) -> Iterator[tuple[T, ...]]:
    """The rows of `r` items in which each lies at least `gap` places after the one before."""
    slack = len(pool) - 1 - (r - 1) * gap
    if r > 0 and slack < 0:
        return
    positions = [place * gap for place in range(r)]
    row = [pool[position] for position in positions]
    while True:
        yield tuple(row)
        place = r - 1
        while place >= 0 and positions[place] == slack + place * gap:
            place -= 1
        if place < 0:
            return
        position = positions[place] + 1
        for later in range(place, r):
            positions[later] = position
            row[later] = pool[position]
            position += gap


def _selected_pairs[T](pool: list[T], gap: int) -> Iterator[tuple[T, T]]:
    for i, a in enumerate(pool):
        for j in range(i + gap, len(pool)):
            yield a, pool[j]


@overload
def combinations[T](iterable: Iterable[T], r: Literal[2]) -> Iterator[tuple[T, T]]:
    return _selected_pairs(list(iterable), 1)


@overload
def combinations[T](iterable: Iterable[T], r: Literal[3]) -> Iterator[tuple[T, T, T]]:
    return _of_known_length(_selections(list(iterable), 3, 1))


def combinations[T](iterable: Iterable[T], r: int) -> Iterator[tuple[T, ...]]:
    return _selections(list(iterable), _length(r), 1)


@overload
def combinations_with_replacement[T](iterable: Iterable[T], r: Literal[2]) -> Iterator[tuple[T, T]]:
    return _selected_pairs(list(iterable), 0)


@overload
def combinations_with_replacement[T](
    iterable: Iterable[T], r: Literal[3]
) -> Iterator[tuple[T, T, T]]:
    return _of_known_length(_selections(list(iterable), 3, 0))


def combinations_with_replacement[T](iterable: Iterable[T], r: int) -> Iterator[tuple[T, ...]]:
    return _selections(list(iterable), _length(r), 0)
