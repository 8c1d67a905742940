import random
from graphlib import CycleError, TopologicalSorter
from typing import Any


def attempt(action: Any) -> None:
    try:
        print(action())
    except ValueError as error:
        print(type(error).__name__, error)


def orders_and_cycles() -> None:
    print(list(TopologicalSorter({"app": ["lib", "log"], "lib": ["log"]}).static_order()))
    print(list(TopologicalSorter({(0, 1): {(0, 0)}}).static_order()))
    source = random.Random(1)
    for _ in range(12):
        sorter: TopologicalSorter[int] = TopologicalSorter()
        for _ in range(6):
            sorter.add(source.randrange(12), *source.sample(range(12), source.randrange(4)))
        try:
            print(list(sorter.static_order()))
        except CycleError as error:
            print(error.args, sorter.get_ready())


def in_batches() -> None:
    sorter = TopologicalSorter[str]()
    sorter.add("c", "a", "b", "a")
    sorter.add("d", "c")
    attempt(lambda: sorter.get_ready())
    sorter.prepare()
    attempt(lambda: sorter.prepare())
    attempt(lambda: sorter.add("e"))
    attempt(lambda: sorter.done("e"))
    attempt(lambda: sorter.done("a"))
    while sorter:
        batch = sorter.get_ready()
        print(batch, sorter.get_ready(), sorter.is_active())
        sorter.done(*batch)
    attempt(lambda: sorter.done("a"))


orders_and_cycles()
in_batches()
