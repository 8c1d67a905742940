"""What the code at one place of a generated program may see and do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from script_types import LAZY, NONE, Type

# How a variable may be used.
LOCAL = "local"  # assigned and narrowed
FIXED = "fixed"  # a local that is only read and narrowed
SHARED = "shared"  # assigned; other code may change it, so it is never narrowed
OUTER = "outer"  # only read


class Variable(NamedTuple):
    text: str
    type: Type
    use: str


@dataclass(slots=True)
class Scope:
    variables: dict[Type, tuple[Variable, ...]]
    # What rules may ask for: nest, break, return, yield, walrus.
    abilities: frozenset[str]
    result: Type = NONE
    yields: Type = NONE
    # About how often this runs for each call of its function.
    repeats: int = 1
    depth: int = 0

    def add(self, variable: Variable) -> None:
        self.variables[variable.type] = (*self.variables.get(variable.type, ()), variable)

    def all(self) -> list[Variable]:
        return [variable for group in self.variables.values() for variable in group]

    def copy(self) -> Scope:
        variables = self.variables.copy()
        return Scope(variables, self.abilities, self.result, self.yields, self.repeats, self.depth)

    def deferred(self) -> Scope:
        """For code that may run later. It sees nothing lazy, through which it could run itself."""
        inner = self.copy()
        inner.variables = {t: group for t, group in self.variables.items() if LAZY not in t.traits}
        inner.abilities -= {"break", "return", "yield", "walrus"}
        return inner
