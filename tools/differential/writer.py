"""Writes an expression of a given type, or a statement, by filling in the grammar's rules."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from typing import TypeVar

from rules import TURNS, Candidate, Hole, Rule, RuleSet, fit, grammar, rule
from scope import FIXED, LOCAL, OUTER, SHARED, Scope, Variable
from script_types import (
    DATA,
    FLOAT,
    INT,
    NONE,
    STATEMENT,
    STR,
    VARIABLES,
    WIDE,
    Bindings,
    Type,
    agree,
    make,
    match,
    substitute,
)

T = TypeVar("T")

# The most that one use of a rule may cost, counting the loops around it.
BUDGET = 1500
MAX_NESTING = 3
ATTEMPTS = 200
USES = {
    "pick=": (LOCAL, SHARED),
    "pick:=": (LOCAL,),
    "pick!": (LOCAL, FIXED),
    "pick@": (LOCAL, FIXED, SHARED, OUTER),
}


def indented(text: str, indent: str = "    ") -> str:
    return indent + text.replace("\n", "\n" + indent)


class Writer:
    """Holds what one script has declared so far. Code uses only what was declared before it, so
    nothing recurses by accident."""

    def __init__(self, source: random.Random, families: frozenset[str]) -> None:
        self.random = source
        self.families = families
        self.own_rules = RuleSet()
        self.elements = [INT, INT, FLOAT, FLOAT, STR]
        self.attributes: dict[Type, list[Variable]] = {}
        self.globals: list[Variable] = []
        # The functions, by name, that only give their argument a declared type.
        self.wideners: dict[str, Type] = {}
        self.spent = 0
        self._names = 0
        self._patterns = [t for f in sorted(families) for t in grammar().types.get(f, ())]
        self._offers: dict[tuple[Type, bool], list[Candidate]] = {}
        self._own_offers: dict[tuple[Type, bool], list[Candidate]] = {}

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def choose(self, options: Sequence[T]) -> T:
        return options[int(self.random.random() * len(options))]

    def fresh(self, stem: str) -> str:
        self._names += 1
        return f"{stem}{self._names}"

    def learn(self, head: str, template: str) -> None:
        """Adds a rule for something that the script has declared."""
        self.own_rules.add(rule.__wrapped__(head, template))
        self._own_offers.clear()

    def element(self, variable: str = "T") -> Type:
        """One of the few types that this script puts in containers."""
        options = [t for t in self.elements if VARIABLES[variable] <= t.traits]
        return self.choose(options) if options else make("Optional", INT)

    def any_type(self, trait: str = "") -> Type:
        """A type for a variable."""
        while self.chance(0.6):
            pattern = self.choose(self._patterns)
            type_ = substitute(pattern, {name: self.element(name) for name in pattern.variables})
            if not trait or trait in type_.traits:
                return type_
        return self.element()

    def declare(self, scope: Scope, name: str, type_: Type, use: str) -> None:
        scope.add(Variable(name, type_, use))
        for attribute in self.attributes.get(type_, ()):
            scope.add(attribute._replace(text=f"{name}.{attribute.text}"))

    def widener(self, type_: Type) -> str:
        name = "as_" + "_".join(re.findall(r"\w+|\.\.\.", str(type_))).replace("...", "etc")
        self.wideners[name] = type_
        return name

    # Expressions.

    def exact(self, type_: Type, scope: Scope, depth: int) -> str:
        """An expression whose static type is just this one."""
        variables = scope.variables.get(type_)
        if depth > 0 and (not variables or self.chance(0.6)):
            if text := self._by_rule(type_, scope, depth - 1, leaf=False):
                return text
        if not variables or self.chance(0.15):
            if text := self._by_rule(type_, scope, 0, leaf=True):
                return text
        if not variables:
            raise LookupError(f"no rule gives {type_}")
        text = self.choose(variables).text
        return f"{self.widener(type_)}({text})" if WIDE in type_.traits else text

    def receiver(self, type_: Type, scope: Scope, depth: int) -> str:
        """Mostly a bare variable, which a test may have narrowed."""
        if (variables := scope.variables.get(type_)) and self.chance(0.8):
            return self.choose(variables).text
        return self.exact(type_, scope, depth)

    def fitting(self, type_: Type, scope: Scope, depth: int) -> str:
        """An expression for a place where the type is declared."""
        is_wide = WIDE in type_.traits
        if self.chance(0.4 if is_wide else 0.12):
            if text := self._by_rule(fit(type_), scope, depth, leaf=True):
                return text
        return (self.receiver if is_wide else self.exact)(type_, scope, depth)

    # Statements.

    def statement(self, scope: Scope, kind: Type = STATEMENT) -> str:
        return self._by_rule(kind, scope, 2, leaf=False) or "pass"

    def block(self, scope: Scope, most: int = 3) -> str:
        """Changes the scope, which should be a copy."""
        scope.depth += 1
        if scope.depth >= MAX_NESTING:
            scope.abilities -= {"nest"}
        return "\n".join([self.statement(scope) for _ in range(self.random.randint(1, most))])

    def function_scope(self, result: Type, outer: Scope | None = None) -> tuple[Scope, list[str]]:
        """The scope of a function's body, and its `global` and `nonlocal` statements."""
        scope = Scope(
            {},
            frozenset({"nest", "walrus"} | ({"return"} if result is not NONE else set())),
            result,
        )
        lines = []
        if outer is None:
            visible = self.globals
        else:
            visible = outer.deferred().all()
            scope.repeats, scope.depth = outer.repeats * TURNS, outer.depth + 1
        for text, type_, use in visible:
            if "." not in text:
                can_share = use == SHARED if outer is None else use == LOCAL
                use = OUTER
                if can_share and WIDE not in type_.traits and self.chance(0.25):
                    lines.append(f"{'global' if outer is None else 'nonlocal'} {text}")
                    use = SHARED
            scope.add(Variable(text, type_, use))
        return scope, lines

    def body(self, scope: Scope, lines: list[str], most: int = 2) -> str:
        """Ends a function that starts with these lines."""
        if most > 0 and self.chance(0.75):
            lines.append(self.block(scope, most))
        if scope.result is not NONE:
            lines.append(f"return {self.fitting(scope.result, scope, 2)}")
        return "\n".join(lines) or "pass"

    def local(self, scope: Scope, type_: Type, depth: int = 1) -> str:
        name, value = self.fresh("v"), self.exact(type_, scope, depth)
        self.declare(scope, name, type_, LOCAL)
        return f"{name}: {type_} = {value}"

    def show(self, variables: Sequence[Variable]) -> str:
        shown = [
            f"sorted({text})" if type_.name in ("set", "frozenset") else text
            for text, type_, _ in variables
            if DATA in type_.traits or type_.name in ("set", "frozenset")
        ]
        return f"print({', '.join(shown)})"

    def fill(self, template: str, scope: Scope, depth: int = 2) -> str:
        """Writes one rule that is not in the grammar. The variables that it picks must exist."""
        text = self._apply(rule.__wrapped__("do", template), {}, scope, depth)
        assert text is not None, template
        return text

    # Rules.

    def _offered(self, rules: RuleSet, type_: Type, leaf: bool) -> list[Candidate]:
        offers = self._own_offers if rules is self.own_rules else self._offers
        if (found := offers.get((type_, leaf))) is None:
            found = offers[type_, leaf] = [
                candidate
                for candidate in rules.giving(type_)
                if (candidate[0].is_leaf or not leaf) and candidate[0].families <= self.families
                for _ in range(candidate[0].weight)
            ]
        return found

    def _by_rule(self, type_: Type, scope: Scope, depth: int, leaf: bool) -> str | None:
        given = self._offered(grammar().rules, type_, leaf)
        own = self._offered(self.own_rules, type_, leaf)
        for _ in range(ATTEMPTS if given or own else 0):
            is_own = own and self.chance(max(0.18, len(own) / (len(own) + len(given))))
            chosen, bindings = self.choose(own if is_own else given)
            is_affordable = chosen.cost == 1 or chosen.cost * scope.repeats <= BUDGET
            if is_affordable and chosen.abilities <= scope.abilities:
                if text := self._apply(chosen, bindings, scope, depth):
                    return text
        return None

    def _fitting_types(self, pattern: Type, bindings: Bindings, scope: Scope) -> list[Type]:
        if not pattern.variables:
            return [pattern] if pattern in scope.variables else []
        return [
            type_
            for type_ in scope.variables
            if (found := match(pattern, type_)) is not None and agree(found, bindings)
        ]

    def _bind(self, chosen: Rule, bindings: Bindings, names: dict[str, str], scope: Scope) -> bool:
        """Picks a rule's variables and settles its types, by preference as those in scope."""
        for hole in chosen.picks:
            options = [
                variable
                for type_ in self._fitting_types(hole.type, bindings, scope)
                for variable in scope.variables[type_]
                if variable.use in USES[hole.kind]
            ]
            if not options:
                return False
            names[hole.name], type_, _ = self.choose(options)
            bindings |= match(hole.type, type_) or {}
        for pattern in chosen.patterns[:1]:
            if types := self._fitting_types(pattern, bindings, scope):
                bindings |= match(pattern, self.choose(types)) or {}
            elif chosen.result.name in VARIABLES and not chosen.is_leaf and self.chance(0.7):
                return False  # It would build a container only to take it apart.
        for name in chosen.variables:
            if name not in bindings:
                bindings[name] = self.any_type() if name == "X" else self.element(name)
        return True

    def _apply(self, chosen: Rule, bindings: Bindings, scope: Scope, depth: int) -> str | None:
        names: dict[str, str] = {}
        if chosen.variables or chosen.picks:
            bindings = {"R": scope.result, "Y": scope.yields, **bindings}
            if not self._bind(chosen, bindings, names, scope):
                return None
        self.spent += chosen.cost * scope.repeats
        pieces, declared, outer = [], [], scope
        if chosen.has_comprehension:
            scope = scope.copy()
            scope.abilities -= {"walrus"}
        for part in chosen.parts:
            if isinstance(part, str):
                pieces.append(part)
            elif part.kind == "exact":
                pieces.append(self.exact(substitute(part.type, bindings), scope, depth))
            elif part.name:
                pieces.append(self._name(part.name, names))
                if part.kind[0] == "+":
                    use = LOCAL if part.kind == "+=" else FIXED
                    declared.append((pieces[-1], substitute(part.type, bindings), use))
            else:
                pieces.append(self._fill_hole(part, bindings, names, scope, depth))
        for name, type_, use in declared:
            self.declare(outer, name, type_, use)
        return "".join(pieces)

    def _name(self, name: str, names: dict[str, str]) -> str:
        if name not in names:
            names[name] = self.fresh(name)
        return names[name]

    def _fill_hole(
        self, hole: Hole, bindings: Bindings, names: dict[str, str], scope: Scope, depth: int
    ) -> str:
        kind, type_ = hole.kind, substitute(hole.type, bindings)
        if kind == "choice":
            return self.choose(hole.choices)
        if kind == ":":
            return str(type_)
        if kind == "as":
            return self.widener(type_)
        lines: list[str] = []
        if kind == "body":
            scope, lines = self.function_scope(type_, scope)
        elif kind.startswith("inner"):
            scope, kind = scope.deferred(), kind.removeprefix("inner")
            scope.repeats *= TURNS
        elif type_ is STATEMENT:
            scope = scope.copy()
        for name, pattern in hole.binders:
            # Twice, so that code tends to use it.
            for _ in range(2):
                self.declare(scope, self._name(name, names), substitute(pattern, bindings), FIXED)
        if kind == "exact":
            return self.exact(type_, scope, depth)
        if kind == "atom":
            return self.exact(type_, scope, 0)
        if kind == "~":
            return self.fitting(type_, scope, depth)
        if kind == "@":
            return self.receiver(type_, scope, depth)
        if kind == "loop":
            scope.repeats *= TURNS
            scope.abilities |= {"break"}
        if kind == "guarded" and "cleanup" not in self.families:
            scope.abilities -= {"yield"}
        text = self.body(scope, lines) if kind == "body" else self.block(scope)
        return text.replace("\n", "\n" + hole.indent)
