"""JSON, read and written just as CPython does."""

from collections.abc import Callable
from typing import Any

import _wick

# What the native reader asks its hook to make a value of.
_INT = 1
_FLOAT = 2
_CONSTANT = 4
_OBJECT = 8
_PAIRS = 16

# What the native writer asks its hook for.
_VALUE = 0
_KEY = 1
_SORTED_KEYS = 2

type _Hook = Callable[[Any], Any] | None


class JSONDecodeError(ValueError):
    __module__ = "json.decoder"

    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno = doc.count("\n", 0, pos) + 1
        self.colno = pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


def _skip_space(text: str, position: int) -> int:
    while position < len(text) and text[position] in " \t\n\r":
        position += 1
    return position


class JSONDecoder:
    __module__ = "json.decoder"

    def __init__(
        self,
        *,
        object_hook: _Hook = None,
        parse_float: _Hook = None,
        parse_int: _Hook = None,
        parse_constant: _Hook = None,
        strict: bool = True,
        object_pairs_hook: _Hook = None,
    ) -> None:
        self._strict = strict
        self._hooks: dict[int, Callable[[Any], Any]] = {}
        self._hooked = 0
        self._add_hook(_INT, parse_int)
        self._add_hook(_FLOAT, parse_float)
        self._add_hook(_CONSTANT, parse_constant)
        self._add_hook(_OBJECT, object_hook)
        self._add_hook(_PAIRS, object_pairs_hook)

    def _add_hook(self, part: int, hook: _Hook) -> None:
        if hook is not None:
            self._hooks[part] = hook
            self._hooked |= part

    def _make(self, part: int, raw: Any) -> Any:
        if self._hooked & part:
            return self._hooks[part](raw)
        text: str = raw
        if part == _INT:
            return int(text)
        return float(text)

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        if idx < 0:
            raise ValueError("idx cannot be negative")
        value, end, mistake = _wick.json_decode(s, idx, self._strict, self._hooked, self._make)
        if mistake:
            raise JSONDecodeError(mistake, s, end)
        return value, end

    def decode(self, s: str) -> Any:
        value, end = self.raw_decode(s, _skip_space(s, 0))
        end = _skip_space(s, end)
        if end != len(s):
            raise JSONDecodeError("Extra data", s, end)
        return value


class JSONEncoder:
    __module__ = "json.encoder"
    item_separator: str = ", "
    key_separator: str = ": "

    def __init__(
        self,
        *,
        skipkeys: bool = False,
        ensure_ascii: bool = True,
        check_circular: bool = True,
        allow_nan: bool = True,
        sort_keys: bool = False,
        indent: int | str | None = None,
        separators: tuple[str, str] | None = None,
        default: _Hook = None,
    ) -> None:
        self.skipkeys = skipkeys
        self.ensure_ascii = ensure_ascii
        self.check_circular = check_circular
        self.allow_nan = allow_nan
        self.sort_keys = sort_keys
        self.indent = indent
        if separators is not None:
            self.item_separator = separators[0]
            self.key_separator = separators[1]
        elif indent is not None:
            self.item_separator = ","
        self._default = default

    def default(self, o: Any) -> Any:
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def _key_text(self, key: Any) -> str | None:
        if isinstance(key, str):
            return "".join(key)
        if key is None or isinstance(key, int | float):
            return self._write(key)
        if self.skipkeys:
            return None
        raise TypeError(f"keys must be str, int, float, bool or None, not {type(key).__name__}")

    def _simplify(self, value: Any) -> Any:
        """An object of a subclass is written as its base is."""
        if isinstance(value, str):
            return "".join(value)
        if isinstance(value, int):
            return int(value)
        if isinstance(value, float):
            return float(value)
        if isinstance(value, list):
            return list(value)
        if isinstance(value, dict):
            return {key: item for key, item in value.items()}
        default = self._default
        return self.default(value) if default is None else default(value)

    def _answer(self, request: int, value: Any) -> Any:
        if request == _SORTED_KEYS:
            return sorted(value)
        if request == _KEY:
            return self._key_text(value)
        return self._simplify(value)

    def _write(self, value: Any) -> str:
        indent = self.indent
        return _wick.json_encode(
            value,
            " " * indent if isinstance(indent, int) else indent,
            self.item_separator,
            self.key_separator,
            self.ensure_ascii,
            self.allow_nan,
            self.sort_keys,
            self._answer,
        )

    def encode(self, o: Any) -> str:
        return self._write(o)


