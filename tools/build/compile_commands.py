"""The flags with which Clang's tools read Wick's sources. As a program, writes them for editors.

Every file takes the same flags, so they are stated here and nothing has to be built first.
"""

import functools
import hashlib
import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = "x86_64-conda-linux-gnu"

# The folders whose headers are included as "wick/...": sources, the API, and generated files.
HEADER_ROOTS = [ROOT, ROOT / "api", ROOT / "api/c", ROOT / "torch", ROOT / "bazel-bin"]


@functools.cache
def environment(name: str) -> Path:
    """The folder of one of the pinned environments, which is installed if need be."""
    command = [str(ROOT / "tools/build/environment"), name]
    return Path(subprocess.check_output(command, text=True).strip())


def cache_folder(name: str) -> Path:
    folder = environment("lint").parents[1] / name
    folder.mkdir(exist_ok=True)
    return folder


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:32]


@functools.cache
def include_folder(header_root: Path) -> Path:
    """A folder in which `wick` links to `header_root`. Inside the checkout it would be a loop."""
    folder = cache_folder("include") / digest(str(header_root))
    if not folder.exists():
        folder.mkdir()
        (folder / "wick").symlink_to(header_root)
    return folder


def system_flags() -> list[str]:
    """The flags that are the same in every checkout."""
    tools = environment("tools")
    return [
        "-std=c++20",
        f"--target={TARGET}",
        f"--gcc-toolchain={tools}",
        f"--sysroot={tools / TARGET / 'sysroot'}",
        f"-isystem{environment('libraries') / 'include'}",
    ]


def needs_libtorch(source: Path) -> bool:
    return source.is_relative_to("backends/aten")


def flags(source: Path) -> list[str]:
    """All the flags for `source`, which is relative to the checkout's root, as the flags are."""
    result = [*system_flags(), "-iquote.", "-iquotebazel-bin"]
    result += [f"-I{include_folder(root)}" for root in HEADER_ROOTS]
    if needs_libtorch(source):
        include = environment("libtorch") / "include"
        result += [f"-isystem{include}", f"-isystem{include / 'torch/csrc/api/include'}"]
    return result


def main() -> None:
    list_sources = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cc"]
    sources = map(Path, subprocess.check_output(list_sources, cwd=ROOT, text=True).splitlines())
    has_libtorch = any(cache_folder("environments").glob("libtorch-*"))
    compiler = str(environment("lint") / "bin/clang")
    commands = [
        {
            "directory": str(ROOT),
            "file": str(source),
            "arguments": [compiler, *flags(source), "-c", str(source)],
        }
        for source in sources
        if has_libtorch or not needs_libtorch(source)
    ]
    (ROOT / "compile_commands.json").write_text(json.dumps(commands, indent=2) + "\n")


if __name__ == "__main__":
    main()
