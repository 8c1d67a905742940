"""The encodings of RFC 4648, and two in base 85."""

import binascii

_BASE32 = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_BASE32_HEX = b"0123456789ABCDEFGHIJKLMNOPQRSTUV"
_BASE85 = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"


def b64encode(s: bytes, altchars: bytes | None = None) -> bytes:
    text = binascii.b2a_base64(s, newline=False)
    if altchars is None:
        return text
    assert len(altchars) == 2, repr(altchars)
    return text.translate(bytes.maketrans(b"+/", altchars))


def b64decode(s: str | bytes, altchars: str | bytes | None = None, validate: bool = False) -> bytes:
    text = binascii._ascii_bytes(s)
    if altchars is not None:
        others = binascii._ascii_bytes(altchars)
        assert len(others) == 2, repr(others)
        text = text.translate(bytes.maketrans(others, b"+/"))
    return binascii.a2b_base64(text, strict_mode=validate)


def standard_b64encode(s: bytes) -> bytes:
    return b64encode(s)


def standard_b64decode(s: str | bytes) -> bytes:
    return b64decode(s)


def urlsafe_b64encode(s: bytes) -> bytes:
    return b64encode(s, b"-_")


def urlsafe_b64decode(s: str | bytes) -> bytes:
    return b64decode(s, b"-_")


def encodebytes(s: bytes) -> bytes:
    return b"".join(binascii.b2a_base64(s[at : at + 57]) for at in range(0, len(s), 57))


def decodebytes(s: bytes) -> bytes:
    return binascii.a2b_base64(s)


def _encode_groups(data: bytes, digits: bytes, size: int, width: int) -> bytes:
    """Spells each `size` bytes with `width` digits. Zeros fill the last group."""
    text = bytearray()
    base = len(digits)
    for at in range(0, len(data), size):
        number = int.from_bytes(data[at : at + size].ljust(size, b"\0"))
        for place in reversed(range(width)):
            text.append(digits[number // base**place % base])
    return bytes(text)


def _encode_base32(data: bytes, digits: bytes) -> bytes:
    text = _encode_groups(data, digits, 5, 8)
    return text[: (len(data) * 8 + 4) // 5].ljust(len(text), b"=")


def _decode_base32(s: str | bytes, digits: bytes, casefold: bool, one: str | bytes | None) -> bytes:
    text = binascii._ascii_bytes(s)
    if len(text) % 8:
        raise binascii.Error("Incorrect padding")
    if one is not None:
        letter = binascii._ascii_bytes(one)
        assert len(letter) == 1, repr(letter)
        text = text.translate(bytes.maketrans(b"01", b"O" + letter))
    body = (text.upper() if casefold else text).rstrip(b"=")
    if body.translate(None, digits):
        raise binascii.Error("Non-base32 digit found")
    if len(text) - len(body) not in (0, 1, 3, 4, 6):
        raise binascii.Error("Incorrect padding")
    data = bytearray()
    for at in range(0, len(body), 8):
        number = 0
        for digit in body[at : at + 8].ljust(8, digits[:1]):
            number = number * 32 + digits.index(digit)
        data += number.to_bytes(5)
    return bytes(data[: len(body) * 5 // 8])


def b32encode(s: bytes) -> bytes:
    return _encode_base32(s, _BASE32)


def b32decode(s: str | bytes, casefold: bool = False, map01: str | bytes | None = None) -> bytes:
    return _decode_base32(s, _BASE32, casefold, map01)


def b32hexencode(s: bytes) -> bytes:
    return _encode_base32(s, _BASE32_HEX)


def b32hexdecode(s: str | bytes, casefold: bool = False) -> bytes:
    return _decode_base32(s, _BASE32_HEX, casefold, None)


def b16encode(s: bytes) -> bytes:
    return binascii.hexlify(s).upper()


def b16decode(s: str | bytes, casefold: bool = False) -> bytes:
    text = binascii._ascii_bytes(s)
    if (text.upper() if casefold else text).translate(None, b"0123456789ABCDEF"):
        raise binascii.Error("Non-base16 digit found")
    return binascii.unhexlify(text)


def b85encode(b: bytes, pad: bool = False) -> bytes:
    text = _encode_groups(b, _BASE85, 4, 5)
    return text if pad else text[: len(text) - -len(b) % 4]


def b85decode(b: str | bytes) -> bytes:
    text = binascii._ascii_bytes(b)
    data = bytearray()
    for start in range(0, len(text), 5):
        number = 0
        for at, digit in enumerate(text[start : start + 5].ljust(5, b"~"), start):
            if digit not in _BASE85:
                raise ValueError(f"bad base85 character at position {at}")
            number = number * 85 + _BASE85.index(digit)
        if number >> 32:
            raise ValueError(f"base85 overflow in hunk starting at byte {start}")
        data += number.to_bytes(4)
    return bytes(data[: len(data) - -len(text) % 5])


def a85encode(b: bytes) -> bytes:
    digits = bytes(range(33, 118))
    text = bytearray()
    for at in range(0, len(b), 4):
        group = b[at : at + 4]
        is_zero = group == b"\0\0\0\0"
        text += b"z" if is_zero else _encode_groups(group, digits, 4, 5)[: len(group) + 1]
    return bytes(text)


def a85decode(b: str | bytes) -> bytes:
    data = bytearray()
    number = 0
    count = 0
    # The highest digits fill the last group.
    for digit in binascii._ascii_bytes(b).translate(None, b" \t\n\r\v") + b"uuuu":
        if digit == ord("z"):
            if count:
                raise ValueError("z inside Ascii85 5-tuple")
            data += bytes(4)
            continue
        if not 33 <= digit < 118:
            raise ValueError(f"Non-Ascii85 digit found: {chr(digit)}")
        number = number * 85 + digit - 33
        count += 1
        if count == 5:
            if number >> 32:
                raise ValueError("Ascii85 overflow")
            data += number.to_bytes(4)
            number = count = 0
    return bytes(data[: len(data) - (4 - count)])
