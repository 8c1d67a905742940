"""Values as the bytes of a C struct. The native layout is little-endian, with 64-bit longs."""

from collections.abc import Iterator
from typing import Any

import _wick


class error(Exception):
    pass


def _size_of(code: str, is_native: bool) -> int:
    if code in "xcbB?sp":
        return 1
    if code in "hHe":
        return 2
    if code in "iIf" or (code in "lL" and not is_native):
        return 4
    if code in "qQd" or (code in "lLnNP" and is_native):
        return 8
    raise error("bad char in struct format")


def _pack_int(code: str, size: int, is_little: bool, value: Any) -> bytes:
    if not isinstance(value, int) and not hasattr(value, "__index__"):
        raise error("required argument is not an integer")
    number: int = value.__index__()
    count = 1 << 8 * size
    low = -count // 2 if code.islower() or code == "P" else 0
    high = count // 2 - 1 if code.islower() else count - 1
    if not low <= number <= high:
        raise error(f"'{code}' format requires {low} <= number <= {high}")
    return (number % count).to_bytes(size, "little" if is_little else "big")


def _pack_float(code: str, size: int, order: str, value: Any) -> bytes:
    if not hasattr(value, "__float__") and not hasattr(value, "__index__"):
        raise error("required argument is not a float")
    try:
        number = float(value)
    except OverflowError:
        raise error("required argument is not a float") from None
    packed = _wick.pack_float(number, size, order != ">")
    if packed is not None:
        return packed
    if code == "f" and order == "@":
        return _pack_float(code, size, order, number * float("inf"))
    if isinstance(value, int):
        raise error("int too large to convert")
    raise OverflowError(f"float too large to pack with {code} format")


def _pack_field(code: str, size: int, order: str, value: Any) -> bytes:
    if code == "?":
        return b"\1" if value else b"\0"
    if code in "efd":
        return _pack_float(code, size, order, value)
    if code not in "csp":
        return _pack_int(code, size, order != ">", value)
    if code == "c" and (not isinstance(value, bytes) or len(value) != 1):
        raise error("char format requires a bytes object of length 1")
    if not isinstance(value, (bytes, bytearray)):
        raise error(f"argument for '{code}' must be a bytes object")
    data = bytes(value)
    if code == "p":
        data = min(len(data), max(size - 1, 0), 255).to_bytes() + data
    return data[:size].ljust(size, b"\0")


def _unpack_field(code: str, order: str, data: bytes) -> Any:
    if code == "?":
        return data[0] != 0
    if code in "efd":
        return _wick.unpack_float(data, order != ">")
    if code in "cs":
        return bytes(data)
    if code == "p":
        return bytes(data[1 : 1 + data[0]]) if data else b""
    return int.from_bytes(data, "big" if order == ">" else "little", signed=code.islower())


