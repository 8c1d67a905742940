"""Reads the grammar of generated code. README.md describes its notation."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from script_types import STATEMENT, Bindings, Type, make, match, parse

FOLDER = Path(__file__).parent / "grammar"
BLOCKS = {"block", "loop", "guarded"}
# A loop's body is guessed to run this often.
TURNS = 4


@dataclass(frozen=True, slots=True)
class Hole:
    kind: str
    type: Type = STATEMENT
    name: str = ""
    binders: tuple[tuple[str, Type], ...] = ()
    choices: tuple[str, ...] = ()
    indent: str = ""


@dataclass(frozen=True, slots=True)
class Rule:
    result: Type
    parts: tuple[str | Hole, ...]
    weight: int
    cost: int
    is_leaf: bool
    has_comprehension: bool
    # The families and the abilities of a scope without which it can't be used.
    families: frozenset[str]
    abilities: frozenset[str]
    # The holes that ask for a variable, the patterns of all holes, and the variables in those.
    picks: tuple[Hole, ...]
    patterns: tuple[Type, ...]
    variables: tuple[str, ...]


def _hole(text: str, indent: str) -> Hole:
    if text[0] == "?":
        return Hole("choice", choices=tuple(text[1:].split(";")))
    if found := re.fullmatch(r"(\+=?)(\w+):(.*)", text):
        return Hole(found[1], parse(found[3]), found[2])
    if found := re.fullmatch(r"(\w+)(:=|=(?!>)|@|!)(.*)", text):
        return Hole("pick" + found[2], parse(found[3]), found[1])
    head, arrow, text = text.rpartition("=>")
    binders = tuple((n.strip(), parse(t)) for n, t in re.findall(r"([^:;]+):([^;]+)", head))
    text = text.strip()
    if text in BLOCKS:
        return Hole(text, binders=binders, indent=indent)
    if found := re.fullmatch(r"(~|@|:|as |body |atom )(.*)", text):
        kind, text = found[1].strip(), found[2]
    else:
        kind = "exact"
    is_inner = arrow and kind != "body"
    return Hole("inner" + kind if is_inner else kind, parse(text), binders=binders, indent=indent)


@cache
def rule(head: str, template: str, family: str = "") -> Rule:
    """`head` is the type of the result, and then any flags."""
    result, *flags = re.split(r"(?<!,) ", head)
    parts: list[str | Hole] = []
    for n, piece in enumerate(re.split(r"(`[^`]+`|\$[A-Za-z]+)", template)):
        if n % 2 == 0:
            parts.append(piece)
        elif piece[0] == "$":
            parts.append(Hole("name", name=piece[1:]))
        else:
            line = str(parts[-1]).rpartition("\n")[2]
            parts.append(_hole(piece[1:-1], line if line.isspace() else ""))
    holes = [part for part in parts if isinstance(part, Hole)]
    types = [t for hole in holes for t in (hole.type, *(t for _, t in hole.binders))]

    def number(sign: str, default: int) -> int:
        return next((int(flag[1:]) for flag in flags if flag[0] == sign), default)

    return Rule(
        parse(result),
        tuple(part for part in parts if part),
        weight=number("*", 1),
        cost=number("^", 40 if any(hole.kind == "loop" for hole in holes) else 1),
        is_leaf="leaf" in flags,
        has_comprehension=bool(re.search(r"\S for ", template)),
        families=frozenset(flag[1:] for flag in [*flags, "+" + family] if flag[0] == "+") - {""},
        abilities=frozenset(flag[1:] for flag in flags if flag[0] == "?")
        | ({"nest"} if any(hole.kind in (*BLOCKS, "body") for hole in holes) else set()),
        picks=tuple(hole for hole in holes if hole.kind.startswith("pick")),
        patterns=tuple(t for t in types if t.variables and t.arguments),
        variables=tuple(dict.fromkeys(v for t in types for v in t.variables)),
    )


Candidate = tuple[Rule, Bindings]


@dataclass
class RuleSet:
    by_name: dict[str, list[Rule]] = field(default_factory=dict)
    found: dict[Type, list[Candidate]] = field(default_factory=dict)

    def add(self, new: Rule) -> None:
        is_general = bool(new.result.variables)
        name = "" if is_general and not new.result.arguments else new.result.name
        self.by_name.setdefault(name, []).append(new)
        if is_general:
            self.found.clear()
        else:
            self.found.pop(new.result, None)

    def giving(self, type_: Type) -> list[Candidate]:
        if type_ not in self.found:
            rules = self.by_name.get(type_.name, []) + self.by_name.get("", [])
            matches = ((each, match(each.result, type_)) for each in rules)
            self.found[type_] = [(r, bindings) for r, bindings in matches if bindings is not None]
        return self.found[type_]


@dataclass
class Grammar:
    families: list[str] = field(default_factory=list)
    rules: RuleSet = field(default_factory=RuleSet)
    # The text that a script needs if it mentions a name.
    definitions: dict[str, str] = field(default_factory=dict)
    # The types that a family's variables may have.
    types: dict[str, list[Type]] = field(default_factory=dict)


@cache
def grammar() -> Grammar:
    result = Grammar()
    for path in sorted(FOLDER.glob("*.txt")):
        family = path.stem
        result.families.append(family)
        text = re.sub(r"(?m)^#.*\n", "", path.read_text(encoding="utf-8"))
        for head, line, block in re.findall(r"(?m)^(\S[^:\n]*):(.*)((?:\n+ .*)*)", text):
            template = line.strip() or textwrap.dedent(block).strip("\n")
            if head.startswith("define "):
                result.definitions[head.removeprefix("define ")] = template
            elif head == "types":
                result.types.setdefault(family, []).extend(map(parse, template.split(";")))
            else:
                result.rules.add(rule(head, template, family))
    return result


def fit(type_: Type) -> Type:
    """What the rules give that write a value of a narrower type."""
    return make("fit", type_)
