"""Reading and writing comma-separated values."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

QUOTE_MINIMAL = 0
QUOTE_ALL = 1
QUOTE_NONNUMERIC = 2
QUOTE_NONE = 3
QUOTE_STRINGS = 4
QUOTE_NOTNULL = 5

# Where a reader is.
_BEFORE_ROW = 0
_BEFORE_FIELD = 1
_IN_FIELD = 2
_IN_QUOTES = 3
_AFTER_QUOTE = 4
_AFTER_ESCAPE = 5
_AFTER_ESCAPE_IN_QUOTES = 6
_AFTER_ESCAPED_NEWLINE = 7
_AFTER_ROW = 8


class Error(Exception):
    __module__ = "_csv"


class Dialect:
    delimiter: Any = None
    quotechar: Any = None
    escapechar: Any = None
    doublequote: Any = None
    skipinitialspace: Any = None
    lineterminator: Any = None
    quoting: Any = None


class excel(Dialect):
    delimiter = ","
    quotechar = '"'
    doublequote = True
    skipinitialspace = False
    lineterminator = "\r\n"
    quoting = QUOTE_MINIMAL


class excel_tab(excel):
    delimiter = "\t"


class unix_dialect(excel):
    lineterminator = "\n"
    quoting = QUOTE_ALL


def _character(settings: dict[str, Any], name: str, default: str | None) -> str | None:
    value = settings.pop(name, default)
    if value is None and name != "delimiter":
        return None
    if not isinstance(value, str):
        wanted = "string" if name == "delimiter" else "string or None"
        raise TypeError(f'"{name}" must be {wanted}, not {type(value).__name__}')
    if len(value) != 1:
        raise TypeError(f'"{name}" must be a 1-character string')
    return value


class _Settings:
    """A dialect, checked and complete."""

    __module__ = "_csv"
    __qualname__ = "Dialect"

    def __init__(self, settings: dict[str, Any]) -> None:
        self.delimiter = _character(settings, "delimiter", ",") or ""
        self.quotechar = _character(settings, "quotechar", '"')
        self.escapechar = _character(settings, "escapechar", None)
        self.doublequote = bool(settings.pop("doublequote", True))
        self.skipinitialspace = bool(settings.pop("skipinitialspace", False))
        self.strict = bool(settings.pop("strict", False))
        self.lineterminator: str = settings.pop("lineterminator", "\r\n")
        self.quoting: int = settings.pop("quoting", QUOTE_MINIMAL if self.quotechar else QUOTE_NONE)
        for name in settings:
            raise TypeError(f"'{name}' is an invalid keyword argument for this function")
        if not QUOTE_MINIMAL <= self.quoting <= QUOTE_NOTNULL:
            raise TypeError('bad "quoting" value')
        if self.quotechar is None and self.quoting != QUOTE_NONE:
            raise TypeError("quotechar must be set if quoting enabled")


_dialects: dict[str, dict[str, Any]] = {
    "excel": {"quoting": QUOTE_MINIMAL},
    "excel-tab": {"delimiter": "\t", "quoting": QUOTE_MINIMAL},
    "unix": {"lineterminator": "\n", "quoting": QUOTE_ALL},
}
_field_limit = 131072


def _options_of[D](dialect: D, changes: dict[str, Any]) -> dict[str, Any]:
    if dialect is None:
        return dict(changes)
    if isinstance(dialect, str):
        if dialect not in _dialects:
            raise Error("unknown dialect")
        return _dialects[dialect] | changes
    source: Any = dialect
    options: dict[str, Any] = {
        "delimiter": source.delimiter,
        "quotechar": source.quotechar,
        "escapechar": source.escapechar,
        "doublequote": source.doublequote,
        "skipinitialspace": source.skipinitialspace,
        "lineterminator": source.lineterminator,
        "quoting": source.quoting,
        "strict": getattr(source, "strict", False),
    }
    return options | changes


def register_dialect[D](name: str, dialect: D = None, /, **options: Any) -> None:
    _Settings(_options_of(dialect, options))
    _dialects[name] = _options_of(dialect, options)


def unregister_dialect(name: str) -> None:
    if _dialects.pop(name, None) is None:
        raise Error("unknown dialect")


def get_dialect(name: str) -> _Settings:
    return _Settings(_options_of(name, {}))


def list_dialects() -> list[str]:
    return list(_dialects)


def field_size_limit(new_limit: int | None = None) -> int:
    global _field_limit
    old_limit = _field_limit
    if new_limit is not None:
        _field_limit = new_limit
    return old_limit


class _Reader:
    __module__ = "_csv"
    __qualname__ = "reader"

    def __init__(self, lines: Iterable[str], dialect: _Settings) -> None:
        self._lines: Iterator[str] = iter(lines)
        self.dialect = dialect
        self.line_num = 0
        self._quote = None if dialect.quoting == QUOTE_NONE else dialect.quotechar
        self._row: list[Any] = []
        self._field: list[str] = []
        self._is_number = False

    def _add(self, c: str) -> None:
        if len(self._field) >= _field_limit:
            raise Error(f"field larger than field limit ({_field_limit})")
        self._field.append(c)

    def _end_field(self, c: str) -> int:
        text = "".join(self._field)
        self._field.clear()
        self._row.append(float(text) if self._is_number else text)
        self._is_number = False
        return _BEFORE_ROW if not c else _AFTER_ROW if c in "\r\n" else _BEFORE_FIELD

    def _step_in_quotes(self, c: str) -> int:
        if c == self.dialect.escapechar:
            return _AFTER_ESCAPE_IN_QUOTES
        if c == self._quote:
            return _AFTER_QUOTE if self.dialect.doublequote else _IN_FIELD
        if c:
            self._add(c)
        return _IN_QUOTES

    def _step(self, state: int, c: str) -> int:
        """Gives the next state. `c` is empty at the end of a line."""
        dialect = self.dialect
        if state == _IN_QUOTES:
            return self._step_in_quotes(c)
        if state in (_AFTER_ESCAPE, _AFTER_ESCAPE_IN_QUOTES):
            self._add(c or "\n")
            if state == _AFTER_ESCAPE_IN_QUOTES:
                return _IN_QUOTES
            return _AFTER_ESCAPED_NEWLINE if c in ("\r", "\n") else _IN_FIELD
        if state == _AFTER_ESCAPED_NEWLINE and not c:
            return state
        if c in "\r\n":
            if state in (_BEFORE_ROW, _AFTER_ROW):
                return _AFTER_ROW if c else _BEFORE_ROW
            return self._end_field(c)
        if state == _AFTER_ROW:
            raise Error(
                "new-line character seen in unquoted field - "
                "do you need to open the file with newline=''?"
            )
        if state == _AFTER_QUOTE:
            if c == self._quote:
                self._add(c)
                return _IN_QUOTES
            if dialect.strict and c != dialect.delimiter:
                raise Error(f"'{dialect.delimiter}' expected after '{dialect.quotechar}'")
        elif state <= _BEFORE_FIELD and c == self._quote:
            return _IN_QUOTES
        elif c == dialect.escapechar:
            self._is_number |= state <= _BEFORE_FIELD and dialect.quoting == QUOTE_NONNUMERIC
            return _AFTER_ESCAPE
        elif state <= _BEFORE_FIELD and c == " " and dialect.skipinitialspace:
            return _BEFORE_FIELD
        if c == dialect.delimiter:
            return self._end_field(c)
        self._is_number |= state <= _BEFORE_FIELD and dialect.quoting == QUOTE_NONNUMERIC
        self._add(c)
        return state if state == _AFTER_ESCAPED_NEWLINE else _IN_FIELD

    def _is_plain(self, text: str) -> bool:
        """Whether its fields are just what lies between its delimiters."""
        dialect = self.dialect
        return (
            0 < len(text) <= _field_limit
            and dialect.escapechar is None
            and dialect.quoting != QUOTE_NONNUMERIC
            and not dialect.skipinitialspace
            and not ((self._quote or "\n") in text or "\n" in text or "\r" in text)
        )

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> list[Any]:
        self._row = []
        self._field.clear()
        self._is_number = False
        state = _BEFORE_ROW
        for line in self._lines:
            self.line_num += 1
            if state == _BEFORE_ROW and self._is_plain(text := line.rstrip("\r\n")):
                self._row.extend(text.split(self.dialect.delimiter))
                return self._row
            for c in line:
                state = self._step(state, c)
            state = self._step(state, "")
            if state == _BEFORE_ROW:
                return self._row
        if not self._field and state != _IN_QUOTES:
            raise StopIteration
        if self.dialect.strict:
            raise Error("unexpected end of data")
        self._end_field("")
        return self._row


def _is_number(value: Any) -> bool:
    return (
        isinstance(value, int | float | complex)
        or hasattr(value, "__float__")
        or hasattr(value, "__int__")
        or hasattr(value, "__index__")
    )


class _Writer:
    __module__ = "_csv"
    __qualname__ = "writer"

    def __init__(self, file: Any, dialect: _Settings) -> None:
        self._file = file
        self.dialect = dialect

    def _must_quote(self, value: Any) -> bool:
        quoting = self.dialect.quoting
        if quoting == QUOTE_NONNUMERIC:
            return not _is_number(value)
        if quoting == QUOTE_STRINGS:
            return isinstance(value, str)
        return quoting == QUOTE_ALL or (quoting == QUOTE_NOTNULL and value is not None)

    def _field(self, value: Any) -> str:
        dialect = self.dialect
        quote, escape = dialect.quotechar or "", dialect.escapechar or ""
        text = "" if value is None else "".join(value) if isinstance(value, str) else str(value)
        is_quoted = self._must_quote(value)
        if not text and not is_quoted and dialect.delimiter == " " and dialect.skipinitialspace:
            if dialect.quoting in (QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL):
                raise Error(
                    "empty field must be quoted if delimiter is a space "
                    "and skipinitialspace is true"
                )
            is_quoted = True
        special = dialect.delimiter + quote + escape + dialect.lineterminator + "\r\n"
        if not any(c in text for c in special):
            return quote + text + quote if is_quoted else text
        pieces: list[str] = []
        for c in text:
            if c in special:
                is_escaped = not dialect.doublequote if c == quote else c == escape
                if is_escaped or dialect.quoting == QUOTE_NONE:
                    if not escape:
                        raise Error("need to escape, but no escapechar set")
                    pieces.append(escape)
                else:
                    is_quoted = True
                    pieces.append(c if c == quote else "")
            pieces.append(c)
        return quote + "".join(pieces) + quote if is_quoted else "".join(pieces)

    def writerow(self, row: Iterable[Any], /) -> Any:
        dialect = self.dialect
        fields = [self._field(value) for value in row]
        if fields == [""]:
            if dialect.quoting in (QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL):
                raise Error("single empty field record must be quoted")
            fields[0] = 2 * (dialect.quotechar or "")
        return self._file.write(dialect.delimiter.join(fields) + dialect.lineterminator)

    def writerows(self, rows: Iterable[Any], /) -> None:
        for row in rows:
            self.writerow(row)


def reader[D](csvfile: Iterable[str], /, dialect: D = None, **options: Any) -> _Reader:
    return _Reader(csvfile, _Settings(_options_of(dialect, options)))


def writer[D](csvfile: Any, /, dialect: D = None, **options: Any) -> _Writer:
    return _Writer(csvfile, _Settings(_options_of(dialect, options)))


def _kept_names(fieldnames: Any) -> Any:
    return list(fieldnames) if isinstance(fieldnames, Iterator) else fieldnames


class DictReader:
    def __init__[D](
        self,
        f: Iterable[str],
        fieldnames: Any = None,
        restkey: Any = None,
        restval: Any = None,
        dialect: D = "excel",
        **options: Any,
    ) -> None:
        self._names: Any = _kept_names(fieldnames)
        self.restkey: Any = restkey
        self.restval: Any = restval
        self.reader: _Reader = reader(f, dialect, **options)
        self.line_num: int = 0

    @property
    def fieldnames(self) -> Any:
        if self._names is None:
            self._names = next(self.reader, None)
        self.line_num = self.reader.line_num
        return self._names

    @fieldnames.setter
    def fieldnames(self, value: Any) -> None:
        self._names = value

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> dict[Any, Any]:
        names = self.fieldnames
        while not (values := next(self.reader)):
            self.line_num = self.reader.line_num
        self.line_num = self.reader.line_num
        row: dict[Any, Any] = {}
        for i, name in enumerate(names):
            row[name] = values[i] if i < len(values) else self.restval
        if len(values) > len(names):
            row[self.restkey] = values[len(names) :]
        return row


class DictWriter:
    def __init__[D](
        self,
        f: Any,
        fieldnames: Any,
        restval: Any = "",
        extrasaction: str = "raise",
        dialect: D = "excel",
        **options: Any,
    ) -> None:
        self.fieldnames: Any = _kept_names(fieldnames)
        self.restval: Any = restval
        self.extrasaction: str = extrasaction.lower()
        if self.extrasaction not in ("raise", "ignore"):
            raise ValueError(f"extrasaction ({self.extrasaction}) must be 'raise' or 'ignore'")
        self.writer: _Writer = writer(f, dialect, **options)

    def writeheader(self) -> Any:
        return self.writerow({name: name for name in self.fieldnames})

    def writerow(self, rowdict: Any) -> Any:
        if self.extrasaction == "raise":
            extra = [repr(key) for key in rowdict if key not in self.fieldnames]
            if extra:
                raise ValueError("dict contains fields not in fieldnames: " + ", ".join(extra))
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Iterable[Any]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)
