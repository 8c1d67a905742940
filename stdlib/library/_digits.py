"""The decimal digits of ints, and the text and the hash of numbers that are made of them."""

# `str` and `int` refuse more than 4,300 digits, so longer numbers are handled in parts.
_SHORT = 4000

HASH_MODULUS = 2**61 - 1


def count(n: int) -> int:
    """`n` is not negative. Zero has one digit."""
    least = max((n.bit_length() - 1) * 30102999566 // 10**11, 0) + 1
    while n >= 10**least:
        least += 1
    return least


def to_text(n: int) -> str:
    if n.bit_length() < 3 * _SHORT:
        return str(n)
    half = n.bit_length() * 3 // 20
    high, low = divmod(n, 10**half)
    return to_text(high) + to_text(low).zfill(half)


def from_text(digits: str) -> int:
    if len(digits) < _SHORT:
        return int(digits)
    half = len(digits) // 2
    return from_text(digits[:-half]) * 10**half + from_text(digits[-half:])


def strip_zeros(n: int, most: int) -> tuple[int, int]:
    """What is left of `n` without at most so many trailing zeros, and how many went."""
    gone = 0
    for step in (256, 16, 1):
        while most - gone >= step and n >> step << step == n and n % 10**step == 0:
            n //= 10**step
            gone += step
    return n, gone


def divide_to_nearest(a: int, b: int) -> int:
    """A tie goes to the even side."""
    quotient, remainder = divmod(a, b)
    excess = 2 * abs(remainder) - abs(b)
    return quotient + 1 if excess > 0 or (excess == 0 and quotient % 2 == 1) else quotient


def signed_hash(is_negative: bool, magnitude: int) -> int:
    return (-2 if magnitude == 1 else -magnitude) if is_negative else magnitude


def _digits_end(text: str, start: int) -> int:
    while start < len(text) and text[start] in "0123456789":
        start += 1
    return start


class FormatSpec:
    """A format spec in its parts. One that is left out is empty, or None."""

    def __init__(self, spec: str) -> None:
        self._rest = spec
        self.fill = self._take(spec[0]) if len(spec) > 1 and spec[1] in "<>=^" else ""
        self.align = self._take("<>=^")
        self.sign = self._take("+- ")
        self.drops_negative_zero = bool(self._take("z"))
        self.is_alternate = bool(self._take("#"))
        self.pads_with_zeros = bool(self._take("0"))
        self.width_text = self._take_digits()
        self.separator = self._take(",_")
        self.precision_text = self._take_digits() if self._take(".") else None
        self.kind = self._rest

    def _take(self, choices: str) -> str:
        if not self._rest or self._rest[0] not in choices:
            return ""
        taken, self._rest = self._rest[0], self._rest[1:]
        return taken

    def _take_digits(self) -> str:
        end = _digits_end(self._rest, 0)
        taken, self._rest = self._rest[:end], self._rest[end:]
        return taken

    def has_bad_precision(self) -> bool:
        text = self.precision_text
        return text is not None and (not text or (len(text) > 1 and text[0] == "0"))

    def _grouped(self, whole: str) -> str:
        if not self.separator:
            return whole
        groups = [whole[max(end - 3, 0) : end] for end in range(len(whole), 0, -3)]
        return self.separator.join(reversed(groups))

    def lay_out(self, is_negative: bool, whole: str, rest: str) -> str:
        """`whole` is the digits before the point, and `rest` is all that follows them."""
        sign = "-" if is_negative else self.sign.strip("-")
        width = int(self.width_text or "0")
        if self.pads_with_zeros and whole:
            room = width - len(sign) - len(rest)
            whole = whole.zfill(room - (room - 1) // 4 if self.separator else room)
        body = self._grouped(whole) + rest
        padding = (self.fill or " ") * (width - len(sign) - len(body))
        if self.align == "=":
            return sign + padding + body
        before = (
            0 if self.align == "<" else len(padding) // 2 if self.align == "^" else len(padding)
        )
        return padding[:before] + sign + body + padding[before:]
