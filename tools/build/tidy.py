"""Runs clang-tidy on the given .cc files in parallel, skipping those that have passed before.

The files of a folder are checked as one unit, and its tests as another, so that their headers are
read once. A pass is remembered by the text of the files and of Wick's headers that they reach, so
it holds in any checkout. Run this from the checkout's root.
"""

import functools
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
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
HEADER_LINE = re.compile(r'#include (<.*>|".*\.h(pp)?")')
MAIN = re.compile(r"^int main\(", re.MULTILINE)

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


def pass_marker(unit: list[Path]) -> Path:
    """The file that exists if `unit` has passed with all its inputs as they are now."""
    inputs = [ROOT / ".clang-tidy", *(ROOT / source for source in unit)]
    for path in inputs:  # The list grows as we go.
        inputs += [header for header in included_by(path) if header not in inputs]
    return cache_folder("tidy") / digest(toolchain(), *map(str, unit), *map(read, inputs))


def precompiled_header() -> Path:
    result = cache_folder("tidy") / (digest(toolchain(), *PRECOMPILED) + ".pch")
    if not result.exists():
        header = result.with_suffix(".h")
        header.write_text("".join(f'#include "{name}"\n' for name in PRECOMPILED))
        command = [str(environment("lint") / "bin/clang"), "--no-default-config", *system_flags()]
        command += ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"]
        subprocess.run([*command, "-xc++-header", header, "-o", result], check=True)
    return result


def into_units(sources: list[Path]) -> list[list[Path]]:
    """Groups the files, the largest unit first. One that defines `main` stays alone."""
    units = defaultdict(list)
    for source in sorted(sources):
        owner = source if MAIN.search(read(source)) else source.parent
        units[owner, source.stem.endswith("_test")].append(source)
    return sorted(units.values(), key=lambda unit: -sum(len(read(source)) for source in unit))


def concatenate(unit: list[Path]) -> tuple[str, list[str]]:
    """The text of the files, and where each line of it comes from.

    Including them would not do, because some checks look only at the main file.
    """
    text, origins = "", []
    included: set[str] = set()
    for source in unit:
        lines = read(source).split("\n")
        text += "".join("\n" if line in included else line + "\n" for line in lines)
        origins += [f"{source}:{number + 1}" for number in range(len(lines))]
        included.update(filter(HEADER_LINE.match, lines))
    return text, origins


def findings(unit: list[Path], arguments: list[str]) -> str:
    """What clang-tidy reports of `unit`, which is nothing if it passes."""
    text, origins = concatenate(unit)
    with tempfile.NamedTemporaryFile("w", suffix=".cc") as merged:
        merged.write(text)
        merged.flush()
        command = [str(environment("lint") / "bin/clang-tidy"), "--quiet"]
        command += ["--config-file=.clang-tidy", merged.name, "--", *arguments]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode == 0:
        return ""
    report = run.stdout + run.stderr or f"clang-tidy failed on {unit[0]}\n"
    report = re.sub(re.escape(merged.name) + r":(\d+)", lambda at: origins[int(at[1]) - 1], report)
    for root in HEADER_ROOTS:
        report = report.replace(str(include_folder(root) / "wick"), str(root))
    return report.replace(f"{ROOT}/", "")


def tidy(unit: list[Path], arguments: list[str]) -> bool:
    report = findings(unit, arguments)
    if "[clang-diagnostic-error]" in report and len(unit) > 1:
        # Files that the build keeps apart may use the same private name.
        report = "".join(findings([source], arguments) for source in unit)
    if report:
        print(report, end="", flush=True)
    else:
        pass_marker(unit).touch()
    return not report


def main() -> int:
    units = into_units([Path(argument) for argument in sys.argv[1:]])
    units = [unit for unit in units if not pass_marker(unit).exists()]
    if not units:
        return 0
    use_header = ["-include-pch", str(precompiled_header())]
    arguments = [flags(unit[0]) + use_header for unit in units]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(tidy, units, arguments))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
