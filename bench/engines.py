"""The ways to run a script. Each engine makes one call of `main(size)` in a fresh process.

Wick's time is that of the whole process, with start-up, compiling and tearing down. A peer's time
is that of the call alone, so it includes what PyPy's JIT does during the call, but not the work of
mypyc or of TorchScript's compiler.
"""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import Run, run, self_timed

# It takes a script's path and a size.
Engine = Callable[[Path, int], Run]

NATIVE, INTERPRETER = "Wick native", "Wick interpreter"
CPYTHON, MYPYC, PYPY, TORCHSCRIPT = "CPython", "mypyc", "PyPy", "TorchScript"
LUAJIT, LUA = "luajit -joff", "Lua 5.4"

PYTHON_RUNNER = """
import importlib, sys, time
main, size = importlib.import_module(sys.argv[1]).main, int(sys.argv[2])
if sys.argv[3:] == ["script"]:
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


def wick(driver: Path, *options: str) -> Engine:
    return lambda script, size: run(driver, "run", *options, script, f"main({size})")


def python(interpreter: str, *arguments: str) -> Engine:
    command = (interpreter, "-B", "-c", PYTHON_RUNNER)
    return lambda script, size: self_timed(
        *command, script.stem, str(size), *arguments, cwd=script.parent
    )


def torchscript() -> Engine:
    """It is warmed up first, because it profiles a function's first calls and then optimises it."""
    return python(sys.executable, "script")


def lua(*command: str) -> Engine:
    """Runs the translation that is beside the script."""
    return lambda script, size: self_timed(
        *command, "-e", LUA_RUNNER.format(name=script.stem, size=size), cwd=script.parent
    )


@contextmanager
def mypyc(scripts: list[Path]) -> Iterator[Engine]:
    """Compiles the scripts with this Python's mypyc at -O3, in a temporary folder."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        copies = [Path(shutil.copy(script, folder)) for script in scripts]
        compiler = (
            "env",
            "MYPYC_OPT_LEVEL=3",
            "MYPYC_DEBUG_LEVEL=0",
            sys.executable,
            "-m",
            "mypyc",
        )
        run(*compiler, *(copy.name for copy in copies), cwd=folder)
        # With the sources gone, an import can find nothing but the compiled module.
        for copy in copies:
            copy.unlink()
        cpython = python(sys.executable)
        yield lambda script, size: cpython(folder / script.name, size)
