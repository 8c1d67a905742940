"""The one place where the generator is steered round faults of Wick. Delete what is mended."""

from __future__ import annotations

import re

# What is replaced in the text of each rule.
REWRITES = [
    # A narrowed local loses its type in a function that is defined in a loop. So the block gets a
    # copy.
    (
        r"(?m)^( +)`(x|got):([A-Za-z]+)([^;`]*) => block`",
        r"\1$\2\3: `:\3\4` = $\2\n\1`\2\3:\3\4 => block`",
    ),
    # An operator's `other` may be seen as `Any`, which spoils a display that nothing gives a type.
    (r"^`tuple\[T, U\]`(?=\[)", r"`as tuple[T, U]`(`tuple[T, U]`)"),
]
# The class of an enum may be refused for an `Iterable`, as in `functools.reduce`.
ENUM_IS_NO_ITERABLE = True
# A decorator that a generic function makes gives an `Any`, and a display that mixes its results
# with typed values then fails the check of a parameter.
DECORATOR_FACTORY_LOSES_TYPES = True


def rewritten(template: str) -> str:
    for pattern, replacement in REWRITES:
        template = re.sub(pattern, replacement, template)
    return template


def without_conflicts(families: frozenset[str]) -> frozenset[str]:
    # Beside a `StrEnum`, what is narrowed to `str` can't be stored as one; so for `int`.
    return families - {"mixed_enums"} if "dynamic" in families else families
