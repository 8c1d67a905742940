"""Constants that list characters, and simple substitution."""

from collections.abc import Iterator
from typing import Any

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = "01234567"
punctuation = r"""!"#$%&'()*+,-./:;<=>?@[\]^_`{|}~"""
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    delimiter = "$"
    idpattern = "(?a:[_a-z][_a-z0-9]*)"
    braceidpattern: str | None = None

    def __init__(self, template: str) -> None:
        if hasattr(self, "pattern") or hasattr(self, "flags"):
            raise NotImplementedError("a `Template` with a `pattern` or `flags` is not supported")
        self.template = template

    def _parts(self) -> Iterator[tuple[str, str | None]]:
        """Each piece of text with the name that it stands for: "" if none, None if it is wrong."""
        import re

        delimiter = re.escape(self.delimiter)
        braced = self.braceidpattern or self.idpattern
        choices = f"(?P<escaped>{delimiter})|(?P<plain>{self.idpattern})|{{(?P<braced>{braced})}}|"
        start = 0
        for found in re.finditer(f"(?ix){delimiter}(?:{choices})", self.template):
            yield self.template[start : found.start()], ""
            if found["escaped"] is not None:
                yield self.delimiter, ""
            else:
                yield found[0], found["plain"] or found["braced"]
            start = found.end()
        yield self.template[start:], ""

    def _invalid(self) -> ValueError:
        end = 0
        for text, name in self._parts():
            end += 2 * len(text) if text == self.delimiter and name == "" else len(text)
            if name is None:
                break
        lines = self.template[:end].splitlines()
        return ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")

    def _fill(self, mapping: Any, keywords: dict[str, Any], is_safe: bool) -> str:
        pieces: list[str] = []
        for text, name in self._parts():
            if name is None and not is_safe:
                raise self._invalid()
            if name:
                try:
                    text = str(
                        keywords[name] if name in keywords or mapping is None else mapping[name]
                    )
                except KeyError:
                    if not is_safe:
                        raise
            pieces.append(text)
        return "".join(pieces)

    def substitute(self, mapping: Any = None, /, **keywords: Any) -> str:
        return self._fill(mapping, keywords, False)

    def safe_substitute(self, mapping: Any = None, /, **keywords: Any) -> str:
        return self._fill(mapping, keywords, True)

    def is_valid(self) -> bool:
        return all(name is not None for _, name in self._parts())

    def get_identifiers(self) -> list[str]:
        return list({name: None for _, name in self._parts() if name})


def _field_end(text: str, start: int) -> tuple[int, int]:
    """Where the name of the field at `start` ends, and where its closing brace is."""
    end = start
    while end < len(text) and text[end] not in "{}:!":
        end = (text.find("]", end) + 1 or len(text)) if text[end] == "[" else end + 1
    if end == len(text):
        raise ValueError("expected '}' before end of string")
    if text[end] == "{":
        raise ValueError("unexpected '{' in field name")
    depth = 1
    for close in range(end, len(text)):
        depth += (text[close] == "{") - (text[close] == "}")
        if depth == 0:
            return end, close
    raise ValueError("unmatched '{' in format spec")


def _first_of(text: str, stops: str, start: int = 0) -> int:
    return next((i for i in range(start, len(text)) if text[i] in stops), len(text))


class Formatter:
    def format(self, format_string: str, /, *args: Any, **kwargs: Any) -> str:
        return self.vformat(format_string, args, kwargs)

    def vformat(self, format_string: str, args: Any, kwargs: Any) -> str:
        used: set[Any] = set()
        # How many fields have been numbered automatically, or -1 once one has a number of its own.
        numbered = 0

        def expand(text: str, depth: int) -> str:
            nonlocal numbered
            if depth > 2:
                raise ValueError("Max string recursion exceeded")
            pieces: list[str] = []
            for literal, name, spec, conversion in self.parse(text):
                pieces.append(literal)
                if name is None:
                    continue
                if (name == "" and numbered < 0) or (name.isdigit() and numbered > 0):
                    raise ValueError(
                        "cannot switch from manual field specification to automatic field numbering"
                    )
                if name == "":
                    name, numbered = str(numbered), numbered + 1
                elif name.isdigit():
                    numbered = -1
                value, key = self.get_field(name, args, kwargs)
                used.add(key)
                value = self.convert_field(value, conversion)
                pieces.append(self.format_field(value, expand(spec, depth + 1)))
            return "".join(pieces)

        result = expand(format_string, 0)
        self.check_unused_args(used, args, kwargs)
        return result

    def parse(self, format_string: str) -> Iterator[tuple[str, Any, Any, Any]]:
        text, start = format_string, 0
        while (brace := _first_of(text, "{}", start)) < len(text):
            if text.startswith(text[brace], brace + 1):
                yield text[start : brace + 1], None, None, None
                start = brace + 2
                continue
            if text[brace] == "}" or brace + 1 == len(text):
                raise ValueError(f"Single '{text[brace]}' encountered in format string")
            end, close = _field_end(text, brace + 1)
            rest, conversion = text[end:close], None
            if rest.startswith("!"):
                if len(rest) < 2 or rest[2:3] not in ":":
                    raise ValueError("expected ':' after conversion specifier")
                rest, conversion = rest[2:], rest[1]
            yield text[start:brace], text[brace + 1 : end], rest[1:], conversion
            start = close + 1
        if start < len(text):
            yield text[start:], None, None, None

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, Any]:
        at = _first_of(field_name, ".[")
        first: Any = int(field_name[:at]) if field_name[:at].isdecimal() else field_name[:at]
        value = self.get_value(first, args, kwargs)
        while at < len(field_name):
            if field_name[at] not in ".[":
                raise ValueError("Only '.' or '[' may follow ']' in format field specifier")
            is_attribute = field_name[at] == "."
            end = _first_of(field_name, ".[" if is_attribute else "]", at + 1)
            key = field_name[at + 1 : end]
            if not key:
                raise ValueError("Empty attribute in format string")
            value = (
                getattr(value, key) if is_attribute else value[int(key) if key.isdecimal() else key]
            )
            at = end if is_attribute else end + 1
        return value, first

    def get_value(self, key: Any, args: Any, kwargs: Any) -> Any:
        return args[key] if isinstance(key, int) else kwargs[key]

    def check_unused_args(self, used_args: Any, args: Any, kwargs: Any) -> None:
        """A subclass may object to the arguments that no field has used."""

    def convert_field(self, value: Any, conversion: Any) -> Any:
        if conversion is None:
            return value
        if conversion not in ("s", "r", "a"):
            raise ValueError(f"Unknown conversion specifier {conversion}")
        return (
            str(value) if conversion == "s" else repr(value) if conversion == "r" else ascii(value)
        )

    def format_field(self, value: Any, format_spec: str) -> str:
        return format(value, format_spec)