def _encoder_of[C](cls: C, **options: Any) -> JSONEncoder:
    if cls is None:
        return JSONEncoder(**options)
    make: Any = cls
    encoder = make(**options)
    if hasattr(encoder, "iterencode"):
        raise NotImplementedError("`iterencode` is not supported")
    return encoder


def dumps[C](
    obj: Any,
    *,
    cls: C = None,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    check_circular: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: _Hook = None,
    sort_keys: bool = False,
    **more: Any,
) -> str:
    return _encoder_of(
        cls,
        skipkeys=skipkeys,
        ensure_ascii=ensure_ascii,
        check_circular=check_circular,
        allow_nan=allow_nan,
        indent=indent,
        separators=separators,
        default=default,
        sort_keys=sort_keys,
        **more,
    ).encode(obj)


def dump[C](
    obj: Any,
    fp: Any,
    *,
    cls: C = None,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    check_circular: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: _Hook = None,
    sort_keys: bool = False,
    **more: Any,
) -> None:
    fp.write(
        _encoder_of(
            cls,
            skipkeys=skipkeys,
            ensure_ascii=ensure_ascii,
            check_circular=check_circular,
            allow_nan=allow_nan,
            indent=indent,
            separators=separators,
            default=default,
            sort_keys=sort_keys,
            **more,
        )._write(obj)
    )


def _encoding_of(data: bytes) -> str:
    """JSON starts with ASCII, so without a mark the places of its first zeros tell."""
    for encoding in ("utf-32", "utf-16"):
        if data.startswith(("\ufeff".encode(encoding + "-le"), "\ufeff".encode(encoding + "-be"))):
            return encoding
    if len(data) < 2 or len(data) == 3 or 0 not in data[:2]:
        return "utf-8-sig"
    if data[0] == 0:
        return "utf-32-be" if data[1] == 0 and len(data) > 2 else "utf-16-be"
    return "utf-32-le" if data[2:4] == b"\0\0" else "utf-16-le"


def loads[C](
    s: str | bytes,
    *,
    cls: C = None,
    object_hook: _Hook = None,
    parse_float: _Hook = None,
    parse_int: _Hook = None,
    parse_constant: _Hook = None,
    object_pairs_hook: _Hook = None,
    **more: Any,
) -> Any:
    if not isinstance(s, str):
        s = s.decode(_encoding_of(s), "surrogatepass")
    elif s.startswith("\ufeff"):
        raise JSONDecodeError("Unexpected UTF-8 BOM (decode using utf-8-sig)", s, 0)
    if cls is None:
        return JSONDecoder(
            object_hook=object_hook,
            parse_float=parse_float,
            parse_int=parse_int,
            parse_constant=parse_constant,
            object_pairs_hook=object_pairs_hook,
            **more,
        ).decode(s)
    hooks: dict[str, Any] = {
        "object_hook": object_hook,
        "parse_float": parse_float,
        "parse_int": parse_int,
        "parse_constant": parse_constant,
        "object_pairs_hook": object_pairs_hook,
    }
    make: Any = cls
    return make(**{name: hook for name, hook in hooks.items() if hook is not None}, **more).decode(
        s
    )


def load[C](
    fp: Any,
    *,
    cls: C = None,
    object_hook: _Hook = None,
    parse_float: _Hook = None,
    parse_int: _Hook = None,
    parse_constant: _Hook = None,
    object_pairs_hook: _Hook = None,
    **more: Any,
) -> Any:
    return loads(
        fp.read(),
        cls=cls,
        object_hook=object_hook,
        parse_float=parse_float,
        parse_int=parse_int,
        parse_constant=parse_constant,
        object_pairs_hook=object_pairs_hook,
        **more,
    )
