"""Times a suite's scripts in several engines, and checks that all of them give the same result."""

import sys

from engines import Engine
from suites import Suite

# The processor's seconds, by script and then by engine.
Times = dict[str, dict[str, float]]


def time_script(suite: Suite, name: str, turns: list[tuple[str, Engine]]) -> dict[str, float]:
    """Runs the script once for each turn, and gives each engine's best time."""
    print(f"Timing {name}", file=sys.stderr)
    runs = [(label, engine(suite.path(name), suite.sizes[name])) for label, engine in turns]
    results = dict.fromkeys((label, run.output) for label, run in runs)
    if len({output for _, output in results}) != 1:
        lines = "".join(f"\n  {label}: {output}" for label, output in results)
        sys.exit(f"error: the results of {name} differ:{lines}")
    return {label: min(run.seconds for each, run in runs if each == label) for label, _ in turns}


def rounds(engines: dict[str, Engine], count: int) -> list[tuple[str, Engine]]:
    """The engines take turns, so that a slow spell of the machine's falls on all of them."""
    return list(engines.items()) * count
