"""Streams of text and of bytes."""

from collections.abc import Iterable
from typing import Any, Self

import _wick

SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2


class UnsupportedOperation(OSError):
    pass


class _Stream:
    """What can be closed, by hand or by a `with`."""

    def __init__(self) -> None:
        self._is_closed = False

    @property
    def closed(self) -> bool:
        return self._is_closed

    def close(self) -> None:
        self._is_closed = True

    def _check_open(self) -> None:
        if self._is_closed:
            raise ValueError("I/O operation on closed file")

    def flush(self) -> None:
        self._check_open()

    def __enter__(self) -> Self:
        self._check_open()
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.close()


class TextIOBase(_Stream):
    def readable(self) -> bool:
        return False

    def writable(self) -> bool:
        return False

    def read(self, size: int | None = -1, /) -> str:
        raise UnsupportedOperation("not readable")

    def readline(self, size: int | None = -1, /) -> str:
        raise UnsupportedOperation("not readable")

    def readlines(self, hint: int | None = -1, /) -> list[str]:
        lines: list[str] = []
        total = 0
        while line := self.readline():
            lines.append(line)
            total += len(line)
            if hint is not None and 0 < hint < total:
                break
        return lines

    def write(self, text: str, /) -> int:
        raise UnsupportedOperation("not writable")

    def writelines(self, lines: Iterable[str], /) -> None:
        self._check_open()
        for line in lines:
            self.write(line)

    def __iter__(self) -> Self:
        self._check_open()
        return self

    def __next__(self) -> str:
        line = self.readline()
        if not line:
            raise StopIteration
        return line


class StringIO(TextIOBase):
    __module__ = "_io"

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        super().__init__()
        if newline not in (None, "", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline!r}")
        self._newline = newline
        self._text = self._translate(initial_value or "")
        # What was written at the end, and is joined to the text only when that is needed.
        self._appended: list[str] = []
        self._size = len(self._text)
        self._position = 0

    def _translate(self, text: str) -> str:
        newline = self._newline
        if newline is None:
            return text.replace("\r\n", "\n").replace("\r", "\n")
        return text.replace("\n", newline) if newline.startswith("\r") else text

    def getvalue(self) -> str:
        self._check_open()
        if self._appended:
            self._text += "".join(self._appended)
            self._appended.clear()
        return self._text

    def readable(self) -> bool:
        self._check_open()
        return True

    def writable(self) -> bool:
        return self.readable()

    def seekable(self) -> bool:
        return self.readable()

    def flush(self) -> None:
        pass

    def _take(self, stop: int, size: int | None) -> str:
        if size is not None and size >= 0:
            stop = min(stop, self._position + size)
        text = self.getvalue()[self._position : stop]
        self._position += len(text)
        return text

    def read(self, size: int | None = -1, /) -> str:
        return self._take(self._size, size)

    def readline(self, size: int | None = -1, /) -> str:
        text = self.getvalue()
        ending = self._newline or "\n"
        found = text.find(ending, self._position)
        stop = found + len(ending) if found >= 0 else len(text)
        if self._newline == "":
            found = text.find("\r", self._position, stop)
            if found >= 0 and not text.startswith("\r\n", found):
                stop = found + 1
        return self._take(stop, size)

    def write(self, text: str, /) -> int:
        self._check_open()
        if not text:
            return 0
        stored = self._translate(text)
        stop = self._position + len(stored)
        if self._position == self._size:
            self._appended.append(stored)
        else:
            old = self.getvalue().ljust(self._position, "\0")
            self._text = old[: self._position] + stored + old[stop:]
        self._position = stop
        self._size = max(self._size, stop)
        return len(text)

    def tell(self) -> int:
        self._check_open()
        return self._position

    def seek(self, position: int, whence: int = SEEK_SET, /) -> int:
        self._check_open()
        if whence not in (SEEK_SET, SEEK_CUR, SEEK_END):
            raise ValueError(f"Invalid whence ({whence}, should be 0, 1 or 2)")
        if whence == SEEK_SET:
            if position < 0:
                raise ValueError(f"Negative seek position {position}")
            self._position = position
        elif position != 0:
            raise OSError("Can't do nonzero cur-relative seeks")
        elif whence == SEEK_END:
            self._position = self._size
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        if size is None:
            size = self._position
        if size < 0:
            raise ValueError(f"Negative size value {size}")
        self._text = self.getvalue()[:size]
        self._size = len(self._text)
        return size

    def __copy__(self) -> Any:
        made: StringIO = _wick.shallow_copy(self)
        made._appended = self._appended.copy()
        return made


