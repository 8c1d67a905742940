"""Generators: a pipeline of three, over n numbers."""

from collections.abc import Iterator


def randoms(count: int) -> Iterator[int]:
    state = 7
    for _ in range(count):
        state = (state * 48271) % 2147483647
        yield state


def odd(numbers: Iterator[int]) -> Iterator[int]:
    for number in numbers:
        if number % 2 == 1:
            yield number


def pairs(numbers: Iterator[int]) -> Iterator[tuple[int, int]]:
    previous = 0
    for number in numbers:
        yield previous, number
        previous = number


def main(n: int) -> int:
    rises = 0
    for previous, number in pairs(odd(randoms(n))):
        if number > previous:
            rises += 1
    return rises
