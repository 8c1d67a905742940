"""Writes random, well-typed programs that end, and mean the same in Wick and in CPython."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

INT, FLOAT, BOOL, STR = "int", "float", "bool", "str"
MAYBE, INTS, WORDS = "Optional[int]", "List[int]", "List[str]"
TABLE, PAIR, BOX = "Dict[str, int]", "Tuple[int, str]", "Box"
REALS = "List[float]"

PRELUDE = """\
from typing import Callable, Dict, List, Optional, Tuple

class Box:
    def __init__(self, n: int, text: str):
        self.n = n
        self.text = text
        self.weight: float = n
        self.items = [n]
        self.other: Optional[Box] = None
    def size(self) -> int:
        return len(self.text)
    def bump(self, by: int) -> int:
        self.n = (self.n + by) % 97
        self.items = self.items[-2:] + [self.n]
        self.text = self.text[1:] + str(self.n % 10)
        return self.n
    def __repr__(self) -> str:
        return f"<{self.n} {self.weight} {self.text} {self.items} {self.other is None}>"

class Crate(Box):
    def size(self) -> int:
        return super().size() + len(self.items)

class Guard:
    def __init__(self, log: List[int]):
        self.log = log
    def __enter__(self) -> int:
        return len(self.log)
    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.log.append(int(kind is None))

def note(log: List[int], n: int) -> int:
    log.append(n % 100)
    return n

def as_int(n: int) -> int:
    return n

def as_float(x: float) -> float:
    return x

def pick(flag: bool, a: str, b: str) -> str:
    return a if flag else b

def twice(f: Callable[[int], int], n: int) -> int:
    return f(f(n) % 50)
