"""Puts a script together: random declarations, and several programs that use them."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Collection

import classes
import functions
import known_faults
from kernels import kernel
from rules import grammar
from scope import LOCAL, Scope
from script_types import FLOAT, INT, NONE, make
from writer import Writer, indented

# The text of each file by its path, in the order in which they run. The last is the script.
Files = dict[str, str]
MAIN = "main.py"
PROGRAMS_IN_SCRIPT = 20
# How many programs CI runs.
SAMPLE = 3000

# The families that have no file in grammar/, since they only declare things.
DECLARING = [
    "classes",
    "enums",
    "mixed_enums",
    "mixins",
    "modules",
    "operators",
    "protocols",
    "records",
]
ALWAYS = frozenset({"core", "numbers", "containers"})
# How many scripts have a family, if not half. One `yield` in a `try` changes how a whole script
# is compiled, and each part of the library takes time to compile.
SHARES = {"exceptions": 0.8, "classes": 0.7, "kernels": 0.7, "cleanup": 0.2}
SHARES |= {"library": 0.25, "exact": 0.12, "binary": 0.25, "modules": 0.3}


def families() -> list[str]:
    return sorted({*grammar().families, *DECLARING})


def _declarations(w: Writer) -> list[str]:
    def named(write: Callable[[Writer, str], str], stem: str) -> Callable[[Writer], str]:
        return lambda w: write(w, w.fresh(stem))

    wanted: list[tuple[str, int, Callable[[Writer], str]]] = [
        ("core", 2, named(functions.global_variable, "g")),
        ("core", 3, named(functions.plain, "f")),
        ("core", 1, named(functions.recursive, "f")),
        ("generics", 1, named(functions.generic, "f")),
        ("generators", 2, named(functions.generator, "f")),
        ("enums", 1, classes.enumeration),
        ("records", 2, classes.record),
        ("classes", 1, lambda w: classes.Hierarchy(w).write()),
    ]
    writers = [write for f, count, write in wanted if f in w.families for _ in range(count)]
    w.random.shuffle(writers)
    return [write(w) for write in writers]


def _guarded(text: str) -> str:
    """Code may raise, and what follows it should still run."""
    return f"try:\n{indented(text)}\nexcept Exception as error:\n    print(type(error).__name__)"


def _program(w: Writer, name: str) -> str:
    scope, lines = w.function_scope(NONE)
    types = [INT, FLOAT, *(w.any_type() for _ in range(w.random.randint(2, 5)))]
    lines += [w.local(scope, type_, 0) for type_ in types]
    parts = [w.block(scope.copy(), 2) for _ in range(w.random.randint(1, 3))]
    if "kernels" in w.families and w.chance(0.4):
        *numbers, parts[0] = kernel(w, scope)
        lines += numbers
    lines += [_guarded(part) if w.chance(0.7) else part for part in parts]
    # What is not printed need not escape.
    shown = [v for v in scope.all() if w.chance(0.85 if v.use == LOCAL else 0.15)]
    return functions.define(name, [], None, "\n".join([*lines, w.show(shown)]))


def _with_definitions(w: Writer, imports: list[str], texts: list[str]) -> str:
    """A module that has these parts, and the fixed definitions that they mention."""
    definitions = grammar().definitions | {
        name: functions.define(name, [f"value: {type_}"], type_, "return value")
        for name, type_ in w.wideners.items()
    }
    for name in re.findall(
        r"\w+", " ".join(re.findall(r"from \S+ import (.*)", "\n".join(imports)))
    ):
        definitions.pop(name, None)
    needed: dict[str, str] = {}

    def require(text: str) -> None:
        for name in sorted(definitions.keys() & set(re.findall(r"\b[A-Za-z_]\w*", text))):
            definition = definitions.pop(name, None)
            if definition is not None:
                require(definition)
                needed[name] = definition

    require("\n".join(texts))
    return "\n".join(["from __future__ import annotations", *imports, *needed.values(), *texts, ""])


def _export(w: Writer, module: str, text: str) -> list[str]:
    """The imports by which later modules use this one."""
    alias = w.choose([module, w.fresh("module")])
    w.globals = [v if "." in v.text else v._replace(text=f"{alias}.{v.text}") for v in w.globals]
    names = re.findall(r"(?m)^(?:def|class) (?!as_)(\w+)", text)
    return [
        f"import {module}" + (f" as {alias}" if alias != module else ""),
        f"from {module} import {', '.join(names)}",
    ]


def script(seed: int, allowed: Collection[str] | None = None) -> Files:
    """Uses a random part of the allowed families, so that those are met more often."""
    source = random.Random(seed)
    chosen = {name for name in families() if source.random() < SHARES.get(name, 0.5)}
    chosen = chosen if allowed is None else chosen.intersection(allowed)
    w = Writer(source, known_faults.without_conflicts(ALWAYS | chosen))
    files: Files = {}
    imports: list[str] = []
    texts = _declarations(w)
    if "modules" in w.families:
        path = w.choose(["shared.py", "package/shared.py"])
        if "/" in path:
            files["package/__init__.py"] = "print('package')\n"
        files[path] = _with_definitions(w, [], [*texts, "print(__name__)"])
        imports = _export(w, path.removesuffix(".py").replace("/", "."), files[path])
        texts = [functions.global_variable(w, w.fresh("g")), functions.plain(w, w.fresh("f"))]
    names = [f"program{n}" for n in range(PROGRAMS_IN_SCRIPT)]
    texts += [_program(w, name) for name in names]
    texts += [_guarded(f"{name}()") for name in names]
    scope = Scope({}, frozenset({"nest"}), depth=1)
    for variable in w.globals:
        scope.add(variable)
    texts.append(_guarded("\n".join(w.statement(scope, make("top")) for _ in range(2))))
    files[MAIN] = _with_definitions(w, imports, [*texts, w.show(w.globals)])
    return files
