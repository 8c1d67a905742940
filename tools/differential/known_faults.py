"""The one place where the generator is steered round faults of Wick. Delete what is mended."""

from __future__ import annotations

# A function of the library, such as `functools.reduce`, may refuse the class of an enum for an
# `Iterable`.
ENUM_IS_NO_ITERABLE = True


def without_conflicts(families: frozenset[str]) -> frozenset[str]:
    # Beside a `StrEnum`, what is narrowed to `str` can't be stored as one; so for `int`.
    return families - {"mixed_enums"} if "dynamic" in families else families
