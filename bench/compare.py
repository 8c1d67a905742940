"""Times Wick beside its peers, and prints the tables of docs/performance.md.

Run it on an idle machine, with a Python that has PyTorch, torchvision, mypy and setuptools.
pypy3, luajit, lua5.4, GNU time and a C compiler must be on PATH.

The realistic programs in bench/programs/ run unchanged in Wick, with native code and without, and
in mypyc, PyPy and CPython. The kernels in bench/workloads/ run in Wick and CPython, and their
translations in Lua and in LuaJIT's interpreter. The command fails unless all results agree.

Each run is one call of `main(size)` in a fresh process. Times are the processor's: of the whole
process for Wick, and of the call alone for its peers. The engines take turns, and each one's best
time is kept. Means are geometric.
"""

import argparse
import importlib.metadata
import importlib.util
import os
import platform
import shutil
import sys
from pathlib import Path

import chart
import engines
import tables
import tensors
from checkout import build
from engines import CPYTHON, INTERPRETER, LUA, LUAJIT, MYPYC, NATIVE, PYPY, TORCHSCRIPT, Engine
from processes import run
from suites import KERNELS, NOT_TORCHSCRIPT, PROGRAMS
from timing import Times, rounds, time_script

import frontend

FRONTEND = "frontend"
# What can be measured alone.
PARTS = {"programs": [*PROGRAMS.sizes], "kernels": [*KERNELS.sizes], FRONTEND: [FRONTEND]}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help=f"measure only {', '.join(PARTS)} or one script")
    add("--repeats", type=int, default=3, metavar="N", help="keep the best of N runs (default 3)")
    add("--chart", type=Path, metavar="SVG", help="also draw the realistic programs' speeds")
    add("--wick", type=Path, metavar="PATH", help="use this optimised driver, and don't build one")
    add("--aten", action="store_true", help="also time tensor operations, which needs libtorch")
    add("--aten-timer", type=Path, metavar="PATH", help="the same, with this //backends/aten:timer")
    add("--torchscript", action="store_true", help="also run each kernel once in TorchScript")
    args = parser.parse_args()

    known = [name for names in PARTS.values() for name in names]
    chosen = [name for part in args.names or PARTS for name in PARTS.get(part, [part])]
    if unknown := [name for name in chosen if name not in known]:
        choices = ", ".join(dict.fromkeys([*PARTS, *known]))
        parser.error(f"nothing is called {unknown[0]}; there are {choices}")
    args.programs = [name for name in PROGRAMS.sizes if name in chosen]
    args.kernels = [name for name in KERNELS.sizes if name in chosen]
    args.frontend = FRONTEND in chosen

    if args.repeats < 1:
        parser.error("--repeats must be at least 1")
    if args.chart and not args.programs:
        parser.error("--chart draws the realistic programs, and none is chosen")
    if args.chart and not args.chart.parent.is_dir():
        parser.error(f"there is no folder {args.chart.parent}")
    for path in filter(None, (args.wick, args.aten_timer)):
        if not shutil.which(path.absolute()):
            parser.error(f"{path} is not a program")
    if missing := missing_tools(args):
        parser.error(f"please install {', '.join(missing)}")
    return args


def missing_tools(args: argparse.Namespace) -> list[str]:
    aten = args.aten or args.aten_timer
    commands = {"pypy3": args.programs, "luajit": args.kernels, "lua5.4": args.kernels}
    commands["time"] = args.frontend
    modules = {"mypyc": args.programs, "setuptools": args.programs}
    modules["torchvision"] = args.frontend or aten
    modules["torch"] = args.frontend or args.torchscript or aten
    return [
        *(name for name, needed in commands.items() if needed and not shutil.which(name)),
        *(
            name
            for name, needed in modules.items()
            if needed and not importlib.util.find_spec(name)
        ),
    ]


def time_programs(wick: dict[str, Engine], names: list[str], repeats: int) -> Times:
    print("Compiling with mypyc", file=sys.stderr)
    with engines.mypyc([PROGRAMS.path(name) for name in names]) as mypyc:
        peers = {
            MYPYC: mypyc,
            PYPY: engines.python("pypy3"),
            CPYTHON: engines.python(sys.executable),
        }
        return {name: time_script(PROGRAMS, name, rounds(wick | peers, repeats)) for name in names}


def time_kernels(wick: dict[str, Engine], names: list[str], repeats: int, torch: bool) -> Times:
    peers = {
        LUAJIT: engines.lua("luajit", "-joff"),
        LUA: engines.lua("lua5.4"),
        CPYTHON: engines.python(sys.executable),
    }
    times = {}
    for name in names:
        turns = rounds(wick | peers, repeats)
        if torch and name not in NOT_TORCHSCRIPT:
            turns.append((TORCHSCRIPT, engines.torchscript()))
        times[name] = time_script(KERNELS, name, turns)
    return times


def draw(times: Times) -> str:
    shown = (NATIVE, INTERPRETER, MYPYC, PYPY)
    speeds = {
        name: {engine: row[CPYTHON] / row[engine] for engine in shown}
        for name, row in times.items()
    }
    speeds["Geometric mean"] = {
        engine: tables.mean_speed_up(times, engine, CPYTHON) for engine in shown
    }
    return chart.bars("Speed as a multiple of CPython's (dashed)", speeds)


def describe_setting(with_programs: bool) -> str:
    facts = [f"CPython {platform.python_version()}"]
    if with_programs:
        pypy = run("pypy3", "-c", "import sys; print(*sys.pypy_version_info[:3], sep='.')").output
        facts += [f"mypyc {importlib.metadata.version('mypy')}", f"PyPy {pypy}"]
    return ", ".join([*facts, platform.machine(), f"{os.cpu_count()} cores"])


def main() -> None:
    args = parse_arguments()
    driver = args.wick.absolute() if args.wick else build("//tools:wick")
    timer = args.aten_timer or (build("//backends/aten:timer") if args.aten else None)
    wick = {NATIVE: engines.wick(driver), INTERPRETER: engines.wick(driver, "--no-native")}
    os.environ["OMP_NUM_THREADS"] = "1"

    summary: list[tables.Row] = [("Work", "Wick", "Target")]
    details = []
    if args.programs:
        programs = time_programs(wick, args.programs, args.repeats)
        summary += tables.program_targets(programs)
        details.append(tables.milliseconds("Programs", programs))
        if args.chart:
            args.chart.write_text(draw(programs))
    if args.kernels:
        kernels = time_kernels(wick, args.kernels, args.repeats, args.torchscript)
        summary += tables.kernel_targets(kernels)
        details.append(tables.milliseconds("Kernels", kernels))
    if args.frontend:
        print("Timing the frontend", file=sys.stderr)
        summary += frontend.rows(driver, args.repeats)
    if timer or not args.names:
        summary.append(tensors.row(timer and timer.absolute()))
    setting = describe_setting(bool(args.programs))
    print(setting, *map(tables.markdown, [summary, *details]), sep="\n\n")


if __name__ == "__main__":
    main()