class Struct:
    __module__ = "_struct"

    def __init__(self, format: str | bytes) -> None:
        text = format if isinstance(format, str) else format.decode("ascii")
        self._format = text
        has_order = text.startswith(("@", "=", "<", ">", "!"))
        self._order = text[0].replace("!", ">") if has_order else "@"
        # Each run has a code, an offset, the size of one value and a number of values.
        self._runs: list[tuple[str, int, int, int]] = []
        self._size = 0
        self._count = 0
        digits = ""
        for code in text[1 if has_order else 0 :]:
            if "0" <= code <= "9":
                digits += code
            elif digits or code not in " \t\n\r\v\f":
                self._add_run(code, int(digits or "1"))
                digits = ""
        if digits:
            raise error("repeat count given without format specifier")

    def _add_run(self, code: str, count: int) -> None:
        size = _size_of(code, self._order == "@")
        if self._order == "@":
            self._size += -self._size % size
        if code in "sp":
            size, count = count, 1
        if code != "x":
            self._runs.append((code, self._size, size, count))
            self._count += count
        self._size += size * count
        if self._size >> 63:
            raise error("total struct size too long")

    @property
    def format(self) -> str:
        return self._format

    @property
    def size(self) -> int:
        return self._size

    def _check_count(self, caller: str, values: tuple[Any, ...]) -> None:
        if len(values) != self._count:
            raise error(f"{caller} expected {self._count} items for packing (got {len(values)})")

    def _write(self, buffer: bytearray, start: int, values: tuple[Any, ...]) -> None:
        done = 0
        for code, offset, size, count in self._runs:
            for i in range(count):
                at = start + offset + i * size
                buffer[at : at + size] = _pack_field(code, size, self._order, values[done + i])
            done += count

    def _read(self, buffer: bytes, start: int) -> tuple[Any, ...]:
        values: list[Any] = []
        for code, offset, size, count in self._runs:
            for i in range(count):
                at = start + offset + i * size
                values.append(_unpack_field(code, self._order, buffer[at : at + size]))
        return tuple(values)

    def _place(self, verb: str, caller: str, available: int, offset: int) -> int:
        """Where the struct starts in a buffer, if it has room there."""
        size = self._size
        if offset < 0 < offset + size:
            lack = "no space" if verb == "pack" else "not enough data"
            raise error(f"{lack} to {verb} {size} bytes at offset {offset}")
        if offset < -available:
            raise error(f"offset {offset} out of range for {available}-byte buffer")
        start = offset + available if offset < 0 else offset
        if start + size > available:
            raise error(
                f"{caller} requires a buffer of at least {start + size} bytes for {verb}ing"
                f" {size} bytes at offset {start} (actual buffer size is {available})"
            )
        return start

    def _pack(self, values: tuple[Any, ...]) -> bytes:
        self._check_count("pack", values)
        buffer = bytearray(self._size)
        self._write(buffer, 0, values)
        return bytes(buffer)

    def _pack_into(self, buffer: bytearray, offset: int, values: tuple[Any, ...]) -> None:
        self._check_count("pack_into", values)
        start = self._place("pack", "pack_into", len(buffer), offset)
        buffer[start : start + self._size] = bytes(self._size)
        self._write(buffer, start, values)

    def pack(self, *values: Any) -> bytes:
        return self._pack(values)

    def pack_into(self, buffer: bytearray, offset: int, /, *values: Any) -> None:
        self._pack_into(buffer, offset, values)

    def unpack(self, buffer: bytes, /) -> tuple[Any, ...]:
        if len(buffer) != self._size:
            raise error(f"unpack requires a buffer of {self._size} bytes")
        return self._read(buffer, 0)

    def unpack_from(self, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
        return self._read(buffer, self._place("unpack", "unpack_from", len(buffer), offset))

    def iter_unpack(self, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
        size = self._size
        if size == 0:
            raise error("cannot iteratively unpack with a struct of length 0")
        if len(buffer) % size:
            raise error(f"iterative unpacking requires a buffer of a multiple of {size} bytes")
        return map(lambda at: self.unpack_from(buffer, at), range(0, len(buffer), size))


_recent: dict[str, Struct] = {}


def _struct_for(format: str | bytes) -> Struct:
    if not isinstance(format, str):
        return Struct(format)
    if format not in _recent:
        if len(_recent) >= 100:
            _recent.clear()
        _recent[format] = Struct(format)
    return _recent[format]


def calcsize(format: str | bytes, /) -> int:
    return _struct_for(format).size


def pack(format: str | bytes, /, *values: Any) -> bytes:
    return _struct_for(format)._pack(values)


def pack_into(format: str | bytes, buffer: bytearray, offset: int, /, *values: Any) -> None:
    _struct_for(format)._pack_into(buffer, offset, values)


def unpack(format: str | bytes, buffer: bytes, /) -> tuple[Any, ...]:
    return _struct_for(format).unpack(buffer)


def unpack_from(format: str | bytes, /, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
    return _struct_for(format).unpack_from(buffer, offset)


def iter_unpack(format: str | bytes, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
    return _struct_for(format).iter_unpack(buffer)
