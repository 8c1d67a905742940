"""Digests of bytes."""

from typing import Any

import _wick

# The sizes of a digest and of a block, in bytes.
_SIZES = {
    "md5": (16, 64),
    "sha1": (20, 64),
    "sha256": (32, 64),
    "sha384": (48, 128),
    "sha512": (64, 128),
}


class _Hash:
    __module__ = "_hashlib"
    __qualname__ = "HASH"

    def __init__(self, name: str, data: bytes) -> None:
        self._name = name
        self._state = _wick.digest(name, b"", data, False)

    @property
    def name(self) -> str:
        return self._name

    @property
    def digest_size(self) -> int:
        return _SIZES[self._name][0]

    @property
    def block_size(self) -> int:
        return _SIZES[self._name][1]

    def update(self, data: bytes, /) -> None:
        self._state = _wick.digest(self._name, self._state, data, False)

    def digest(self) -> bytes:
        return _wick.digest(self._name, self._state, b"", True)

    def hexdigest(self) -> str:
        return self.digest().hex()

    def copy(self) -> "_Hash":
        twin = _Hash(self._name, b"")
        twin._state = self._state
        return twin

    def __repr__(self) -> str:
        return f"<{self._name} _hashlib.HASH object @ {id(self):#x}>"

    def __copy__(self) -> Any:
        raise TypeError("cannot pickle '_hashlib.HASH' object")

    def __deepcopy__(self, memo: Any) -> Any:
        return self.__copy__()


def new(name: str, data: bytes = b"", *, usedforsecurity: bool = True) -> _Hash:
    known = name.lower().replace("sha-", "sha")
    if known in _SIZES:
        return _Hash(known, data)
    if known.startswith(("sha", "blake", "md", "ripemd", "rmd", "sm3", "ssl3", "keccak")):
        raise NotImplementedError(f"the hash type {name} is not supported")
    raise ValueError(f"unsupported hash type {name}")


def md5(string: bytes = b"", *, usedforsecurity: bool = True) -> _Hash:
    return _Hash("md5", string)


def sha1(string: bytes = b"", *, usedforsecurity: bool = True) -> _Hash:
    return _Hash("sha1", string)


def sha256(string: bytes = b"", *, usedforsecurity: bool = True) -> _Hash:
    return _Hash("sha256", string)


def sha384(string: bytes = b"", *, usedforsecurity: bool = True) -> _Hash:
    return _Hash("sha384", string)


def sha512(string: bytes = b"", *, usedforsecurity: bool = True) -> _Hash:
    return _Hash("sha512", string)
