"""Plans a project: orders its tasks, shares them among workers, and draws the result."""

import heapq
from dataclasses import dataclass, field
from typing import Callable, Optional, Protocol

PLAN = """
# name      days  skill   needs
design      3     any
schema      2     data    design
api         4     code    schema
pages       5     code    design
import      3     data    schema
tests       2     code    api, pages
manual      2     any     pages
launch      1     any     tests, import, manual
"""


class PlanError(ValueError):
    pass


@dataclass
class Task:
    name: str
    days: int
    skill: str
    needs: tuple[str, ...] = ()
    start: Optional[int] = None
    worker: str = ""

    @property
    def end(self) -> int:
        assert self.start is not None, f"{self.name} is not scheduled"
        return self.start + self.days


@dataclass(order=True)
class Worker:
    free_at: int
    name: str
    skills: set[str] = field(compare=False, default_factory=set)

    def can_do(self, task: Task) -> bool:
        return task.skill == "any" or task.skill in self.skills


def parse(text: str) -> dict[str, Task]:
    tasks = {}
    for number, raw in enumerate(text.splitlines(), start=1):
        line, _, _comment = raw.partition("#")
        if not line.strip():
            continue
        name, days, skill, *rest = line.split(maxsplit=3)
        if not days.isdigit():
            raise PlanError("line {}: {!r} is not a number of days".format(number, days))
        needs = tuple(part.strip() for part in rest[0].split(",")) if rest else ()
        tasks[name] = Task(name, int(days), skill, needs)
    unknown = {need for task in tasks.values() for need in task.needs} - set(tasks)
    if unknown:
        raise PlanError("unknown tasks: " + ", ".join(sorted(unknown)))
    return tasks


def slack_order(tasks: dict[str, Task]) -> dict[str, int]:
    """For each task, the days from its start to the end of the project."""
    users = {name: [] for name in tasks}
    for task in tasks.values():
        for need in task.needs:
            users[need].append(task.name)
    memo = {}
    trail = []

    def remaining(name: str) -> int:
        if name in trail:
            raise PlanError(" -> ".join(trail[trail.index(name) :] + [name]))
        if name not in memo:
            trail.append(name)
            memo[name] = tasks[name].days + max((remaining(u) for u in users[name]), default=0)
            trail.pop()
        return memo[name]

    return {name: remaining(name) for name in tasks}


def schedule(tasks: dict[str, Task], workers: list[Worker]) -> int:
    urgency = slack_order(tasks)
    waiting = {name: len(task.needs) for name, task in tasks.items()}
    ready = [(-urgency[name], name) for name, count in waiting.items() if count == 0]
    heapq.heapify(ready)
    while ready:
        _, name = heapq.heappop(ready)
        task = tasks[name]
        able = list(filter(lambda w: w.can_do(task), workers))
        if not able:
            raise PlanError(f"nobody can do {name}")
        worker = min(able)
        task.start = max([worker.free_at] + [tasks[need].end for need in task.needs])
        task.worker, worker.free_at = worker.name, task.end
        for other in tasks.values():
            if name in other.needs:
                waiting[other.name] -= 1
                if not waiting[other.name]:
                    heapq.heappush(ready, (-urgency[other.name], other.name))
    return max(task.end for task in tasks.values())


class Report(Protocol):
    def lines(self, tasks: list[Task], length: int) -> list[str]: ...


class Chart:
    def lines(self, tasks: list[Task], length: int) -> list[str]:
        width = max(len(task.name) for task in tasks)
        rows = []
        for task in sorted(tasks, key=lambda t: (t.start or 0, t.name)):
            cells = ["."] * length
            cells[task.start : task.end] = task.worker[0].upper() * task.days
            rows.append(f"{task.name:{width}} {''.join(cells)}")
        return rows


class Load:
    def __init__(self, show: Callable[[float], str] = lambda share: f"{share:.0%}"):
        self.show = show

    def lines(self, tasks: list[Task], length: int) -> list[str]:
        busy: dict[str, int] = {}
        for task in tasks:
            busy[task.worker] = busy.get(task.worker, 0) + task.days
        ranked = sorted(busy.items(), key=lambda pair: pair[1], reverse=True)
        return [
            f"{name.capitalize()} is busy {self.show(days / length)} of the time"
            for name, days in ranked
        ]


class Section:
    def __init__(self, title: str):
        self.title = title

    def __enter__(self):
        print(f" {self.title} ".center(36, "="))

    def __exit__(self, kind, error, traceback):
        print()


def main() -> None:
    tasks = parse(PLAN)
    workers = [Worker(0, "coder", {"code"}), Worker(0, "analyst", {"data", "code"})]
    length = schedule(tasks, workers)
    reports: list[tuple[str, Report]] = [("chart", Chart()), ("load", Load())]
    for title, report in reports:
        with Section(title):
            print(*report.lines(list(tasks.values()), length), sep="\n")
    print(f"Done in {length} days.")

    for broken in ["a x any", "a 1 any b", "a 1 any b\nb 1 any a"]:
        try:
            slack_order(parse(broken))
        except PlanError as error:
            print("Refused:", error)


if __name__ == "__main__":
    main()
