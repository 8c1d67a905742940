"""A discrete-event simulation of a factory: parts flow through stations of several kinds."""

from abc import ABC, abstractmethod
from collections import deque
from typing import Optional

MODULUS = 1_000_000_007


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def between(self, low: int, high: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return low + (self.state >> 8) % (high - low + 1)


class Part:
    def __init__(self, serial: int, made_at: int) -> None:
        self.serial = serial
        self.made_at = made_at
        self.defects = 0
        self.reworked = 0


class Station(ABC):
    """Works on one part at a time, while the others wait in its queue."""

    def __init__(self, name: str, rng: Random) -> None:
        self.name = name
        self.rng = rng
        self.queue: deque[Part] = deque()
        self.current: Optional[Part] = None
        self.done_at = 0
        self.handled = 0

    @abstractmethod
    def duration(self, part: Part) -> int: ...

    @abstractmethod
    def finish(self, part: Part, now: int) -> None: ...

    def accept(self, part: Part) -> None:
        self.queue.append(part)

    def load(self) -> int:
        return len(self.queue) + (0 if self.current is None else 1)

    def tick(self, now: int) -> None:
        if self.current is not None and now >= self.done_at:
            part, self.current = self.current, None
            self.handled += 1
            self.finish(part, now)
        if self.current is None and self.queue:
            self.current = self.queue.popleft()
            self.done_at = now + self.duration(self.current)

    def report(self) -> int:
        return self.handled


class Machine(Station):
    def __init__(self, name: str, rng: Random, speed: int, target: Station) -> None:
        super().__init__(name, rng)
        self.speed = speed
        self.target = target

    def duration(self, part: Part) -> int:
        return self.rng.between(1, self.speed)

    def finish(self, part: Part, now: int) -> None:
        if self.rng.between(1, 100) <= 6:
            part.defects += 1
        self.target.accept(part)


class WearingMachine(Machine):
    """Slows down with use, until it stops for maintenance."""

    def __init__(self, name: str, rng: Random, speed: int, target: Station) -> None:
        super().__init__(name, rng, speed, target)
        self.wear = 0
        self.repairs = 0

    def duration(self, part: Part) -> int:
        self.wear += 1
        if self.wear > 40:
            self.wear = 0
            self.repairs += 1
            return 25
        return super().duration(part) + self.wear // 16

    def report(self) -> int:
        return super().report() + 1000 * self.repairs


class Dispatcher(Station):
    """Sends each part to the least busy of its targets."""

    def __init__(self, name: str, rng: Random, targets: list[Station]) -> None:
        super().__init__(name, rng)
        self.targets = targets

    def duration(self, part: Part) -> int:
        return 1

    def finish(self, part: Part, now: int) -> None:
        min(self.targets, key=lambda station: station.load()).accept(part)


class Inspector(Station):
    def __init__(self, name: str, rng: Random, passed: Station) -> None:
        super().__init__(name, rng)
        self.passed = passed
        self.rework: Optional[Station] = None
        self.scrapped = 0

    def duration(self, part: Part) -> int:
        return 1 + part.defects

    def finish(self, part: Part, now: int) -> None:
        if part.defects == 0:
            self.passed.accept(part)
        elif self.rework is not None and part.reworked < 2:
            part.defects -= 1
            part.reworked += 1
            self.rework.accept(part)
        else:
            self.scrapped += 1

    def report(self) -> int:
        return super().report() + 100 * self.scrapped


class Warehouse(Station):
    def __init__(self, name: str, rng: Random) -> None:
        super().__init__(name, rng)
        self.total_wait = 0
        self.longest_wait = 0

    def duration(self, part: Part) -> int:
        return 1

    def finish(self, part: Part, now: int) -> None:
        wait = now - part.made_at
        self.total_wait += wait
        self.longest_wait = max(self.longest_wait, wait)

    def report(self) -> int:
        return self.total_wait + self.longest_wait


def build_line(rng: Random) -> list[Station]:
    """The stations, with the entrance first."""
    warehouse = Warehouse("warehouse", rng)
    inspector = Inspector("inspector", rng, warehouse)
    painters: list[Station] = [Machine(f"painter {i}", rng, 5 + i, inspector) for i in range(2)]
    conveyor = Dispatcher("conveyor", rng, painters)
    lathes: list[Station] = [WearingMachine(f"lathe {i}", rng, 6, conveyor) for i in range(3)]
    entrance = Dispatcher("entrance", rng, lathes)
    inspector.rework = conveyor
    return [entrance, *lathes, conveyor, *painters, inspector, warehouse]


def main(size: int) -> int:
    rng = Random(2024)
    stations = build_line(rng)
    serial = 0
    for now in range(size):
        if rng.between(1, 100) <= 42:
            serial += 1
            stations[0].accept(Part(serial, now))
        for station in stations:
            station.tick(now)
    checksum = serial
    for station in stations:
        checksum = (checksum * 31 + station.report() + len(station.name)) % MODULUS
    return checksum
