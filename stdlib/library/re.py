"""Regular expressions. RE2 runs them, so the time of a search is linear in its text."""

import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import _wick

# The modes of the native matcher.
_SEARCH = 0
_MATCH = 1
_FULLMATCH = 2
_SEARCH_AGAIN = 3


def _flag_names(flags: int, order: tuple[int, ...]) -> str:
    names = {
        2: "IGNORECASE",
        8: "MULTILINE",
        16: "DOTALL",
        32: "UNICODE",
        64: "VERBOSE",
        256: "ASCII",
    }
    return "|".join(["re." + names[flag] for flag in order if flags & flag])


class RegexFlag:
    def __init__(self, value: int) -> None:
        if value & ~0b101111010:
            raise NotImplementedError(f"the flags {value} of `re` are not supported")
        self.value = value

    def __int__(self) -> int:
        return self.value

    def __index__(self) -> int:
        return self.value

    def __bool__(self) -> bool:
        return self.value != 0

    def __or__(self, other: "RegexFlag | int") -> "RegexFlag":
        return RegexFlag(self.value | int(other))

    def __ror__(self, other: int) -> "RegexFlag":
        return self | other

    def __and__(self, other: "RegexFlag | int") -> "RegexFlag":
        return RegexFlag(self.value & int(other))

    def __rand__(self, other: int) -> "RegexFlag":
        return self & other

    def __eq__(self, other: object) -> bool:
        return self.value == (other.value if isinstance(other, RegexFlag) else other)

    def __hash__(self) -> int:
        return self.value

    def __repr__(self) -> str:
        return _flag_names(self.value, (256, 2, 32, 8, 16, 64)) or "re.NOFLAG"

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


NOFLAG = RegexFlag(0)
I = IGNORECASE = RegexFlag(2)
M = MULTILINE = RegexFlag(8)
S = DOTALL = RegexFlag(16)
U = UNICODE = RegexFlag(32)
X = VERBOSE = RegexFlag(64)
A = ASCII = RegexFlag(256)


class error(Exception):
    def __init__(self, msg: str, pattern: str | None = None, pos: int | None = None) -> None:
        self.msg = msg
        self.pattern = pattern
        self.pos = pos
        self.lineno: int | None = None
        self.colno: int | None = None
        if pattern is not None and pos is not None:
            self.lineno = pattern.count("\n", 0, pos) + 1
            self.colno = pos - pattern.rfind("\n", 0, pos)
            msg += f" at position {pos}"
            if "\n" in pattern:
                msg += f" (line {self.lineno}, column {self.colno})"
        super().__init__(msg)


class Match[Text]:
    def __init__(
        self, pattern: "Pattern", string: str, pos: int, endpos: int, spans: list[int]
    ) -> None:
        self.re = pattern
        self.string = string
        self.pos = pos
        self.endpos = endpos
        self._spans = spans

    def _index(self, group: int | str) -> int:
        names = self.re._names
        if isinstance(group, str):
            if group and group in names:
                return names.index(group)
        elif 0 <= group < len(names):
            return group
        raise IndexError("no such group")

    def _text(self, index: int, default: Any) -> Any:
        start = self._spans[2 * index]
        return default if start < 0 else self.string[start : self._spans[2 * index + 1]]

    def __getitem__(self, group: int | str) -> Any:
        return self._text(self._index(group), None)

    def group(self, group: int | str = 0, /, *more: int | str) -> Any:
        if more:
            return tuple([self[group]] + [self[other] for other in more])
        return self[group]

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self._text(index, default) for index in range(1, len(self.re._names))])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        return {name: self._text(i, default) for i, name in enumerate(self.re._names) if name}

    def start(self, group: int | str = 0, /) -> int:
        return self._spans[2 * self._index(group)]

    def end(self, group: int | str = 0, /) -> int:
        return self._spans[2 * self._index(group) + 1]

    def span(self, group: int | str = 0, /) -> tuple[int, int]:
        return self.start(group), self.end(group)

    @property
    def lastindex(self) -> int | None:
        return self._spans[-1] or None

    @property
    def lastgroup(self) -> str | None:
        return self.re._names[self._spans[-1]] or None

    def expand(self, template: str) -> str:
        return _Template(template, self.re._names).expand(self.string, self._spans)

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self[0])[:50]}>"

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


def _group_text(string: str, spans: list[int], group: int) -> str:
    """It is empty for a group that had no part in the match."""
    return string[spans[2 * group] : spans[2 * group + 1]]


