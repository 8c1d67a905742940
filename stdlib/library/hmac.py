"""Keyed digests, as RFC 2104 defines them."""

import hashlib
from typing import Any


def _hash_for(digestmod: Any) -> hashlib._Hash:
    if isinstance(digestmod, str):
        if not digestmod:
            raise TypeError("Missing required parameter 'digestmod'.")
        return hashlib.new(digestmod)
    made: hashlib._Hash = digestmod()
    return made


class HMAC:
    def __init__(self, key: bytes, msg: bytes | None = None, digestmod: Any = "") -> None:
        self._inner = _hash_for(digestmod)
        self._outer = self._inner.copy()
        if len(key) > self._inner.block_size:
            key = hashlib.new(self._inner.name, key).digest()
        padded = key.ljust(self._inner.block_size, b"\0")
        self._inner.update(bytes([byte ^ 0x36 for byte in padded]))
        self._outer.update(bytes([byte ^ 0x5C for byte in padded]))
        if msg is not None:
            self._inner.update(msg)

    @property
    def name(self) -> str:
        return "hmac-" + self._inner.name

    @property
    def digest_size(self) -> int:
        return self._inner.digest_size

    @property
    def block_size(self) -> int:
        return self._inner.block_size

    def update(self, msg: bytes) -> None:
        self._inner.update(msg)

    def copy(self) -> "HMAC":
        twin = HMAC(b"", None, self._inner.name)
        twin._inner = self._inner.copy()
        twin._outer = self._outer
        return twin

    def digest(self) -> bytes:
        outer = self._outer.copy()
        outer.update(self._inner.digest())
        return outer.digest()

    def hexdigest(self) -> str:
        return self.digest().hex()


def new(key: bytes, msg: bytes | None = None, digestmod: Any = "") -> HMAC:
    return HMAC(key, msg, digestmod)


def digest(key: bytes, msg: bytes, digest: Any) -> bytes:
    return HMAC(key, msg, digest).digest()


def _comparable(value: bytes | str) -> bytes:
    if not isinstance(value, str):
        return value
    if not value.isascii():
        raise TypeError("comparing strings with non-ASCII characters is not supported")
    return value.encode()


def compare_digest(a: bytes | str, b: bytes | str, /) -> bool:
    """Takes the same steps wherever the two differ."""
    if isinstance(a, str) != isinstance(b, str):
        raise TypeError("a bytes-like object is required, not 'str'")
    left, right = _comparable(a), _comparable(b)
    difference = len(left) ^ len(right)
    for x, y in zip(left, right, strict=False):
        difference |= x ^ y
    return difference == 0
