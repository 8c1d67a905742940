"""Rational numbers."""

import decimal
import math
from typing import Any, overload

import _digits

type _Exact = Fraction | int
type _Real = Fraction | int | float


def _unchecked(numerator: int, denominator: int) -> "Fraction":
    """They have no common factor, and the denominator is positive."""
    made = Fraction()
    made._numerator, made._denominator = numerator, denominator
    return made


def _is_digits(text: str) -> bool:
    return all(part.isdecimal() for part in text.split("_"))


def _without_sign(text: str) -> str:
    return text[1:] if text.startswith(("+", "-")) else text


def _parse(given: str) -> tuple[int, int]:
    text = given.strip()
    sign = -1 if text.startswith("-") else 1
    top, slash, bottom = _without_sign(text).partition("/")
    if slash and _is_digits(top.rstrip()) and _is_digits(bottom.lstrip()):
        return sign * int(top), int(bottom)
    number, mark, power = top.replace("E", "e").partition("e")
    whole, _, fraction = number.partition(".")
    if (
        slash
        or not (whole or fraction)
        or not _is_digits(whole or "0")
        or not _is_digits(fraction or "0")
        or (mark and not _is_digits(_without_sign(power)))
    ):
        raise ValueError(f"Invalid literal for Fraction: {given!r}")
    places = len(fraction.replace("_", ""))
    exponent = int(power or "0") - places
    digits = int(whole or "0") * 10**places + int(fraction or "0")
    return sign * digits * 10 ** max(exponent, 0), 10 ** max(-exponent, 0)


def _ratio_of[T](value: T) -> tuple[int, int]:
    if isinstance(value, int):
        return int(value), 1
    if isinstance(value, str):
        return _parse(value)
    if isinstance(value, Fraction | float | decimal.Decimal):
        return value.as_integer_ratio()
    raise TypeError("argument should be a string or a Rational instance")


def _on_one_scale(a: _Exact, b: _Exact) -> tuple[int, int]:
    """Their numerators over the product of their denominators."""
    return a.numerator * b.denominator, b.numerator * a.denominator


