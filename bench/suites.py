"""The scripts that are timed. Each has a `main(size)` that gives a checksum."""

from dataclasses import dataclass
from pathlib import Path

from checkout import ROOT


@dataclass(frozen=True)
class Suite:
    folder: Path
    sizes: dict[str, int]  # for each script, an argument that takes CPython up to about a second

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.py"


# Ordinary typed Python, written with no engine in mind.
PROGRAMS = Suite(
    ROOT / "bench/programs",
    {
        "calculator": 4_500,
        "concordance": 130,
        "factory": 250_000,
        "orders": 70,
        "particles": 1_300,
        "pathfinding": 60,
        "pipeline": 370_000,
        "puzzles": 240,
        "raytracer": 170,
        "store": 200_000,
    },
)

# Small loops over one kind of operation, each with a translation into Lua beside it.
KERNELS = Suite(
    ROOT / "bench/workloads",
    {
        "collatz": 100_000,
        "sieve": 100,
        "matrix": 280,
        "calls": 3_000_000,
        "fibonacci": 34,
        "words": 500,
        "strings": 30_000,
        "tuples": 800,
        "bodies": 60_000,
        "trees": 300,
        "sorting": 600,
        "errors": 2_500_000,
        "generators": 4_000_000,
        "dynamic": 10_000,
    },
)
# TorchScript has no recursion, no inheritance, no `try`, no `yield` and no operations on `Any`.
NOT_TORCHSCRIPT = {"fibonacci", "trees", "errors", "generators", "dynamic"}
