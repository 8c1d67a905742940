"""Times Wick beside PyTorch, CPython, Lua and LuaJIT, and prints the tables of docs/performance.md.

Run it with a Python that has PyTorch. lua5.4, luajit and GNU time must be on PATH.
"""

import argparse
import os
import platform
import shutil
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import chart
from checkout import build
from processes import Run, run, self_timed
from suites import KERNELS

import frontend

WICK, LUAJIT, LUA, CPYTHON, TORCH = "Wick", "luajit -joff", "Lua 5.4", "CPython", "TorchScript"

# TorchScript has no recursion, no inheritance, no `try`, no `yield` and no operations on `Any`.
NOT_TORCHSCRIPT = {"fibonacci", "trees", "errors", "generators", "dynamic"}

# Each of these prints a result and the processor's time for it, without start-up or compiling.
PYTHON_RUNNER = """
import importlib, sys, time
main, size = importlib.import_module(sys.argv[1]).main, int(sys.argv[2])
if sys.argv[3:]:
    import torch
    main = torch.jit.script(main)
    main(2), main(2), main(2)
start = time.process_time()
print(main(size), time.process_time() - start)
"""
LUA_RUNNER = """
local main = dofile("{name}.lua")
local start = os.clock()
print(string.format("%d", main({size})), os.clock() - start)
"""


def time_workload(wick: Path, name: str, repeats: int, with_torch: bool) -> dict[str, float]:
    size = KERNELS.sizes[name]
    python = (sys.executable, "-B", "-c", PYTHON_RUNNER, name, str(size))
    lua = ("-e", LUA_RUNNER.format(name=name, size=size))
    engines: dict[str, Callable[[], Run]] = {
        WICK: lambda: run(wick, "run", f"{name}.py", f"main({size})"),
        LUAJIT: lambda: self_timed("luajit", "-joff", *lua),
        LUA: lambda: self_timed("lua5.4", *lua),
        CPYTHON: lambda: self_timed(*python),
    }
    # They take turns, so that a slow spell of the machine's falls on all of them.
    runs = [(engine, start()) for _ in range(repeats) for engine, start in engines.items()]
    if with_torch and name not in NOT_TORCHSCRIPT:
        runs.append((TORCH, self_timed(*python, "script")))
    if len({result.output for _, result in runs}) != 1:
        sys.exit(f"error: the results of {name} differ: {runs}")
    return {engine: min(r.seconds for e, r in runs if e == engine) for engine, _ in runs}


def speed_ups(times: dict[str, dict[str, float]], engine: str) -> list[float]:
    return [row[engine] / row[WICK] for row in times.values() if engine in row]


def print_table(*rows: tuple[str, ...]) -> None:
    for row in (rows[0], ("---",) * len(rows[0]), *rows[1:]):
        print("| " + " | ".join(row) + " |")
    print()


def running_rows(times: dict[str, dict[str, float]]) -> list[tuple[str, ...]]:
    targets = {CPYTHON: "3 times", TORCH: "10 times", LUA: "", LUAJIT: "1.2 times"}
    rows: list[tuple[str, ...]] = [
        (f"Running, against {engine}", f"{statistics.geometric_mean(ratios):.2f} times", target)
        for engine, target in targets.items()
        if (ratios := speed_ups(times, engine))
    ]
    least = min(speed_ups(times, CPYTHON))
    return [*rows, ("The least gain over CPython", f"{least:.2f} times", "1 time")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("workloads", nargs="*", metavar="WORKLOAD", help="time only these, and not the frontend")
    add("--repeats", type=int, default=3, help="keep the best of this many runs (default 3)")
    add("--chart", type=Path, metavar="SVG", help="also draw the workloads' speeds")
    add("--no-torchscript", action="store_true", help="don't run the workloads in TorchScript")
    args = parser.parse_args()
    if unknown := [name for name in args.workloads if name not in KERNELS.sizes]:
        parser.error(f"no workload is called {unknown[0]}; there are {', '.join(KERNELS.sizes)}")
    if missing := [name for name in ("lua5.4", "luajit", "time") if not shutil.which(name)]:
        parser.error(f"please install {' and '.join(missing)}")

    wick = build("//tools:wick")
    chart_file = args.chart and args.chart.resolve()
    os.chdir(KERNELS.folder)
    os.environ["OMP_NUM_THREADS"] = "1"
    checking = [] if args.workloads else frontend.rows(wick, args.repeats)
    times = {
        name: time_workload(wick, name, args.repeats, not args.no_torchscript)
        for name in args.workloads or KERNELS.sizes
    }

    print(f"CPython {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print_table(("Work", "Wick", "Target"), *checking, *running_rows(times))
    engines = (WICK, LUAJIT, LUA, CPYTHON, TORCH)
    print_table(
        ("Milliseconds", *engines),
        *(
            (name, *(f"{row[e] * 1000:,.0f}" if e in row else "" for e in engines))
            for name, row in times.items()
        ),
    )
    if chart_file:
        speeds = {
            name: {engine: row[CPYTHON] / row[engine] for engine in (WICK, LUAJIT, LUA)}
            for name, row in times.items()
        }
        chart_file.write_text(chart.bars("Speed as a multiple of CPython's (dashed)", speeds))


if __name__ == "__main__":
    main()
