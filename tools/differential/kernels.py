"""Writes long loops over many live numbers, which turn rare or overflow on the way."""

from __future__ import annotations

from scope import FIXED, LOCAL, Scope
from script_types import FLOAT, INT, STATEMENT, make
from writer import Writer, indented

STEP, UPSET = make("step"), make("upset")
HEADERS = [
    "for {i} in range({n}):",
    "for {i} in range({n}):",
    "for {i} in range({n}, 0, -1):",
    "for {i} in range(-3, 2 * {n}, 2):",
    "for {i} in range(as_int({n})):",
    "{i} = 0\nwhile {i} < {n}:\n    {i} += 1",
    "{i} = {n}\nwhile True:\n    {i} -= 1\n    if {i} < 0:\n        break",
]


def kernel(w: Writer, scope: Scope) -> list[str]:
    """Declares the numbers in `scope`, and runs one loop over them."""
    lines = []
    for type_ in [INT, FLOAT]:
        for _ in range(w.choose([1, 2, 3, 5, 9, 17])):
            name = w.fresh("n" if type_ is INT else "x")
            lines.append(w.fill(f"{name}: {type_} = `start[{type_}]`", scope, 0))
            w.declare(scope, name, type_, LOCAL)
    turns = w.choose([3, 8, 8, 20, 20, 70]) if w.chance(0.98) else 1200
    counter, inner = w.fresh("i"), scope.copy()
    w.declare(inner, counter, INT, FIXED)
    inner.repeats, inner.depth = turns, 2
    inner.abilities |= {"break"}
    steps = []
    for _ in range(w.random.randint(2, 10 if turns < 100 else 4)):
        if w.chance(0.12):
            upset = indented(w.statement(inner, UPSET))
            steps.append(f"if {counter} == {w.random.randrange(turns)}:\n{upset}")
        steps.append(w.statement(inner, STATEMENT if turns < 100 and w.chance(0.12) else STEP))
    body = "\n".join(steps)
    if "exceptions" in w.families and w.chance(0.4):
        handler = w.statement(scope, UPSET)
        body = f"try:\n{indented(body)}\nexcept Exception:\n{indented(handler)}"
    w.widener(INT)
    return [*lines, w.choose(HEADERS).format(i=counter, n=turns) + "\n" + indented(body)]
