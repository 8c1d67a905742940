"""Runs clang-tidy on the given .cc files in parallel, skipping those that have passed before.

A pass is remembered by the text of the file and of Wick's headers that it reaches, so it holds in
any checkout. Run this from the checkout's root.
"""

import functools
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_commands import (
    HEADER_ROOTS,
    ROOT,
    cache_folder,
    digest,
    environment,
    flags,
    include_folder,
    system_flags,
)

INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)

# Parsing these takes longer than checking a typical file, so they are parsed once.
PRECOMPILED = """
    absl/container/flat_hash_map.h absl/container/flat_hash_set.h absl/status/statusor.h
    absl/strings/str_cat.h absl/strings/str_join.h fmt/format.h gmock/gmock.h
""".split()


@functools.cache
def read(path: Path) -> str:
    return path.read_text(errors="backslashreplace")


@functools.cache
def included_by(path: Path) -> list[Path]:
    """Wick's own files among those that `path` includes directly."""
    candidates = []
    for name in INCLUDE.findall(read(path)):
        candidates.append(path.parent / name)
        candidates += [root / name.removeprefix("wick/") for root in HEADER_ROOTS]
    return [candidate.resolve() for candidate in candidates if candidate.is_file()]


def toolchain() -> str:
    """Changes whenever a pinned version does."""
    return digest(str(environment("lint")), *system_flags())


def pass_marker(source: Path) -> Path:
    """The file that exists if `source` has passed with all its inputs as they are now."""
    inputs = [ROOT / ".clang-tidy", ROOT / source]
    for path in inputs:  # The list grows as we go.
        inputs += [header for header in included_by(path) if header not in inputs]
    return cache_folder("tidy") / digest(toolchain(), str(source), *map(read, inputs))


def precompiled_header() -> Path:
    result = cache_folder("tidy") / (digest(toolchain(), *PRECOMPILED) + ".pch")
    if not result.exists():
        header = result.with_suffix(".h")
        header.write_text("".join(f'#include "{name}"\n' for name in PRECOMPILED))
        command = [str(environment("lint") / "bin/clang"), "--no-default-config", *system_flags()]
        command += ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"]
        subprocess.run([*command, "-xc++-header", header, "-o", result], check=True)
    return result


def tidy(source: Path, arguments: list[str]) -> bool:
    command = [str(environment("lint") / "bin/clang-tidy"), "--quiet", str(source), "--"]
    run = subprocess.run(command + arguments, capture_output=True, text=True, errors="replace")
    if run.returncode == 0:
        pass_marker(source).touch()
        return True
    report = run.stdout + run.stderr
    for root in HEADER_ROOTS:
        report = report.replace(str(include_folder(root) / "wick"), str(root))
    print(report.replace(f"{ROOT}/", ""), end="", flush=True)
    return False


def main() -> int:
    sources = [source for source in map(Path, sys.argv[1:]) if not pass_marker(source).exists()]
    if not sources:
        return 0
    use_header = ["-include-pch", str(precompiled_header())]
    arguments = [flags(source) + use_header for source in sources]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(tidy, sources, arguments))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