class _Template:
    """A replacement: pieces of text, with a group between each two."""

    def __init__(self, text: str, names: list[str]) -> None:
        self.text = text
        self.names = names
        self.pieces = [""]
        self.groups: list[int] = []
        start = 0
        while (backslash := text.find("\\", start)) >= 0:
            self.pieces[-1] += text[start:backslash]
            start = self.read_escape(backslash)
        self.pieces[-1] += text[start:]

    def read_escape(self, start: int) -> int:
        """Gives its end."""
        ahead = self.text[start + 1 : start + 4]
        if not ahead:
            raise error("bad escape (end of pattern)", self.text, start)
        if ahead[0] == "g":
            return self.read_bracketed_group(start + 3)
        octal = ahead.removesuffix(ahead.lstrip("01234567"))
        if ahead[0] == "0" or len(octal) == 3:
            if int(octal, 8) > 0o377:
                message = f"octal escape value \\{octal} outside of range 0-0o377"
                raise error(message, self.text, start)
            self.pieces[-1] += chr(int(octal, 8))
            return start + 1 + len(octal)
        if number := ahead.removesuffix(ahead.lstrip("0123456789"))[:2]:
            self.add_group(int(number), start + 1)
            return start + 1 + len(number)
        if (index := "abfnrtv\\".find(ahead[0])) >= 0:
            self.pieces[-1] += "\a\b\f\n\r\t\v\\"[index]
        elif ahead[0].isascii() and ahead[0].isalpha():
            raise error(f"bad escape \\{ahead[0]}", self.text, start)
        else:
            self.pieces[-1] += "\\" + ahead[0]
        return start + 2

    def read_bracketed_group(self, start: int) -> int:
        if not self.text.startswith("<", start - 1):
            raise error("missing <", self.text, start - 1)
        name, bracket, _ = self.text[start:].partition(">")
        if not name:
            raise error("missing group name", self.text, start)
        if not bracket:
            raise error("missing >, unterminated name", self.text, start)
        if name.isascii() and name.isdigit():
            self.add_group(int(name), start)
        elif not name.isidentifier():
            raise error(f"bad character in group name {name!r}", self.text, start)
        elif name in self.names:
            self.add_group(self.names.index(name), start)
        else:
            raise IndexError(f"unknown group name {name!r}")
        return start + len(name) + 1

    def add_group(self, group: int, position: int) -> None:
        if group >= len(self.names):
            raise error(f"invalid group reference {group}", self.text, position)
        self.groups.append(group)
        self.pieces.append("")

    def expand(self, string: str, spans: list[int]) -> str:
        text = self.pieces[0]
        for index, group in enumerate(self.groups):
            text += _group_text(string, spans, group) + self.pieces[index + 1]
        return text


type _Replacement = str | Callable[[Match], str]


def _clamp(position: int, string: str) -> int:
    return min(max(position, 0), len(string))


