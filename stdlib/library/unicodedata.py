"""Properties of characters, and normal forms."""

import _wick


def category(chr: str, /) -> str:
    return _wick.unicode_category(ord(chr))


def combining(chr: str, /) -> int:
    return _wick.unicode_combining(ord(chr))


def decimal(chr: str, /) -> int:
    if category(chr) != "Nd":
        raise ValueError("not a decimal")
    return int(chr)


def normalize(form: str, unistr: str, /) -> str:
    if form not in ("NFC", "NFD", "NFKC", "NFKD"):
        raise ValueError("invalid normalization form")
    return _wick.unicode_normalize(unistr, form.endswith("C"), "K" in form)


def is_normalized(form: str, unistr: str, /) -> bool:
    return normalize(form, unistr) == unistr