class BytesIO(_Stream):
    __module__ = "_io"

    def __init__(self, initial_bytes: bytes | None = b"") -> None:
        super().__init__()
        self._data = bytearray(initial_bytes or b"")
        self._position = 0

    def close(self) -> None:
        super().close()
        self._data.clear()

    def _check_open(self) -> None:
        if self._is_closed:
            raise ValueError("I/O operation on closed file.")

    def readable(self) -> bool:
        self._check_open()
        return True

    def writable(self) -> bool:
        return self.readable()

    def seekable(self) -> bool:
        return self.readable()

    def getvalue(self) -> bytes:
        self._check_open()
        return bytes(self._data)

    def _take(self, stop: int, size: int | None) -> bytes:
        self._check_open()
        if size is not None and size >= 0:
            stop = min(stop, self._position + size)
        data = bytes(self._data[self._position : stop])
        self._position += len(data)
        return data

    def read(self, size: int | None = -1, /) -> bytes:
        return self._take(len(self._data), size)

    def read1(self, size: int | None = -1, /) -> bytes:
        return self.read(size)

    def readinto(self, buffer: bytearray, /) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def readline(self, size: int | None = -1, /) -> bytes:
        return self._take(self._data.find(b"\n", self._position) + 1 or len(self._data), size)

    def readlines(self, hint: int | None = -1, /) -> list[bytes]:
        lines: list[bytes] = []
        start = self._position
        while line := self.readline():
            lines.append(line)
            if hint is not None and 0 < hint <= self._position - start:
                break
        return lines

    def write(self, data: bytes, /) -> int:
        self._check_open()
        start = self._position
        if data and start > len(self._data):
            self._data += bytes(start - len(self._data))
        self._position += len(data)
        self._data[start : self._position] = data
        return len(data)

    def writelines(self, lines: Iterable[bytes], /) -> None:
        self._check_open()
        for line in lines:
            self.write(line)

    def tell(self) -> int:
        self._check_open()
        return self._position

    def seek(self, position: int, whence: int = SEEK_SET, /) -> int:
        self._check_open()
        if whence not in (SEEK_SET, SEEK_CUR, SEEK_END):
            raise ValueError(f"invalid whence ({whence}, should be 0, 1 or 2)")
        if whence == SEEK_SET and position < 0:
            raise ValueError(f"negative seek value {position}")
        self._position = max((0, self._position, len(self._data))[whence] + position, 0)
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        self._check_open()
        if size is None:
            size = self._position
        if size < 0:
            raise ValueError(f"negative size value {size}")
        del self._data[size:]
        return size

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> bytes:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def __copy__(self) -> Any:
        made: BytesIO = _wick.shallow_copy(self)
        made._data = self._data.copy()
        return made


class _StandardInput(TextIOBase):
    __module__ = "_io"
    __qualname__ = "TextIOWrapper"

    def __init__(self) -> None:
        super().__init__()
        self._rest_of_line = ""

    def readable(self) -> bool:
        return True

    def readline(self, size: int | None = -1, /) -> str:
        self._check_open()
        if size == 0:
            return ""
        line = self._rest_of_line or _wick.read_line()
        stop = len(line) if size is None or size < 0 else size
        self._rest_of_line = line[stop:]
        return line[:stop]

    def read(self, size: int | None = -1, /) -> str:
        left = -1 if size is None else size
        lines: list[str] = []
        while line := self.readline(left):
            lines.append(line)
            left -= len(line)
        return "".join(lines)

    def __repr__(self) -> str:
        raise NotImplementedError("showing a standard stream is not supported")


class _StandardOutput(TextIOBase):
    __module__ = "_io"
    __qualname__ = "TextIOWrapper"

    def writable(self) -> bool:
        return True

    def write(self, text: str, /) -> int:
        print(text, end="")
        return len(text)

    def close(self) -> None:
        raise NotImplementedError("closing a stream of the host's is not supported")

    def __repr__(self) -> str:
        raise NotImplementedError("showing a standard stream is not supported")


class _StandardError(_StandardOutput):
    __module__ = "_io"
    __qualname__ = "TextIOWrapper"

    def write(self, text: str, /) -> int:
        _wick.write_error(text)
        return len(text)
