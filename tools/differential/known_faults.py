"""The one place where the generator is steered round faults of Wick. Delete what is mended."""

from __future__ import annotations

import re

# What is replaced in the text of each rule.
REWRITES = [
    # A comprehension whose condition is constantly false is taken for a list of tensors.
    (r"(?<=\S) if (`[^`]*=> bool`)(?=[])]|$)", r" if `as bool`(\1)"),
    # A narrowed local loses its type in a closure's closure, and in a function in a loop. So the
    # block gets a copy. It is annotated, since a pattern makes a union of an optional float.
    (
        r"(?m)^( +)`(x|got):([A-Za-z]+)([^;`]*) => block`",
        r"\1$\2\3: `:\3\4` = $\2\n\1`\2\3:\3\4 => block`",
    ),
    # `get` on an `Any` or a `Mapping` has no type if some class derives from `dict`.
    (r"dyn\((`dict\[K, T\]`)\)\.get", r"\1.get"),
    (r"(`a@Mapping\[K, T\]`)\.get", r"dict(\1).get"),
    # `get` on a display has no type, if a type in the call is found only later.
    (r"`@(dict\[K, \w\]`\.get)", r"`a@\1"),
    # A `cast` raises TypeError for an int in an `Any` that is cast to `float`, and may take a type
    # variable in a string for that of another call.
    (r'cast\("`:T`", dyn\(`T`\)\)', r'`as T`(cast("Any", `T`))'),
    # As an operand of `in`, the result of an overloaded call has the implementation's type.
    (r"^(`\?larger\('b'.*)", r"`as str`(\1)"),
    # The places of a union of tuples are mixed up, if it is indexed and then unpacked.
    (r"^`tuple\[U, T\]`(?=\[)", r"`as tuple[U, T]`(`tuple[U, T]`)"),
    # An operator's `other` may be seen as `Any`, which spoils a display that nothing gives a type.
    (r"^`tuple\[T, U\]`(?=\[)", r"`as tuple[T, U]`(`tuple[T, U]`)"),
]
# The class of an enum is refused for an `Iterable`, as in `functools.reduce`.
ENUM_IS_NO_ITERABLE = True
# A decorator that a generic function makes gives an `Any`, and a display that mixes its results
# with typed values then fails the check of a parameter.
DECORATOR_FACTORY_LOSES_TYPES = True


def rewritten(template: str) -> str:
    for pattern, replacement in REWRITES:
        template = re.sub(pattern, replacement, template)
    return template


def without_conflicts(families: frozenset[str]) -> frozenset[str]:
    # Beside an `IntEnum`, what is cast or narrowed to `int` can't be used as one; so for `str`.
    return families - {"mixed_enums"} if "dynamic" in families else families
