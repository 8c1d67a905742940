"""Times Wick beside PyTorch, CPython, Lua and LuaJIT, and prints the tables of docs/performance.md.

Run it with a Python that has PyTorch. lua5.4, luajit and GNU time must be on PATH.
"""

import argparse
import os
import platform
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import chart

ROOT = Path(__file__).resolve().parent.parent
WORKLOADS = ROOT / "bench/workloads"
CORPUS_LINES = 60_000
WICK, LUAJIT, LUA, CPYTHON, TORCH = "Wick", "luajit -joff", "Lua 5.4", "CPython", "TorchScript"

# The argument of each workload's main(), which takes CPython about a second.
SIZES = {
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
}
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
TORCH_COMPILER = """
import os, sys, time, torch
text = open(sys.argv[1]).read()
torch.jit.CompilationUnit("def warm_up(x: Tensor): return x + 1" + os.linesep)
start = time.process_time()
unit = torch.jit.CompilationUnit(text)
print(time.process_time() - start)
"""


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float  # of the processor


def run(*command: str | Path) -> Run:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=WORKLOADS, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        sys.exit(f"error: {command[0]} failed:\n{done.stderr}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Run(done.stdout.strip(), seconds)


def self_timed(*command: str | Path) -> Run:
    output, seconds = run(*command).output.split()
    return Run(output, float(seconds))


def peak_mebibytes(*command: str | Path) -> float:
    # A child of this process would inherit this process's peak.
    return (
        int(run("time", "--format=%M", "--output=/dev/stdout", *command).output.split()[-1]) / 1024
    )


def wall_seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def time_workload(wick: Path, name: str, repeats: int, with_torch: bool) -> dict[str, float]:
    size = SIZES[name]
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


def frontend_rows(wick: Path, generator: Path, repeats: int) -> list[tuple[str, ...]]:
    with tempfile.TemporaryDirectory() as folder:
        corpus, tiny = Path(folder, "corpus.py"), Path(folder, "tiny.py")
        corpus.write_text(run(generator, str(CORPUS_LINES)).output + "\n")
        tiny.write_text("def f(x: int) -> int:\n    return x + 1\n")
        check, start = (wick, "check", corpus), (wick, "run", tiny, "f(1)")
        ours = min(run(*check).seconds for _ in range(3 * repeats))
        theirs = min(
            float(run(sys.executable, "-c", TORCH_COMPILER, corpus).output) for _ in range(repeats)
        )
        start_up = statistics.median(wall_seconds(*start) for _ in range(21))
        return [
            (
                f"`wick check`, {CORPUS_LINES:,} lines",
                f"{theirs / ours:.0f} times PyTorch ({CORPUS_LINES / ours:,.0f} lines/s"
                f" against {CORPUS_LINES / theirs:,.0f})",
                "50 times",
            ),
            ("Peak memory for that", f"{peak_mebibytes(*check):.0f} MiB", "under 60 MiB"),
            (
                "Start, compile and run two lines",
                f"{start_up * 1000:.1f} ms, {peak_mebibytes(*start):.0f} MiB",
                "under 10 ms and 15 MiB",
            ),
        ]


def running_rows(times: dict[str, dict[str, float]]) -> list[tuple[str, ...]]:
    targets = {CPYTHON: "3 times", TORCH: "10 times", LUA: "", LUAJIT: "1.2 times"}
    rows: list[tuple[str, ...]] = [
        (f"Running, against {engine}", f"{statistics.geometric_mean(ratios):.2f} times", target)
        for engine, target in targets.items()
        if (ratios := speed_ups(times, engine))
    ]
    least = min(speed_ups(times, CPYTHON))
    return [*rows, ("The least gain over CPython", f"{least:.2f} times", "1 time")]


def build(*targets: str) -> list[Path]:
    bazel, options = ROOT / "tools/bazel", ("--compilation_mode=opt",)
    subprocess.run([bazel, "build", *options, *targets], cwd=ROOT, check=True)
    return [ROOT / "bazel-bin" / target[2:].replace(":", "/") for target in targets]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("workloads", nargs="*", metavar="WORKLOAD", help="time only these, and not the frontend")
    add("--repeats", type=int, default=3, help="keep the best of this many runs (default 3)")
    add("--chart", type=Path, metavar="SVG", help="also draw the workloads' speeds")
    add("--no-torchscript", action="store_true", help="don't run the workloads in TorchScript")
    args = parser.parse_args()
    if unknown := [name for name in args.workloads if name not in SIZES]:
        parser.error(f"no workload is called {unknown[0]}; there are {', '.join(SIZES)}")
    if missing := [name for name in ("lua5.4", "luajit", "time") if not shutil.which(name)]:
        parser.error(f"please install {' and '.join(missing)}")

    wick, generator = build("//tools:wick", "//bench:generate_corpus")
    os.environ["OMP_NUM_THREADS"] = "1"
    frontend = [] if args.workloads else frontend_rows(wick, generator, args.repeats)
    times = {
        name: time_workload(wick, name, args.repeats, not args.no_torchscript)
        for name in args.workloads or SIZES
    }

    print(f"CPython {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print_table(("Work", "Wick", "Target"), *frontend, *running_rows(times))
    engines = (WICK, LUAJIT, LUA, CPYTHON, TORCH)
    print_table(
        ("Milliseconds", *engines),
        *(
            (name, *(f"{row[e] * 1000:,.0f}" if e in row else "" for e in engines))
            for name, row in times.items()
        ),
    )
    if args.chart:
        speeds = {
            name: {engine: row[CPYTHON] / row[engine] for engine in (WICK, LUAJIT, LUA)}
            for name, row in times.items()
        }
        args.chart.write_text(chart.bars("Speed as a multiple of CPython's (dashed)", speeds))


if __name__ == "__main__":
    main()
