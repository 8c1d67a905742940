"""Sequences whose items all have one C type. They are kept as a list keeps them."""

import struct
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any, Self

import _wick

typecodes = "bBuhHiIlLqQfd"


def _range_error(code: str, is_low: bool) -> OverflowError:
    side = "less than minimum" if is_low else "greater than maximum"
    if code in "IL" and is_low:
        return OverflowError("can't convert negative value to unsigned int")
    names = {"b": "signed char", "B": "unsigned byte integer", "h": "signed short integer"}
    names |= {"H": "unsigned short", "i": "signed integer", "I": "unsigned int"}
    return OverflowError(f"{names[code]} is {side}" if code in names else "int too big to convert")


class array[T](MutableSequence[Any]):
    def __init__(self, typecode: str, initializer: Iterable[Any] = (), /) -> None:
        if len(typecode) != 1:
            raise TypeError("array() argument 1 must be a unicode character, not str")
        if typecode not in typecodes:
            raise ValueError("bad typecode (must be b, B, u, h, H, i, I, l, L, q, Q, f or d)")
        self._code = typecode
        self._layout = struct.Struct("I" if typecode == "u" else typecode)
        count = 1 << 8 * self._layout.size
        self._low = -count // 2 if typecode.islower() else 0
        self._high = self._low + count - 1
        self._items: list[Any] = []
        if isinstance(initializer, (bytes, bytearray)):
            self.frombytes(initializer)
        elif isinstance(initializer, str) and typecode != "u":
            raise TypeError(f"cannot use a str to initialize an array with typecode '{typecode}'")
        else:
            for item in initializer:
                self.append(item)

    def _stored(self, value: Any) -> Any:
        """The value that C's type would hold."""
        code = self._code
        if code == "u":
            if not isinstance(value, str) or len(value) != 1:
                raise TypeError("array item must be unicode character")
            return str(value)
        if code == "d" or code == "f":
            if isinstance(value, (str, bytes, bytearray)) or value is None:
                raise TypeError(f"must be real number, not {type(value).__name__}")
            real = float(value)
            if code == "d":
                return real
            packed = _wick.pack_float(real, 4, True)
            return real * float("inf") if packed is None else _wick.unpack_float(packed, True)
        number: int = value.__index__()
        if not self._low <= number <= self._high:
            raise _range_error(code, number < 0)
        return number

    def _holding(self, items: list[Any]) -> "array[Any]":
        made: array[Any] = array(self._code)
        made._items = items
        return made

    def _check_alike(self, other: "array[Any]") -> None:
        if other._code != self._code:
            raise TypeError("bad argument type for built-in operation")

    def _check_index(self, index: int, what: str) -> None:
        if not -len(self._items) <= index < len(self._items):
            raise IndexError(f"{what} index out of range")

    @property
    def typecode(self) -> str:
        return self._code

    @property
    def itemsize(self) -> int:
        return self._layout.size

    def append(self, value: Any, /) -> None:
        self._items.append(self._stored(value))

    def extend(self, values: Iterable[Any], /) -> None:
        if isinstance(values, array):
            if values._code != self._code:
                raise TypeError("can only extend with array of same kind")
            self._items.extend(values._items)
            return
        for value in values:
            self.append(value)

    def insert(self, index: int, value: Any, /) -> None:
        self._items.insert(index, self._stored(value))

    def pop(self, index: int = -1, /) -> Any:
        if not self._items:
            raise IndexError("pop from empty array")
        return self._items.pop(index)

    def index(self, value: Any, start: int = 0, stop: int = 2**63 - 1, /) -> int:
        if value != value or value not in self._items[start:stop]:
            raise ValueError("array.index(x): x not in array")
        return self._items.index(value, start, stop)

    def remove(self, value: Any, /) -> None:
        if value not in self:
            raise ValueError("array.remove(x): x not in array")
        self._items.remove(value)

    def count(self, value: Any, /) -> int:
        return self._items.count(value) if value == value else 0

    def reverse(self) -> None:
        self._items.reverse()

    def tolist(self) -> list[Any]:
        return self._items.copy()

    def fromlist(self, values: Iterable[Any], /) -> None:
        self._items.extend([self._stored(value) for value in values])

    def tobytes(self) -> bytes:
        if self._code == "u":
            return self.tounicode().encode("utf-32-le", "surrogatepass")
        return b"".join(self._layout.pack(item) for item in self._items)

    def _parse(self, data: bytes) -> list[Any]:
        if len(data) % self.itemsize:
            raise ValueError("bytes length not a multiple of item size")
        items = [fields[0] for fields in self._layout.iter_unpack(data)]
        return [chr(item) for item in items] if self._code == "u" else items

    def frombytes(self, data: bytes, /) -> None:
        self._items.extend(self._parse(data))

    def byteswap(self) -> None:
        self._items[:] = self._parse(self.tobytes()[::-1])[::-1]

    def tounicode(self) -> str:
        if self._code != "u":
            raise ValueError("tounicode() may only be called on unicode type arrays")
        return "".join(self._items)

    def fromunicode(self, text: str, /) -> None:
        if self._code != "u":
            raise ValueError("fromunicode() may only be called on unicode type arrays")
        self._items.extend(text)

    def __buffer__(self, flags: int, /) -> bytes:
        return self.tobytes()

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __contains__(self, value: Any) -> bool:
        # Each item is made anew as it is read, so a nan is never found.
        return value == value and value in self._items

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return self._holding(self._items[index])
        self._check_index(index, "array")
        return self._items[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if not isinstance(index, slice):
            self._check_index(index, "array assignment")
            self._items[index] = self._stored(value)
        elif not isinstance(value, array):
            raise TypeError(f'can only assign array (not "{type(value).__name__}") to array slice')
        else:
            self._check_alike(value)
            if value._items:
                self._items[index] = value._items
            else:
                del self._items[index]

    def __delitem__(self, index: int | slice) -> None:
        if not isinstance(index, slice):
            self._check_index(index, "array assignment")
        del self._items[index]

    def __add__(self, other: "array[Any]") -> "array[Any]":
        self._check_alike(other)
        return self._holding(self._items + other._items)

    def __iadd__(self, other: "array[Any]") -> Self:
        self.extend(other)
        return self

    def __mul__(self, count: int) -> "array[Any]":
        return self._holding(self._items * count)

    def __rmul__(self, count: int) -> "array[Any]":
        return self * count

    def __imul__(self, count: int) -> Self:
        self._items *= count
        return self

    def _deciding(self, other: "array[Any]") -> tuple[Any, Any]:
        """The first two items that differ, or else the lengths."""
        for mine, theirs in zip(self._items, other._items, strict=False):
            if mine != theirs:
                return mine, theirs
        return len(self._items), len(other._items)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, array):
            return NotImplemented
        mine, theirs = self._deciding(other)
        return mine == theirs

    def __lt__(self, other: "array[Any]") -> bool:
        mine, theirs = self._deciding(other)
        return mine < theirs

    def __le__(self, other: "array[Any]") -> bool:
        mine, theirs = self._deciding(other)
        return mine <= theirs

    def __copy__(self) -> "array[Any]":
        return self._holding(self._items.copy())

    def __repr__(self) -> str:
        name = type(self).__name__
        if not self._items:
            return f"{name}('{self._code}')"
        return f"{name}('{self._code}', {self.tounicode() if self._code == 'u' else self._items!r})"
