"""Streams sensor readings through generators that merge, clean, smooth and summarise them."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, Optional, TypeVar

MODULUS = 1_000_000_007

T = TypeVar("T")


class Reading(NamedTuple):
    time: int
    sensor: int
    value: int


def random_numbers(seed: int) -> Iterator[int]:
    while True:
        seed = (seed * 1103515245 + 12345) % 2147483648
        yield seed >> 8


def sensor(number: int) -> Iterator[Reading]:
    """An endless random walk, with a glitch now and then."""
    time, level = 0, 500
    for noise in random_numbers(17 * number + 1):
        time += 1 + noise % 7
        level = max(0, min(1000, level + noise // 7 % 21 - 10))
        yield Reading(time, number, -1 if noise % 53 == 0 else level)


def merge(left: Iterator[Reading], right: Iterator[Reading]) -> Iterator[Reading]:
    """Interleaves two endless streams by time."""
    a, b = next(left), next(right)
    while True:
        if a.time <= b.time:
            yield a
            a = next(left)
        else:
            yield b
            b = next(right)


class Site:
    """A place that has sensors, and smaller places within it."""

    def __init__(self, sensors: list[int], parts: list["Site"]) -> None:
        self.sensors = sensors
        self.parts = parts

    def all_sensors(self) -> Iterator[int]:
        yield from self.sensors
        for part in self.parts:
            yield from part.all_sensors()

    def readings(self) -> Iterator[Reading]:
        streams = [sensor(number) for number in self.all_sensors()]
        while len(streams) > 1:
            streams = streams[2:] + [merge(streams[0], streams[1])]
        yield from streams[0]


def without_repeats(readings: Iterable[Reading]) -> Iterator[Reading]:
    last: dict[int, int] = {}
    for reading in readings:
        if last.get(reading.sensor) != reading.value:
            last[reading.sensor] = reading.value
            yield reading


def smoothed(readings: Iterable[Reading]) -> Iterator[Reading]:
    averages: dict[int, int] = {}
    for time, number, value in readings:
        averages[number] = (3 * averages.get(number, value) + value) // 4
        yield Reading(time, number, averages[number])


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    batch: list[T] = []
    for item in items:
        batch.append(item)
        if len(batch) == size:
            yield batch
            batch = []
    if batch:
        yield batch


def run_lengths(values: Iterable[int]) -> Iterator[tuple[int, int]]:
    current: Optional[int] = None
    length = 0
    for value in values:
        if current is not None and value != current:
            yield current, length
            length = 0
        current = value
        length += 1
    if current is not None:
        yield current, length


def summary(batch: list[Reading]) -> Iterator[int]:
    yield sum(reading.value for reading in batch) // len(batch)
    yield max(reading.value for reading in batch) - min(reading.value for reading in batch)
    yield sum(1 for a, b in zip(batch, batch[1:]) if a.time == b.time)
    if any(reading.value > 950 for reading in batch):
        yield from (reading.sensor for reading in batch if reading.value > 950)
    for band, length in run_lengths(reading.value // 500 for reading in batch):
        yield band * length


def main(size: int) -> int:
    plant = Site([0], [Site([1, 2], [Site([3], [])]), Site([], [Site([4, 5], []), Site([6], [])])])
    valid = (reading for reading in islice(plant.readings(), size) if reading.value >= 0)
    cleaned = smoothed(without_repeats(valid))
    figures = (figure for batch in batches(cleaned, 32) for figure in summary(batch))
    checksum = 0
    for position, figure in enumerate(figures):
        checksum = (checksum * 31 + position + figure) % MODULUS
    return checksum
