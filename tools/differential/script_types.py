"""The types of generated code, and the patterns by which rules speak of them."""

from __future__ import annotations

import ast
from functools import cache

# What may be done with the values of a type, so that Python promises one outcome.
DATA = "data"  # printed, and stored anywhere
EQUAL = "equal"  # compared inside a container, where a NaN would go by its identity
HASHED = "hashed"
ORDERED = "ordered"
NUMBER = "number"
DEFINITE = "definite"  # is no union
WIDE = "wide"  # a test may narrow it
LAZY = "lazy"  # runs code when it is used

KEY = frozenset({DATA, EQUAL, HASHED, ORDERED, DEFINITE})
OBJECT = frozenset({DATA, DEFINITE})

# A pattern's variables, and what each asks of a type.
VARIABLES = {
    "T": {DATA},
    "U": {DATA},
    "D": {DATA, DEFINITE},
    "E": {EQUAL},
    "K": {HASHED},
    "O": {ORDERED},
    "S": {HASHED, ORDERED},
    "N": {NUMBER},
    "W": {WIDE},
    "X": set(),
    "R": set(),  # the result of the function that is being written
    "Y": set(),  # what it yields
}

# A script's own classes are named for their traits, and numbered.
TRAITS = {
    "int": KEY | {NUMBER},
    "float": OBJECT | {ORDERED, NUMBER},
    "bool": KEY,
    "str": KEY,
    "bytes": KEY,
    "complex": OBJECT,
    "bytearray": OBJECT,
    "Fraction": KEY,
    "Decimal": OBJECT,
    "Any": frozenset({DATA, WIDE}),
    "object": frozenset({WIDE}),
    "Item": OBJECT,
    "Point": OBJECT,
    "Version": KEY,
    "Ring": OBJECT,
    "Key": KEY,
    "Choice": KEY - {ORDERED},
    "Record": OBJECT,
    "Base": OBJECT | {WIDE},
    "Derived": OBJECT | {WIDE},
    "Face": OBJECT | {WIDE},
}
ABSTRACT = {"Sequence", "Iterable", "Mapping", "type"}
LAZY_NAMES = {"Callable", "Iterator", "Generator"}


class Type:
    """Made only by `make`, so equal types are one object."""

    def __init__(self, name: str, arguments: tuple[Type, ...]) -> None:
        self.name = name
        self.arguments = arguments
        self.variables: tuple[str, ...] = (
            (name,)
            if name in VARIABLES
            else tuple(dict.fromkeys(v for part in arguments for v in part.variables))
        )
        self.traits: frozenset[str] = _traits(name, arguments)

    def __str__(self) -> str:
        """The annotation."""
        parts = [str(part) for part in self.arguments]
        if self.name == "Callable":
            return f"Callable[[{', '.join(parts[:-1])}], {parts[-1]}]"
        if self.name == "Many":
            return f"tuple[{parts[0]}, ...]"
        return f"{self.name}[{', '.join(parts)}]" if parts else self.name


def _traits(name: str, arguments: tuple[Type, ...]) -> frozenset[str]:
    if not arguments:
        return TRAITS.get(name.rstrip("0123456789"), frozenset())
    shared = KEY.intersection(*(part.traits for part in arguments))
    if name in ("tuple", "Many"):
        return (shared if EQUAL in shared else shared - {ORDERED}) | {DEFINITE}
    if name in ("list", "dict", "deque"):
        return shared & {DATA, EQUAL} | {DEFINITE}
    if name == "Cell":
        return shared & {DATA} | {DEFINITE}
    if name in ("Optional", "Union"):
        return shared & {DATA} | {WIDE}
    if name in ABSTRACT:
        return frozenset({WIDE})
    return frozenset({LAZY} if name in LAZY_NAMES else ())


@cache
def make(name: str, *arguments: Type) -> Type:
    return Type(name, arguments)


@cache
def parse(text: str) -> Type:
    """Reads an annotation, in which `Callable` has no inner brackets and `Many` is a tuple."""

    def read(node: ast.expr) -> Type:
        if not isinstance(node, ast.Subscript):
            return make(ast.unparse(node))
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        return make(ast.unparse(node.value), *map(read, parts))

    return read(ast.parse(text.strip(), mode="eval").body)


def spell(type_: Type) -> str:
    """What `parse` reads."""
    parts = ", ".join(map(spell, type_.arguments))
    return f"{type_.name}[{parts}]" if parts else type_.name


Bindings = dict[str, Type]


@cache
def match(pattern: Type, type_: Type) -> Bindings | None:
    """What makes the pattern that type. The result is shared, and must not be changed."""
    if pattern.name in VARIABLES:
        return {pattern.name: type_} if VARIABLES[pattern.name] <= type_.traits else None
    if pattern.name != type_.name or len(pattern.arguments) != len(type_.arguments):
        return None
    bindings: Bindings = {}
    for part, argument in zip(pattern.arguments, type_.arguments, strict=True):
        found = match(part, argument)
        if found is None or not agree(found, bindings):
            return None
        bindings |= found
    return bindings


def agree(some: Bindings, others: Bindings) -> bool:
    return all(others.get(name, type_) is type_ for name, type_ in some.items())


def substitute(pattern: Type, bindings: Bindings) -> Type:
    if not pattern.variables:
        return pattern
    if not pattern.arguments:
        return bindings[pattern.name]
    return make(pattern.name, *[substitute(part, bindings) for part in pattern.arguments])


INT, FLOAT, BOOL, STR, ANY = map(make, ["int", "float", "bool", "str", "Any"])
NONE, STATEMENT = make("None"), make("do")
