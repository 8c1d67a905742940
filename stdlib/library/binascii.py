"""Between bytes and their spellings in ASCII, and two checksums."""

import _wick

_BASE64_DIGITS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


class Error(ValueError):
    pass


class Incomplete(Exception):
    pass


def _ascii_bytes(string: str | bytes) -> bytes:
    if not isinstance(string, str):
        return bytes(string)
    if not string.isascii():
        raise ValueError("string argument should contain only ASCII characters")
    return string.encode()


def hexlify(data: bytes, sep: str | bytes | None = None, bytes_per_sep: int = 1) -> bytes:
    return data.hex(sep, bytes_per_sep).encode()


def unhexlify(hexstr: str | bytes, /) -> bytes:
    digits = _ascii_bytes(hexstr)
    if len(digits) % 2:
        raise Error("Odd-length string")
    if digits.translate(None, b"0123456789abcdefABCDEF"):
        raise Error("Non-hexadecimal digit found")
    return bytes.fromhex(digits.decode())


def b2a_hex(data: bytes, sep: str | bytes | None = None, bytes_per_sep: int = 1) -> bytes:
    return hexlify(data, sep, bytes_per_sep)


def a2b_hex(hexstr: str | bytes, /) -> bytes:
    return unhexlify(hexstr)


def b2a_base64(data: bytes, /, *, newline: bool = True) -> bytes:
    return _wick.base64_encode(data) + (b"\n" if newline else b"")


def _check_strictly(text: bytes) -> None:
    """Raises at the first byte that is out of place, if there is one."""
    rest = text.lstrip(_BASE64_DIGITS)
    if not rest:
        return
    missing = (len(rest) - len(text)) % 4
    after = rest.lstrip(b"=")
    pads = len(rest) - len(after)
    if pads and not missing:
        raise Error(f"{'Leading' if rest == text else 'Excess'} padding not allowed")
    if 0 < missing < 3 and missing <= pads and missing < len(rest):
        raise Error("Excess data after padding")
    if after and after[0] in _BASE64_DIGITS:
        raise Error("Discontinuous padding not allowed")
    if after:
        raise Error("Only base64 data is allowed")


def a2b_base64(data: str | bytes, /, *, strict_mode: bool = False) -> bytes:
    text = _ascii_bytes(data)
    if strict_mode:
        _check_strictly(text)
    text = text.translate(None, text.translate(None, _BASE64_DIGITS + b"="))
    # The data ends at the first padding that fills a group of four. Other padding is ignored.
    digits = bytearray()
    start = 0
    while (pad := text.find(b"=", start)) >= 0:
        digits += text[start:pad]
        if len(digits) % 4 == 3 or (len(digits) % 4 == 2 and text.startswith(b"==", pad)):
            return _wick.base64_decode(digits)
        start = pad + 1
    digits += text[start:]
    if len(digits) % 4 == 1:
        raise Error(
            f"Invalid base64-encoded string: number of data characters ({len(digits)})"
            " cannot be 1 more than a multiple of 4"
        )
    if len(digits) % 4:
        raise Error("Incorrect padding")
    return _wick.base64_decode(digits)


def crc32(data: bytes, crc: int = 0, /) -> int:
    remainder = ~crc & 0xFFFFFFFF
    for byte in data:
        remainder ^= byte
        for _ in range(8):
            remainder = remainder >> 1 ^ 0xEDB88320 * (remainder & 1)
    return remainder ^ 0xFFFFFFFF


def crc_hqx(data: bytes, crc: int, /) -> int:
    remainder = crc & 0xFFFF
    for byte in data:
        remainder ^= byte << 8
        for _ in range(8):
            remainder = remainder << 1 ^ 0x11021 * (remainder >> 15)
    return remainder