def _sum(a: "Fraction", top: int, bottom: int) -> "Fraction":
    """Only what the denominators share can cancel."""
    shared = math.gcd(a._denominator, bottom)
    total = a._numerator * (bottom // shared) + top * (a._denominator // shared)
    common = math.gcd(total, shared)
    return _unchecked(total // common, a._denominator // shared * (bottom // common))


def _product(a: "Fraction", top: int, bottom: int) -> "Fraction":
    first, second = math.gcd(a._numerator, bottom), math.gcd(top, a._denominator)
    return _unchecked(
        a._numerator // first * (top // second), a._denominator // second * (bottom // first)
    )


def _quotient(a: "Fraction", top: int, bottom: int) -> "Fraction":
    if top == 0:
        raise ZeroDivisionError("Fraction(1, 0)")
    return _product(a, bottom if top > 0 else -bottom, abs(top))


def _whole_quotient(a: _Exact, b: _Exact) -> int:
    top, bottom = _on_one_scale(a, b)
    return top // bottom


def _remainder(a: _Exact, b: _Exact) -> "Fraction":
    top, bottom = _on_one_scale(a, b)
    return Fraction(top % bottom, a.denominator * b.denominator)


def _whole_power(a: "Fraction", count: int) -> "Fraction":
    top, bottom = a._numerator ** abs(count), a._denominator ** abs(count)
    return _unchecked(top, bottom) if count >= 0 else _quotient(Fraction(1), top, bottom)


class Fraction:
    def __init__[N, D](self, numerator: N = 0, denominator: D = None) -> None:
        if type(self) is not Fraction:
            raise NotImplementedError("a subclass of `Fraction` is not supported")
        if denominator is None:
            top, bottom = _ratio_of(numerator)
        elif isinstance(numerator, _Exact) and isinstance(denominator, _Exact):
            top = numerator.numerator * denominator.denominator
            bottom = numerator.denominator * denominator.numerator
        else:
            raise TypeError("both arguments should be Rational instances")
        if bottom != 1:
            if bottom == 0:
                raise ZeroDivisionError(f"Fraction({top}, 0)")
            common = math.gcd(top, bottom) if bottom > 0 else -math.gcd(top, bottom)
            top, bottom = top // common, bottom // common
        self._numerator: int = top
        self._denominator: int = bottom

    @staticmethod
    def from_float(f: int | float, /) -> "Fraction":
        return Fraction(f)

    @staticmethod
    def from_decimal(dec: "int | decimal.Decimal", /) -> "Fraction":
        return Fraction(dec)

    @property
    def numerator(self) -> int:
        return self._numerator

    @property
    def denominator(self) -> int:
        return self._denominator

    @property
    def real(self) -> "Fraction":
        return self

    @property
    def imag(self) -> int:
        return 0

    def conjugate(self) -> "Fraction":
        return self

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._numerator, self._denominator

    def is_integer(self) -> bool:
        return self._denominator == 1

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        """The nearest is the last convergent that is small enough, or lies just beyond it."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._denominator <= max_denominator:
            return self
        earlier, last = (0, 1), (1, 0)
        top, bottom = self._numerator, self._denominator
        while (term := top // bottom) * last[1] + earlier[1] <= max_denominator:
            earlier, last = last, (term * last[0] + earlier[0], term * last[1] + earlier[1])
            top, bottom = bottom, top % bottom
        term = (max_denominator - earlier[1]) // last[1]
        convergent = _unchecked(last[0], last[1])
        beyond = _unchecked(term * last[0] + earlier[0], term * last[1] + earlier[1])
        return convergent if abs(convergent - self) <= abs(beyond - self) else beyond

    @overload
    def __add__(self, other: _Exact) -> "Fraction": ...
    @overload
    def __add__(self, other: float) -> float: ...
    def __add__(self, other: _Real) -> "Fraction | float":
        if isinstance(other, _Exact):
            return _sum(self, other.numerator, other.denominator)
        return float(self) + other if isinstance(other, float) else NotImplemented

    @overload
    def __radd__(self, other: int) -> "Fraction": ...
    @overload
    def __radd__(self, other: float) -> float: ...
    def __radd__(self, other: int | float) -> "Fraction | float":
        if isinstance(other, int):
            return Fraction(other) + self
        return other + float(self) if isinstance(other, float) else NotImplemented

    @overload
    def __sub__(self, other: _Exact) -> "Fraction": ...
    @overload
    def __sub__(self, other: float) -> float: ...
    def __sub__(self, other: _Real) -> "Fraction | float":
        if isinstance(other, _Exact):
            return _sum(self, -other.numerator, other.denominator)
        return float(self) - other if isinstance(other, float) else NotImplemented

    @overload
    def __rsub__(self, other: int) -> "Fraction": ...
    @overload
    def __rsub__(self, other: float) -> float: ...
    def __rsub__(self, other: int | float) -> "Fraction | float":
        if isinstance(other, int):
            return Fraction(other) - self
        return other - float(self) if isinstance(other, float) else NotImplemented

    @overload
    def __mul__(self, other: _Exact) -> "Fraction": ...
    @overload
    def __mul__(self, other: float) -> float: ...
    def __mul__(self, other: _Real) -> "Fraction | float":
        if isinstance(other, _Exact):
            return _product(self, other.numerator, other.denominator)
        return float(self) * other if isinstance(other, float) else NotImplemented

    @overload
    def __rmul__(self, other: int) -> "Fraction": ...
    @overload
    def __rmul__(self, other: float) -> float: ...
    def __rmul__(self, other: int | float) -> "Fraction | float":
        if isinstance(other, int):
            return Fraction(other) * self
        return other * float(self) if isinstance(other, float) else NotImplemented

    @overload
    def __truediv__(self, other: _Exact) -> "Fraction": ...
    @overload
    def __truediv__(self, other: float) -> float: ...
    def __truediv__(self, other: _Real) -> "Fraction | float":
        if isinstance(other, _Exact):
            return _quotient(self, other.numerator, other.denominator)
        return float(self) / other if isinstance(other, float) else NotImplemented

    @overload
    def __rtruediv__(self, other: int) -> "Fraction": ...
    @overload
    def __rtruediv__(self, other: float) -> float: ...
    def __rtruediv__(self, other: int | float) -> "Fraction | float":
        if isinstance(other, int):
            return Fraction(other) / self
        return other / float(self) if isinstance(other, float) else NotImplemented

    @overload
    def __floordiv__(self, other: _Exact) -> int: ...
    @overload
    def __floordiv__(self, other: float) -> float: ...
    def __floordiv__(self, other: _Real) -> int | float:
        if isinstance(other, _Exact):
            return _whole_quotient(self, other)
        return float(self) // other if isinstance(other, float) else NotImplemented

    @overload
    def __rfloordiv__(self, other: int) -> int: ...
    @overload
    def __rfloordiv__(self, other: float) -> float: ...
    def __rfloordiv__(self, other: int | float) -> int | float:
        if isinstance(other, int):
            return Fraction(other) // self
        return other // float(self) if isinstance(other, float) else NotImplemented

    @overload
    def __mod__(self, other: _Exact) -> "Fraction": ...
    @overload
    def __mod__(self, other: float) -> float: ...
    def __mod__(self, other: _Real) -> "Fraction | float":
        if isinstance(other, _Exact):
            return _remainder(self, other)
        return float(self) % other if isinstance(other, float) else NotImplemented

    @overload
    def __rmod__(self, other: int) -> "Fraction": ...
    @overload
    def __rmod__(self, other: float) -> float: ...
    def __rmod__(self, other: int | float) -> "Fraction | float":
        if isinstance(other, int):
            return Fraction(other) % self
        return other % float(self) if isinstance(other, float) else NotImplemented

    @overload
    def __divmod__(self, other: _Exact) -> tuple[int, "Fraction"]: ...
    @overload
    def __divmod__(self, other: float) -> tuple[float, float]: ...
    def __divmod__(self, other: _Real) -> tuple[int, "Fraction"] | tuple[float, float]:
        if isinstance(other, _Exact):
            return _whole_quotient(self, other), _remainder(self, other)
        return divmod(float(self), other) if isinstance(other, float) else NotImplemented

    @overload
    def __rdivmod__(self, other: int) -> tuple[int, "Fraction"]: ...
    @overload
    def __rdivmod__(self, other: float) -> tuple[float, float]: ...
    def __rdivmod__(self, other: int | float) -> tuple[int, "Fraction"] | tuple[float, float]:
        if isinstance(other, int):
            return _whole_quotient(other, self), _remainder(other, self)
        return divmod(other, float(self)) if isinstance(other, float) else NotImplemented

    @overload
    def __pow__(self, other: int) -> "Fraction": ...
    @overload
    def __pow__(self, other: float) -> float: ...
    def __pow__(self, other: _Real) -> "Fraction | float":
        if isinstance(other, _Exact) and other.denominator == 1:
            return _whole_power(self, other.numerator)
        return float(self) ** float(other) if isinstance(other, _Real) else NotImplemented

    def __rpow__(self, other: int | float) -> Any:
        if not isinstance(other, int | float):
            return NotImplemented
        if self._denominator != 1:
            return other ** float(self)
        if isinstance(other, int) and self._numerator < 0:
            return _whole_power(Fraction(other), self._numerator)
        return other**self._numerator

    def __pos__(self) -> "Fraction":
        return self

    def __neg__(self) -> "Fraction":
        return _unchecked(-self._numerator, self._denominator)

    def __abs__(self) -> "Fraction":
        return _unchecked(abs(self._numerator), self._denominator)

    def _compared(self, other: _Real) -> float:
        """It has the sign of `self - other`, or is a NaN."""
        if not isinstance(other, _Exact) and not math.isfinite(other):
            return -other
        own, others = _on_one_scale(self, other if isinstance(other, _Exact) else Fraction(other))
        return (own > others) - (own < others)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Exact):
            return self._numerator == other.numerator and self._denominator == other.denominator
        if isinstance(other, float | complex):
            return other.imag == 0 and self._compared(other.real) == 0
        return NotImplemented

    def __lt__(self, other: _Real) -> bool:
        return self._compared(other) < 0 if isinstance(other, _Real) else NotImplemented

    def __le__(self, other: _Real) -> bool:
        return self._compared(other) <= 0 if isinstance(other, _Real) else NotImplemented

    def __gt__(self, other: _Real) -> bool:
        return self._compared(other) > 0 if isinstance(other, _Real) else NotImplemented

    def __ge__(self, other: _Real) -> bool:
        return self._compared(other) >= 0 if isinstance(other, _Real) else NotImplemented

    def __hash__(self) -> int:
        modulus = _digits.HASH_MODULUS
        if self._denominator % modulus == 0:
            return hash(-math.inf if self._numerator < 0 else math.inf)
        magnitude = abs(self._numerator) * pow(self._denominator, -1, modulus) % modulus
        return _digits.signed_hash(self._numerator < 0, magnitude)

    def __bool__(self) -> bool:
        return self._numerator != 0

    def __float__(self) -> float:
        return self._numerator / self._denominator

    def __int__(self) -> int:
        return self.__ceil__() if self._numerator < 0 else self.__floor__()

    def __trunc__(self) -> int:
        return int(self)

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return -(-self._numerator // self._denominator)

    def _scaled(self, places: int) -> int:
        """The nearest int to it, once its point has moved so many places to the right."""
        return _digits.divide_to_nearest(
            self._numerator * 10 ** max(places, 0), self._denominator * 10 ** max(-places, 0)
        )

    @overload
    def __round__(self) -> int: ...
    @overload
    def __round__(self, ndigits: int) -> "Fraction": ...
    def __round__(self, ndigits: int | None = None) -> "int | Fraction":
        if ndigits is None:
            return self._scaled(0)
        return self._scaled(ndigits) * _whole_power(Fraction(10), -ndigits)

    def __copy__(self) -> "Fraction":
        return self

    def __deepcopy__(self, memo: Any) -> "Fraction":
        return self

    def _significant(self, count: int) -> tuple[str, int]:
        """So many of its leading digits, and the power of ten that the first stands for."""
        if not self:
            return "0" * count, 0
        power = _digits.count(abs(self._numerator)) - _digits.count(self._denominator)
        if abs(self) < _whole_power(Fraction(10), power):
            power -= 1
        digits = str(abs(self._scaled(count - 1 - power)))
        return digits[:count], power + len(digits) - count

    def __format__(self, text: str) -> str:
        if not text:
            return str(self)
        spec = _digits.FormatSpec(text)
        spec.pads_with_zeros = spec.pads_with_zeros and bool(spec.width_text)
        mistake = f"Invalid format specifier {text!r} for object of type 'Fraction'"
        if (
            spec.kind not in ("e", "E", "f", "F", "g", "G", "%")
            or spec.has_bad_precision()
            or (spec.width_text.startswith("0") and spec.width_text != "0")
        ):
            raise ValueError(mistake)
        if spec.pads_with_zeros and spec.align:
            raise ValueError(mistake + "; can't use explicit alignment when zero-padding")
        places = int(spec.precision_text or "6")
        suffix = "%" if spec.kind == "%" else ""
        if spec.kind in "fF%":
            digits = str(abs(self._scaled(places + 2 if suffix else places)))
        else:
            digits, power = self._significant(max(places, 1) if spec.kind in "gG" else places + 1)
            places = len(digits) - 1
            if spec.kind in "gG" and -4 <= power <= places:
                places -= power
            else:
                suffix = f"{'E' if spec.kind.isupper() else 'e'}{power:+03}"
        digits = digits.zfill(places + 1)
        whole, fraction = digits[: len(digits) - places], digits[len(digits) - places :]
        if spec.kind in "gG" and not spec.is_alternate:
            fraction = fraction.rstrip("0")
        point = "." if fraction or spec.is_alternate else ""
        is_negative = self < 0 and not (spec.drops_negative_zero and not digits.strip("0"))
        return spec.lay_out(is_negative, whole, point + fraction + suffix)

    def __str__(self) -> str:
        return str(self._numerator) + (f"/{self._denominator}" if self._denominator != 1 else "")

    def __repr__(self) -> str:
        return f"Fraction({self._numerator}, {self._denominator})"
