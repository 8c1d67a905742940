"""Splitting and quoting words as a POSIX shell does."""

from collections.abc import Iterable


def split(s: str, comments: bool = False) -> list[str]:
    words: list[str] = []
    word: str | None = None
    quote = ""
    rest = iter(s)
    for c in rest:
        if c == "\\" and quote != "'":
            escaped = next(rest, "")
            if not escaped:
                raise ValueError("No escaped character")
            word = (word or "") + (c + escaped if quote and escaped not in '"\\' else escaped)
        elif c in (quote or "'\""):
            quote = "" if quote else c
            word = word or ""
        elif quote or not (c in " \t\r\n" or (comments and c == "#")):
            word = (word or "") + c
        else:
            if word is not None:
                words.append(word)
            word = None
            while c == "#" and next(rest, "\n") != "\n":
                pass
    if quote:
        raise ValueError("No closing quotation")
    return words if word is None else [*words, word]


def quote(s: str) -> str:
    if s and s.isascii() and all(c.isalnum() or c in "_@%+=:,./-" for c in s):
        return s
    return "'" + s.replace("'", "'\"'\"'") + "'"


def join(split_command: Iterable[str]) -> str:
    return " ".join([quote(word) for word in split_command])