class Pattern[Text]:
    def __init__(self, pattern: str, flags: int) -> None:
        if flags & ~0b101111010:
            raise NotImplementedError(f"the flags {flags} of `re` are not supported")
        mistake, position, all_flags, names = _wick.regex_compile(pattern, flags)
        if mistake:
            raise error(mistake, pattern, position)
        if all_flags & 32 and all_flags & 256:
            raise ValueError("ASCII and UNICODE flags are incompatible")
        self._pattern = pattern
        self._given_flags = flags
        self._flags = all_flags
        self._names = names

    @property
    def pattern(self) -> str:
        return self._pattern

    @property
    def flags(self) -> int:
        return self._flags

    @property
    def groups(self) -> int:
        return len(self._names) - 1

    @property
    def groupindex(self) -> Mapping[str, int]:
        from types import MappingProxyType

        numbers = {name: number for number, name in enumerate(self._names) if name}
        if not numbers:
            return numbers
        return MappingProxyType(numbers)

    def _spans(self, string: str, pos: int, endpos: int, mode: int) -> list[int]:
        return _wick.regex_match(self._pattern, self._given_flags, string, pos, endpos, mode)

    def _spans_after(self, spans: list[int], string: str, endpos: int) -> list[int]:
        mode = _SEARCH_AGAIN if spans[0] == spans[1] else _SEARCH
        return self._spans(string, spans[1], endpos, mode)

    def _find(self, string: str, pos: int, endpos: int, mode: int) -> Match | None:
        pos = _clamp(pos, string)
        endpos = _clamp(endpos, string)
        spans = self._spans(string, pos, endpos, mode)
        return Match(self, string, pos, endpos, spans) if spans else None

    def search(self, string: str, pos: int = 0, endpos: int = sys.maxsize) -> Match | None:
        return self._find(string, pos, endpos, _SEARCH)

    def match(self, string: str, pos: int = 0, endpos: int = sys.maxsize) -> Match | None:
        return self._find(string, pos, endpos, _MATCH)

    def fullmatch(self, string: str, pos: int = 0, endpos: int = sys.maxsize) -> Match | None:
        return self._find(string, pos, endpos, _FULLMATCH)

    def finditer(self, string: str, pos: int = 0, endpos: int = sys.maxsize) -> Iterator[Match]:
        pos = _clamp(pos, string)
        endpos = _clamp(endpos, string)
        spans = self._spans(string, pos, endpos, _SEARCH)
        while spans:
            yield Match(self, string, pos, endpos, spans)
            spans = self._spans_after(spans, string, endpos)

    def findall(self, string: str, pos: int = 0, endpos: int = sys.maxsize) -> list[Any]:
        endpos = _clamp(endpos, string)
        groups = self.groups
        found: list[Any] = []
        spans = self._spans(string, _clamp(pos, string), endpos, _SEARCH)
        while spans:
            if groups <= 1:
                found.append(_group_text(string, spans, groups))
            else:
                found.append(tuple([_group_text(string, spans, i + 1) for i in range(groups)]))
            spans = self._spans_after(spans, string, endpos)
        return found

    def _first_matches(self, string: str, count: int) -> Iterator[list[int]]:
        """The spans of so many, or of all if `count` is 0."""
        if count < 0:
            return
        spans = self._spans(string, 0, len(string), _SEARCH)
        while spans:
            yield spans
            count -= 1
            if count == 0:
                return
            spans = self._spans_after(spans, string, len(string))

    def split(self, string: str, maxsplit: int = 0) -> list[Any]:
        pieces: list[Any] = []
        start = 0
        for spans in self._first_matches(string, maxsplit):
            pieces.append(string[start : spans[0]])
            for group in range(1, len(self._names)):
                pieces.append(None if spans[2 * group] < 0 else _group_text(string, spans, group))
            start = spans[1]
        pieces.append(string[start:])
        return pieces

    def subn(self, repl: _Replacement, string: str, count: int = 0) -> tuple[str, int]:
        template = _Template(repl if isinstance(repl, str) else "", self._names)
        pieces: list[str] = []
        start = 0
        for spans in self._first_matches(string, count):
            pieces.append(string[start : spans[0]])
            if isinstance(repl, str):
                pieces.append(template.expand(string, spans))
            else:
                pieces.append(repl(Match(self, string, 0, len(string), spans)))
            start = spans[1]
        pieces.append(string[start:])
        return "".join(pieces), len(pieces) // 2

    def sub(self, repl: _Replacement, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._pattern == other._pattern and self._flags == other._flags

    def __hash__(self) -> int:
        return hash((self._pattern, self._flags))

    def __repr__(self) -> str:
        names = _flag_names(self._flags, (2, 8, 16, 64, 256))
        return f"re.compile({repr(self._pattern)[:200]}{', ' if names else ''}{names})"

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


type _Flags = int | RegexFlag


def compile(pattern: str | Pattern, flags: _Flags = 0) -> Pattern:
    if isinstance(pattern, str):
        return Pattern(pattern, int(flags))
    if flags:
        raise ValueError("cannot process flags argument with a compiled pattern")
    return pattern


def search(pattern: str | Pattern, string: str, flags: _Flags = 0) -> Match | None:
    return compile(pattern, flags).search(string)


def match(pattern: str | Pattern, string: str, flags: _Flags = 0) -> Match | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: str | Pattern, string: str, flags: _Flags = 0) -> Match | None:
    return compile(pattern, flags).fullmatch(string)


def finditer(pattern: str | Pattern, string: str, flags: _Flags = 0) -> Iterator[Match]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: str | Pattern, string: str, flags: _Flags = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def split(pattern: str | Pattern, string: str, maxsplit: int = 0, flags: _Flags = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(
    pattern: str | Pattern, repl: _Replacement, string: str, count: int = 0, flags: _Flags = 0
) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(
    pattern: str | Pattern, repl: _Replacement, string: str, count: int = 0, flags: _Flags = 0
) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    return "".join(["\\" + c if c in "\t\n\v\f\r #$&()*+-.?[\\]^{|}~" else c for c in pattern])


def purge() -> None:
    """No script can tell what is cached."""
