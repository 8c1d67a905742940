"""Printing nested data so that it fits the width of a page."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

# Python has layouts of its own for these.
_UNKNOWN_LAYOUTS = (
    "bytes bytearray mappingproxy ChainMap SimpleNamespace UserDict UserList UserString".split()
)


class _AnyOrder:
    """Orders values that can't be compared by the names of their classes."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: "_AnyOrder") -> bool:
        try:
            return bool(self.value < other.value)
        except TypeError:
            return str(type(self.value)) < str(type(other.value))


def _in_order(values: Iterable[Any]) -> list[Any]:
    return sorted(values, key=lambda value: _AnyOrder(value))


def _words_of(line: str) -> Iterator[str]:
    """Each has the spaces that follow it."""
    start = 0
    for end in range(1, len(line) + 1):
        if end == len(line) or (line[end - 1].isspace() and not line[end].isspace()):
            yield line[start:end]
            start = end


def _brackets_of(value: Any) -> tuple[str, str]:
    if isinstance(value, tuple):
        return "(", ",)" if len(value) == 1 else ")"
    return ("[", "]") if isinstance(value, list) else ("{", "}")


def _is_plain_container(value: Any) -> bool:
    return type(value) is dict or type(value) is list or type(value) is tuple


def _looks_like_dataclass(value: Any) -> bool:
    name, _, fields = repr(value).partition("(")
    is_named = name.endswith(type(value).__name__) and fields.partition("=")[0].isidentifier()
    return is_named and not isinstance(value, tuple)


