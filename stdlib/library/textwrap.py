"""Wrapping, filling and indenting text."""

from collections.abc import Callable
from typing import Any

_SPACES = " \t\n\r\v\f"


def _is_in_word(c: str) -> bool:
    return c.isalnum() or c == "_"


def _has_shape(text: str, start: int, shape: str) -> bool:
    """In a shape, `a` stands for any letter."""
    part = text[max(start, 0) : start + len(shape)]
    return len(part) == len(shape) and all(
        _is_in_word(c) and not c.isdecimal() if wanted == "a" else c == wanted
        for c, wanted in zip(part, shape, strict=True)
    )


def _dash_length(text: str, start: int) -> int:
    """That of a dash of several hyphens between two words, or else 0."""
    end = start
    while text.startswith("-", end):
        end += 1
    if end - start < 2 or start == 0 or not _is_in_word(text[end : end + 1]):
        return 0
    return end - start if _is_in_word(text[start - 1]) or text[start - 1] in "!\"'&.,?" else 0


def _may_break_after_hyphen(text: str, at: int) -> bool:
    return (_has_shape(text, at - 2, "aa") or _has_shape(text, at - 3, "a-a")) and (
        _has_shape(text, at + 1, "aa") or _has_shape(text, at + 1, "a-a")
    )


def _chunk_end(text: str, start: int, breaks_on_hyphens: bool) -> int:
    if breaks_on_hyphens and (dash := _dash_length(text, start)):
        return start + dash
    is_space = text[start] in _SPACES
    for end in range(start + 1, len(text)):
        if (text[end] in _SPACES) != is_space:
            return end
        if breaks_on_hyphens and text[end] == "-":
            if _may_break_after_hyphen(text, end):
                return end + 1
            if _dash_length(text, end):
                return end
    return len(text)


def _ends_sentence(chunk: str) -> bool:
    chunk = chunk.removesuffix("\n")
    ending = chunk[-3:-1] if chunk.endswith(("'", '"')) else chunk[-2:]
    return len(ending) == 2 and "a" <= ending[0] <= "z" and ending[1] in ".!?"


class TextWrapper:
    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        fix_sentence_endings: bool = False,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        *,
        max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:
        self.width = width
        self.initial_indent = initial_indent
        self.subsequent_indent = subsequent_indent
        self.expand_tabs = expand_tabs
        self.replace_whitespace = replace_whitespace
        self.fix_sentence_endings = fix_sentence_endings
        self.break_long_words = break_long_words
        self.drop_whitespace = drop_whitespace
        self.break_on_hyphens = break_on_hyphens
        self.tabsize = tabsize
        self.max_lines = max_lines
        self.placeholder = placeholder

    def _chunks_of(self, text: str) -> list[str]:
        """The words, the parts of words, and the runs of spaces."""
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        if self.replace_whitespace:
            for space in _SPACES[1:]:
                text = text.replace(space, " ")
        chunks: list[str] = []
        start = 0
        while start < len(text):
            end = _chunk_end(text, start, self.break_on_hyphens)
            chunk = text[start:end]
            if self.fix_sentence_endings and chunk == " " and chunks and _ends_sentence(chunks[-1]):
                chunk = "  "
            chunks.append(chunk)
            start = end
        return chunks

    def _take_line(self, pending: list[str], width: int) -> list[str]:
        """The next chunk is the last of `pending`."""
        line: list[str] = []
        room = width
        while pending and len(pending[-1]) <= room:
            room -= len(pending[-1])
            line.append(pending.pop())
        if pending and len(pending[-1]) > width:
            if self.break_long_words:
                word = pending.pop()
                cut = room if width > 0 else 1
                hyphen = word.rfind("-", 0, cut) if self.break_on_hyphens else -1
                if len(word) > cut and hyphen > 0 and word[:hyphen].strip("-"):
                    cut = hyphen + 1
                line.append(word[:cut])
                pending.append(word[cut:])
            elif not line:
                line.append(pending.pop())
        if self.drop_whitespace and line and not line[-1].strip():
            line.pop()
        return line

    def _end_early(self, lines: list[str], indent: str, line: list[str]) -> None:
        """Puts the placeholder after as much of the text as leaves room for it."""
        room = self.width - len(self.placeholder)
        while line and (not line[-1].strip() or len(indent + "".join(line)) > room):
            line.pop()
        if line:
            lines.append(indent + "".join(line) + self.placeholder)
        elif lines and len(lines[-1].rstrip()) <= room:
            lines[-1] = lines[-1].rstrip() + self.placeholder
        else:
            lines.append(indent + self.placeholder.lstrip())

    def wrap(self, text: str) -> list[str]:
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width} (must be > 0)")
        most = self.max_lines
        if most is not None:
            last_indent = self.subsequent_indent if most > 1 else self.initial_indent
            if len(last_indent + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        pending = self._chunks_of(text)[::-1]
        lines: list[str] = []
        while pending:
            indent = self.subsequent_indent if lines else self.initial_indent
            if self.drop_whitespace and lines and not pending[-1].strip():
                pending.pop()
            line = self._take_line(pending, self.width - len(indent))
            if not line:
                continue
            whole = indent + "".join(line)
            if most is not None and len(lines) + 1 >= most:
                is_last = not pending or (
                    self.drop_whitespace and len(pending) == 1 and not pending[0].strip()
                )
                if not is_last or len(whole) > self.width:
                    self._end_early(lines, indent, line)
                    break
            lines.append(whole)
        return lines

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))


def wrap(text: str, width: int = 70, **options: Any) -> list[str]:
    return TextWrapper(width, **options).wrap(text)


def fill(text: str, width: int = 70, **options: Any) -> str:
    return TextWrapper(width, **options).fill(text)


def shorten(text: str, width: int, **options: Any) -> str:
    return TextWrapper(width, max_lines=1, **options).fill(" ".join(text.split()))


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line.removesuffix(line.lstrip(" \t")) for line in lines if line]
    shared, last = min(margins, default=""), max(margins, default="")
    while not last.startswith(shared):
        shared = shared[:-1]
    return "\n".join([line[len(shared) :] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], Any] | None = None) -> str:
    return "".join(
        [
            prefix + line if (line.strip() if predicate is None else predicate(line)) else line
            for line in text.splitlines(True)
        ]
    )
