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


def _identifier_end(text: str, start: int) -> int:
    end = start
    while end < len(text) and text[end] in ascii_letters + "_" + (digits if end > start else ""):
        end += 1
    return end


class Template:
    def __init__(self, template: str) -> None:
        if type(self) is not Template:
            raise NotImplementedError("a subclass of `Template` is not supported")
        self.template = template

    def _parts(self) -> Iterator[tuple[str, str | None]]:
        """Each piece of text with the name that it stands for: "" if none, None if it is wrong."""
        text = self.template
        start = 0
        while (dollar := text.find("$", start)) >= 0:
            yield text[start:dollar], ""
            braces = int(text.startswith("{", dollar + 1))
            end = _identifier_end(text, dollar + 1 + braces)
            name = text[dollar + 1 + braces : end]
            if name and (not braces or text.startswith("}", end)):
                start = end + braces
                yield text[dollar:start], name
            elif text.startswith("$$", dollar):
                start = dollar + 2
                yield "$", ""
            else:
                start = dollar + 1
                yield "$", None
        yield text[start:], ""

    def _invalid(self) -> ValueError:
        end = 0
        for text, name in self._parts():
            end += 2 if text == "$" and name == "" else len(text)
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