"""

# In a template, `{TYPE}` stands for an expression and `{=TYPE}` for a variable.
FIELDS = {
    "i": INT, "f": FLOAT, "b": BOOL, "s": STR, "o": MAYBE,
    "l": INTS, "w": WORDS, "d": TABLE, "p": PAIR, "x": BOX, "r": REALS,
}  # fmt: skip

LITERALS = {
    INT: ["0", "1", "2", "3", "7", "(-1)", "(-5)", "40"],
    FLOAT: ["0.0", "0.5", "(-2.25)", "3.0", "1e-3"],
    BOOL: ["True", "False"],
    STR: ["''", "'a'", "'ab'", "'b a'", "'Zé'", "'12'"],
    MAYBE: ["dict(a=1).get('a')", "dict(a=1).get('b')"],
    INTS: ["[1]", "[3, 1, 2]", "[0, -4, 0, 9]"],
    REALS: ["[0.5]", "[as_float(2), 1.5]"],
    WORDS: ["['a']", "['b', '', 'ab']"],
    TABLE: ["dict(a=1)", "dict(ab=2, a=0)"],
    PAIR: ["(1, 'a')", "(0, '')"],
    BOX: ["Box(1, 'box')", "Crate(2, 'c')"],
}

# Numbers that are not plain: each is passed through a function, which declares a wider type for it.
RARE_INTS = ["True", "False", "2**47", "2**53 + 1", "2**63 - 1", "-(2**63)", "2**64", "-(10**30)"]
LITERALS[INT] += [f"as_int({n})" for n in RARE_INTS]
LITERALS[FLOAT] += [f"as_float({n})" for n in ["0", "3", "-7", *RARE_INTS]]

EXPRESSIONS = {
    INT: [
        "({i} + {i})", "({i} - {i})", "({i} * {i})", "({i} // {i})", "({i} % {i})",
        "({i} // 3)", "({i} % 8)", "({i} & {i})", "({i} ^ {i})", "({i} >> 1)", "(-{i})",
        "abs({i})", "min({i}, {i})", "max({l})", "len({s})", "len({l})", "len({d})", "sum({l})",
        "{l}[{i} % 3]", "{l}[-1]", "{d}[{s}]", "{d}.get({s}, {i})", "{p}[0]", "{x}.n",
        "{x}.size()", "{x}.bump({i})", "({o} or {i})", "({i} if {b} else {i})", "int({b})",
        "({i} and {i})", "note(log, {i})", "{s}.find({s})", "{=l}.pop()", "{x}.items[0]",
        "({i} | {i})", "({i} << {i} % 70)", "({i} ** 3)", "as_int({b})", "int({f})", "round({f})",
        "twice(lambda k: k + {=i}, {i})", "sum(k * 2 for k in {l}[:] if k != {=i})",
    ],
    FLOAT: [
        "({f} + {f})", "({f} - {i})", "({f} * 0.5)", "({i} / {i})", "({f} % 3.0)", "float({i})",
        "abs({f})", "max({f}, {f})", "({f} if {b} else {f})", "as_float({i})", "({f} * {f})",
        "({f} / {f})", "({f} // {f})", "({f} + 1)", "(-{f})", "float({f})", "min({r})", "sum({r})",
        "{r}[0]", "{x}.weight",
    ],
    BOOL: [
        "({i} < {i})", "({i} == {i})", "({i} <= {i} < {i})", "({f} > {i})", "({s} < {s})",
        "({s} == {s})", "({b} and {b})", "({b} or {b})", "(not {b})", "(not {l})", "({i} in {l})",
        "({s} in {d})", "({s} in {s})", "({o} is None)", "({o} == {i})", "({p} < {p})",
        "({l} == {l})", "isinstance({x}, Crate)", "({=x} is {=x})", "any(k > 2 for k in {l})",
        "({=x}.other is not None)", "({f} == {f})", "({f} <= {f})", "({f} in {r})",
        "isinstance({f}, int)", "isinstance({i}, bool)", "(type({f}) is float)",
    ],
    STR: [
        "({s} + {s})", "str({i})", "{s}[{i}:]", "str({f})", "{s}[::-1]", "{s}[0]", "{s}.upper()",
        "{p}[1]", "{x}.text", "{w}[-1]", "'-'.join({w})", "f'{{{=i}:3}}|{{{=s}}}'",
        "pick({b}, {s}, {s})", "({s} or {s})", "({s} * ({i} % 3))", "repr({o})",
    ],
    MAYBE: ["{d}.get({s})", "({i} if {b} else None)", "({o} if {b} else {o})"],
    INTS: [
        "[{i}, {i}]", "({l} + {l})", "{l}[1:]", "sorted({l})", "{x}.items", "list({d}.values())",
        "[k + {=i} for k in {l} if k % 2]", "sorted({l}, key=lambda k: -k % 3)",
        "[j * k for j, k in enumerate({l})]", "list(range({i} % 5))",
    ],
    REALS: ["[{f}, {f}]", "sorted({r})", "({r} + {r})", "[as_float(k) for k in {l}]"],
    WORDS: ["[{s}, {s}]", "{s}.split()", "sorted({d})", "[str(k) for k in {l}]", "({w} + {w})"],
    TABLE: ["{{{s}: {i}, {s}: {i}}}", "dict(zip({w}, {l}))", "{d}.copy()"],
    PAIR: ["({i}, {s})", "({p} if {b} else {p})", "max({p}, {p})"],
    BOX: ["Box({i}, {s})", "Crate({i}, {s})", "({x} if {b} else {x})", "({x}.other or {x})"],
}  # fmt: skip

# What is stored is cut down first, so that nothing fills the memory.
BOUNDED = {
    INT: "max(min({}, 10**40), -(10**40))", FLOAT: "max(min({}, 1e40), -1e40)", STR: "{}[:8]",
    INTS: "{}[:6]", WORDS: "{}[:4]", REALS: "{}[:4]",
}  # fmt: skip

SIMPLE_STATEMENTS = [
    "{=l}.append({i} % 50)", "{=l}[0] = {i} % 50", "{=l}[-1] += 1", "{=l}.reverse()",
    "{=d}[{s}[:2]] = {i} % 50", "{=d}.pop({s}, 0)", "{=x}.n = {i} % 50", "{=x}.text = {s}[:4]",
    "{=x}.other = {x}", "{=x}.other = None", "{=x}.items = {l}[:3]", "{=s} += {s}[:1]",
    "{=x}.weight = {=f}", "{=r}[0] = {=f}", "{=l}[0] = {=i}", "{=d}[{s}[:2]] = {=i}",
    "{=i} += {i} % 7", "{=w}.append({s}[:3])", "log.append({i} % 100)",
    "{=i}, {=s} = {i} % 9, {s}[:3]", "{=l}, {=l} = {=l}, {=l}", "{=s}, {=s} = {=s}, {=s}",
    "{=i}, {=i}, {=i} = {=i}, {=i}, {=i}", "assert {b} or {b} or {b}",
]  # fmt: skip

CAUGHT = ["ZeroDivisionError", "LookupError", "(KeyError, ValueError)", "Exception"]


@dataclass(frozen=True)
class Place:
    """Where a statement stands."""

    depth: int = 0
    in_loop: bool = False
    in_finally: bool = False


class Program:
    """One function, `name(log)`, which notes what it does in `log` and returns a str."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.variables = {
            type_: [f"{letter}{n}" for n in range(3 if type_ == INT else 2)]
            for letter, type_ in FIELDS.items()
        }
        self.helpers = 0

    def function(self, name: str) -> str:
        lines = [
            f"{variable}: {type_} = {self.random.choice(LITERALS[type_])}"
            for type_, names in self.variables.items()
            for variable in names
        ]
        for _ in range(self.random.randint(3, 6)):
            # Most of these raise sooner or later, and the rest should still run.
            lines += ["try:", *self.block(Place()), "except Exception as error:"]
            lines += ["    log.append(len(type(error).__name__))"]
        lines.append(self.result())
        return "\n".join([f"def {name}(log: List[int]) -> str:", *indented(lines), ""])

    def result(self) -> str:
        names = [name for names in self.variables.values() for name in names]
        return f"return repr(({', '.join(names)}))"

    def fill(self, template: str, depth: int = 2) -> str:
        out, at = "", 0
        while at < len(template):
            if template.startswith(("{{", "}}"), at):
                out, at = out + template[at], at + 2
            elif template[at] == "{":
                end = template.index("}", at)
                field = template[at + 1 : end]
                type_ = FIELDS[field[-1]]
                out += self.variable(type_) if field[0] == "=" else self.expression(type_, depth)
                at = end + 1
            else:
                out, at = out + template[at], at + 1
        return out

    def variable(self, type_: str) -> str:
        return self.random.choice(self.variables[type_])

    def expression(self, type_: str, depth: int) -> str:
        chance = self.random.random()
        if depth > 0 and chance < 0.6:
            return self.fill(self.random.choice(EXPRESSIONS[type_]), depth - 1)
        return self.variable(type_) if chance < 0.9 else self.random.choice(LITERALS[type_])

    def block(self, place: Place) -> list[str]:
        inner = replace(place, depth=place.depth + 1)
        lines = [line for _ in range(self.random.randint(1, 3)) for line in self.statement(inner)]
        return indented(lines)

    def statement(self, place: Place) -> list[str]:
        compound: list[Callable[[Place], list[str]]] = [
            self.branch, self.loop, self.attempt, self.jump, self.narrowing, self.closure,
        ]  # fmt: skip
        chance = self.random.random()
        if chance < 0.45 and place.depth < 4:
            return self.random.choice(compound)(place)
        if chance < 0.7:
            return [self.fill(self.random.choice(SIMPLE_STATEMENTS))]
        type_ = self.random.choice(list(self.variables))
        value = BOUNDED.get(type_, "{}").format(self.expression(type_, 3))
        return [f"{self.variable(type_)} = {value}"]

    def branch(self, place: Place) -> list[str]:
        lines = [self.fill("if {b}:"), *self.block(place)]
        for _ in range(self.random.randint(0, 2)):
            lines += [self.fill("elif {b}:"), *self.block(place)]
        return lines + self.maybe("else:", place)

    def maybe(self, header: str, place: Place) -> list[str]:
        return [header, *self.block(place)] if self.random.random() < 0.4 else []

    def loop(self, place: Place) -> list[str]:
        body = self.block(replace(place, in_loop=True))
        fuel = f"fuel{place.depth}"
        headers = [
            ["for {=i} in range({i} % 4):"],
            ["for {=i} in range(5, {i} % 3, -2):"],
            ["for {=i} in {l}[:3]:"],
            ["for {=s} in {s}[:3]:"],
            ["for {=i}, {=s} in enumerate({w}[:3]):"],
            [f"{fuel} = 3", f"while {fuel} > 0 and {{b}}:", f"    {fuel} -= 1"],
        ]
        header = [self.fill(line) for line in self.random.choice(headers)]
        return header + body + self.maybe("else:", place)

    def attempt(self, place: Place) -> list[str]:
        if self.random.random() < 0.25:
            return [self.fill("with Guard(log) as {=i}:"), *self.block(place)]
        lines = ["try:", *self.block(place)]
        is_caught = self.random.random() < 0.7
        if is_caught:
            lines += [f"except {self.random.choice(CAUGHT)}:", *self.block(place)]
            lines += self.maybe("else:", place)
        if not is_caught or self.random.random() < 0.3:
            lines += ["finally:", *self.block(replace(place, in_finally=True))]
        return lines

    def jump(self, place: Place) -> list[str]:
        jumps = ["raise ValueError('x')", "raise KeyError(1)"]
        if not place.in_finally:
            jumps += [self.result(), *["break", "continue"] * 3 * place.in_loop]
        return [self.fill("if {b}:"), "    " + self.random.choice(jumps)]

    def narrowing(self, place: Place) -> list[str]:
        maybe, box = self.variable(MAYBE), self.variable(BOX)
        test, use = self.random.choice(
            [
                (f"{maybe} is not None and {{b}}", f"{{=i}} = {maybe} % 9"),
                (f"not ({maybe} is None or {maybe} > {{i}})", f"{{=i}} = {maybe} % 5"),
                (f"{box}.other is not None", f"{{=x}} = {box}.other"),
            ]
        )
        return [self.fill(f"if {test}:"), self.fill(f"    {use}"), *self.block(place)]

    def closure(self, place: Place) -> list[str]:
        self.helpers += 1
        name, shared = f"helper{self.helpers}", self.variable(STR)
        body = [f"nonlocal {shared}", shared + self.fill(" = {s}[:5]"), self.fill("return k + {i}")]
        call = self.fill(self.random.choice([f"{name}({{i}})", f"twice({name}, {{i}})"]))
        return [f"def {name}(k: int) -> int:", *indented(body), f"log.append({call} % 100)"]


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]


def script(seeds: range) -> str:
    """The programs of these seeds. Running it prints a line for each."""
    functions = [Program(seed).function(f"program{seed}") for seed in seeds]
    names = ", ".join(f"({seed}, program{seed})" for seed in seeds)
    driver = (
        f"for seed, program in [{names}]:\n"
        "    log: List[int] = []\n"
        "    print(seed, program(log), log)\n"
    )
    return "\n".join([PRELUDE, *functions, driver])
