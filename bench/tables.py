"""Turns times into the rows of Markdown tables."""

from statistics import geometric_mean

from engines import CPYTHON, INTERPRETER, LUAJIT, MYPYC, NATIVE, PYPY, TORCHSCRIPT
from timing import Times

Row = tuple[str, ...]


def speed_ups(times: Times, engine: str, peer: str) -> dict[str, float]:
    """How many times as fast as its peer the engine is, on each script that both ran."""
    return {
        name: row[peer] / row[engine] for name, row in times.items() if {engine, peer} <= row.keys()
    }


def mean_speed_up(times: Times, engine: str, peer: str) -> float:
    return geometric_mean(speed_ups(times, engine, peer).values())


def against(times: Times, engine: str, *peers: str) -> str:
    return ", ".join(f"{mean_speed_up(times, engine, peer):.2f} times {peer}" for peer in peers)


def engines_in(times: Times) -> list[str]:
    return list(dict.fromkeys(engine for row in times.values() for engine in row))


def program_targets(times: Times) -> list[Row]:
    gains = speed_ups(times, INTERPRETER, CPYTHON)
    worst = min(gains, key=lambda name: gains[name])
    return [
        (
            "Realistic programs, geometric mean, native code",
            against(times, NATIVE, MYPYC, PYPY, CPYTHON),
            "1.5 times mypyc, 1.5 times PyPy, 6 times CPython",
        ),
        (
            "The same, interpreter alone",
            f"{against(times, INTERPRETER, CPYTHON)}, and at least {gains[worst]:.2f} ({worst})",
            "4 times CPython, and none under twice",
        ),
    ]


def kernel_targets(times: Times) -> list[Row]:
    targets = {LUAJIT: 2, TORCHSCRIPT: 10}
    return [
        ("Kernels, interpreter alone", against(times, INTERPRETER, peer), f"{target} times {peer}")
        for peer, target in targets.items()
        if peer in engines_in(times)
    ]


def milliseconds(title: str, times: Times) -> list[Row]:
    """A heading, a row for each script, and each engine's mean speed as a multiple of CPython's."""
    engines = engines_in(times)
    return [
        (f"{title}, ms", *engines),
        *(
            (name, *(f"{row[engine] * 1000:,.0f}" if engine in row else "" for engine in engines))
            for name, row in times.items()
        ),
        (
            "Mean speed over CPython's",
            *(f"{mean_speed_up(times, engine, CPYTHON):.2f}" for engine in engines),
        ),
    ]


def markdown(rows: list[Row]) -> str:
    heading, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ("---",) * len(heading), *body))