class PrettyPrinter:
    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: int | None = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
        underscore_numbers: bool = False,
    ) -> None:
        if type(self) is not PrettyPrinter:
            raise NotImplementedError("a subclass of `PrettyPrinter` is not supported")
        if indent < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if not width:
            raise ValueError("width must be != 0")
        self._indent = indent
        self._width = width
        self._depth = depth or 0
        self._stream = stream
        self._is_compact = compact
        self._sorts_dicts = sort_dicts
        self._groups_digits = underscore_numbers
        # The ids of the containers that hold what is being shown, outermost first.
        self._path: list[int] = []
        self._has_met_cycle = False

    def pformat(self, object: Any) -> str:
        self._path.clear()
        return self._lay_out(object, 0, 0)

    def pprint(self, object: Any) -> None:
        stream = sys.stdout if self._stream is None else self._stream
        stream.write(self.pformat(object) + "\n")

    def isrecursive(self, object: Any) -> bool:
        self._path.clear()
        self._has_met_cycle = False
        self._one_line(object)
        return self._has_met_cycle

    def _keys_of(self, mapping: Any) -> list[Any]:
        return _in_order(mapping) if self._sorts_dicts else list(mapping)

    def _cycle_text(self, value: Any) -> str:
        self._has_met_cycle = True
        return f"<Recursion on {type(value).__name__} with id={id(value)}>"

    def _one_line(self, value: Any) -> str:
        if not _is_plain_container(value):
            text = f"{value:_}" if self._groups_digits and type(value) is int else repr(value)
            if isinstance(value, (dict, list)) and text.startswith(("{", "[")):
                raise NotImplementedError("`pprint` of a subclass of a container is not supported")
            return text
        opening, closing = _brackets_of(value)
        if value and 0 < self._depth <= len(self._path):
            return opening + "..." + closing
        if id(value) in self._path:
            return self._cycle_text(value)
        self._path.append(id(value))
        if isinstance(value, dict):
            keys = self._keys_of(value)
            parts = [f"{self._one_line(key)}: {self._one_line(value[key])}" for key in keys]
        else:
            parts = [self._one_line(item) for item in value]
        self._path.pop()
        return opening + ", ".join(parts) + closing

    def _lay_out(self, value: Any, column: int, after: int) -> str:
        """It starts at `column`, and `after` characters must fit after its last line."""
        if id(value) in self._path:
            return self._cycle_text(value)
        text = self._one_line(value)
        if column + len(text) + after <= self._width:
            return text
        if type(value) is str:
            return self._broken_text(value, column, after)
        self._path.append(id(value))
        text = self._broken(value, column, after) or text
        self._path.pop()
        return text

    def _broken_text(self, text: str, column: int, after: int) -> str:
        is_bracketed = not self._path
        room = self._width - column - is_bracketed
        last_room = room - after - is_bracketed
        pieces: list[str] = []
        lines = text.splitlines(True)
        for line_number, line in enumerate(lines, 1):
            words = list(_words_of(line))
            piece = ""
            for word_number, word in enumerate(words, 1):
                is_last = line_number == len(lines) and word_number == len(words)
                if piece and len(repr(piece + word)) > (last_room if is_last else room):
                    pieces.append(repr(piece))
                    piece = ""
                piece += word
            pieces.append(repr(piece))
        if len(pieces) < 2:
            return repr(text)
        joined = ("\n" + " " * (column + is_bracketed)).join(pieces)
        return f"({joined})" if is_bracketed else joined

    def _broken(self, value: Any, column: int, after: int) -> str | None:
        """It is None for what has only its repr."""
        if type(value) is dict:
            return self._entries(value, self._keys_of(value), column, after)
        if _is_plain_container(value):
            opening, closing = _brackets_of(value)
            return opening + self._items(value, column, after + len(closing)) + closing
        name = type(value).__name__
        inside = column + len(name) + 1
        is_bounded = name == "deque" and value.maxlen is not None
        if name in _UNKNOWN_LAYOUTS or is_bounded or _looks_like_dataclass(value):
            raise NotImplementedError(f"`pprint` can't break this `{name}` into lines")
        if name not in ("set", "frozenset", "deque", "Counter", "OrderedDict", "defaultdict"):
            if isinstance(value, (dict, list, set)):
                raise NotImplementedError("`pprint` of a subclass of a container is not supported")
            return None
        if not value:
            return None
        if name == "set":
            return "{" + self._items(_in_order(value), column, after + 1) + "}"
        if name == "frozenset":
            return "frozenset({" + self._items(_in_order(value), inside, after + 2) + "})"
        if name == "deque":
            return "deque([" + self._items(value, inside, after + 2) + "])"
        if name == "OrderedDict":
            return f"OrderedDict({self._lay_out(list(value.items()), inside, after + 1)})"
        if name == "Counter":
            keys = [key for key, _ in value.most_common()]
            return f"Counter({self._entries(value, keys, inside, after + 1)})"
        entries = self._entries(value, self._keys_of(value), inside, after + 1)
        return f"defaultdict({value.default_factory!r},\n{' ' * inside}{entries})"

    def _entries(self, mapping: Any, keys: list[Any], column: int, after: int) -> str:
        column += self._indent
        parts: list[str] = []
        for key in keys:
            label = self._one_line(key) + ": "
            end = after + 1 if len(parts) == len(keys) - 1 else 1
            parts.append(label + self._lay_out(mapping[key], column + len(label), end))
        return "{" + " " * (self._indent - 1) + (",\n" + " " * column).join(parts) + "}"

    def _items(self, iterable: Any, column: int, after: int) -> str:
        column += self._indent
        items = list(iterable)
        lines: list[str] = []
        # Whether a compact item may join the last line.
        is_open = False
        for number, item in enumerate(items, 1):
            is_last = number == len(items)
            room = self._width - column - 1 - (after if is_last else 0)
            if not self._is_compact or len(text := self._one_line(item)) > room:
                lines.append(self._lay_out(item, column, after if is_last else 1))
                is_open = False
            elif is_open and len(lines[-1]) + 2 + len(text) <= room:
                lines[-1] += ", " + text
            else:
                lines.append(text)
                is_open = True
        return " " * (self._indent - 1) + (",\n" + " " * column).join(lines)


def pformat(
    object: Any, indent: int = 1, width: int = 80, depth: int | None = None, **options: Any
) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pprint(
    object: Any,
    stream: Any = None,
    indent: int = 1,
    width: int = 80,
    depth: int | None = None,
    **options: Any,
) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pp(object: Any, *args: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **options)


def saferepr(object: Any) -> str:
    return PrettyPrinter()._one_line(object)


def isrecursive(object: Any) -> bool:
    return PrettyPrinter().isrecursive(object)
