"""Decimal floating-point numbers."""

import fractions
import math
from typing import Any, NamedTuple, overload

import _decimal_arithmetic as arithmetic
import _decimal_powers
import _decimal_text
import _digits
from _decimal_context import (
    MAX_EMAX,
    MAX_PREC,
    MIN_EMIN,
    MIN_ETINY,
    BasicContext,
    Context,
    DefaultContext,
    ExtendedContext,
    as_decimal,
    checked_rounding,
    getcontext,
    localcontext,
    setcontext,
)
from _decimal_signals import (
    FLOAT_OPERATION,
    INVALID,
    Clamped,
    ConversionSyntax,
    DecimalException,
    DivisionByZero,
    DivisionImpossible,
    DivisionUndefined,
    FloatOperation,
    Inexact,
    InvalidContext,
    InvalidOperation,
    Overflow,
    Rounded,
    Subnormal,
    Underflow,
)

__all__ = (
    "Decimal", "DecimalTuple", "MAX_EMAX", "MAX_PREC", "MIN_EMIN", "MIN_ETINY", "BasicContext",
    "Context", "DefaultContext", "ExtendedContext", "getcontext", "localcontext", "setcontext",
    "ROUND_05UP", "ROUND_CEILING", "ROUND_DOWN", "ROUND_FLOOR", "ROUND_HALF_DOWN",
    "ROUND_HALF_EVEN", "ROUND_HALF_UP", "ROUND_UP", "Clamped", "ConversionSyntax",
    "DecimalException", "DivisionByZero", "DivisionImpossible", "DivisionUndefined",
    "FloatOperation", "Inexact", "InvalidContext", "InvalidOperation", "Overflow", "Rounded",
    "Subnormal", "Underflow",
)  # fmt: skip

ROUND_05UP = "ROUND_05UP"
ROUND_CEILING = "ROUND_CEILING"
ROUND_DOWN = "ROUND_DOWN"
ROUND_FLOOR = "ROUND_FLOOR"
ROUND_HALF_DOWN = "ROUND_HALF_DOWN"
ROUND_HALF_EVEN = "ROUND_HALF_EVEN"
ROUND_HALF_UP = "ROUND_HALF_UP"
ROUND_UP = "ROUND_UP"

type _Operand = Decimal | int
type _Real = Decimal | int | float | fractions.Fraction
type _Context = Context | None


class DecimalTuple(NamedTuple):
    sign: int
    digits: tuple[int, ...]
    exponent: Any


def _from_parts(parts: Any) -> "Decimal":
    if not isinstance(parts, (tuple, list)):
        raise TypeError(f"conversion from {type(parts).__name__} to Decimal is not supported")
    if len(parts) != 3:
        raise ValueError("argument must be a sequence of length 3")
    sign, digits, exponent = parts
    if not isinstance(sign, int) or sign not in (0, 1):
        raise ValueError("sign must be an integer with the value 0 or 1")
    if not all(isinstance(digit, int) and 0 <= digit <= 9 for digit in digits):
        raise ValueError("coefficient must be a tuple of digits")
    text = "0" + "".join([str(int(digit)) for digit in digits])
    if isinstance(exponent, int):
        text += f"e{exponent}"
    elif exponent in ("F", "n", "N"):
        text = "inf" if exponent == "F" else "nan" + text if exponent == "n" else "snan" + text
    else:
        raise ValueError("exponent must be an integer, 'F', 'n' or 'N'")
    return Decimal("-" * sign + text)


def _rounding_of(rounding: str | None, context: _Context) -> str:
    return (context or getcontext())._rounding if rounding is None else checked_rounding(rounding)


class Decimal:
    def __init__[T](self, value: T = 0, context: _Context = None) -> None:
        if type(self) is not Decimal:
            raise NotImplementedError("a subclass of `Decimal` is not supported")
        self._is_negative: bool = False
        self._coefficient: int = 0
        self._exponent: int = 0
        self._kind: int = arithmetic.FINITE
        if isinstance(value, int):
            self._is_negative, self._coefficient = value < 0, abs(value)
        elif isinstance(value, str):
            self._become(_decimal_text.parse_exactly(value, context or getcontext()))
        elif isinstance(value, Decimal):
            self._become(value)
        elif isinstance(value, float):
            (context or getcontext())._signal(FLOAT_OPERATION)
            self._become(Decimal.from_float(value))
        else:
            self._become(_from_parts(value))

    def _become(self, other: "Decimal") -> None:
        self._is_negative, self._coefficient = other._is_negative, other._coefficient
        self._exponent, self._kind = other._exponent, other._kind

    @staticmethod
    def from_float(f: int | float, /) -> "Decimal":
        if isinstance(f, int):
            return as_decimal(f)
        if math.isnan(f):
            return arithmetic.make(False, 0, 0, arithmetic.QUIET_NAN)
        if math.isinf(f):
            return arithmetic.infinity(f < 0)
        top, bottom = abs(f).as_integer_ratio()
        places = bottom.bit_length() - 1
        return arithmetic.make(math.copysign(1, f) < 0, top * 5**places, -places)

    def as_tuple(self) -> DecimalTuple:
        text = "" if self.is_nan() and not self._coefficient else _digits.to_text(self._coefficient)
        exponent = " FnN"[self._kind] if self._kind else self._exponent
        return DecimalTuple(int(self._is_negative), tuple([int(c) for c in text]), exponent)

    def as_integer_ratio(self) -> tuple[int, int]:
        if self.is_nan():
            raise ValueError("cannot convert NaN to integer ratio")
        if self._kind:
            raise OverflowError("cannot convert Infinity to integer ratio")
        if self._exponent >= 0 or not self:
            return int(self), 1
        top, bottom = arithmetic.signed_coefficient(self), 10 ** abs(self._exponent)
        common = math.gcd(top, bottom)
        return top // common, bottom // common

    def adjusted(self) -> int:
        return 0 if self._kind else self._exponent + _digits.count(self._coefficient) - 1

    @property
    def real(self) -> "Decimal":
        return self

    @property
    def imag(self) -> "Decimal":
        return Decimal()

    def conjugate(self) -> "Decimal":
        return self

    def is_finite(self) -> bool:
        return self._kind == arithmetic.FINITE

    def is_infinite(self) -> bool:
        return self._kind == arithmetic.INFINITE

    def is_nan(self) -> bool:
        return self._kind >= arithmetic.QUIET_NAN

    def is_qnan(self) -> bool:
        return self._kind == arithmetic.QUIET_NAN

    def is_snan(self) -> bool:
        return self._kind == arithmetic.SIGNALING_NAN

    def is_signed(self) -> bool:
        return self._is_negative

    def is_zero(self) -> bool:
        return not self

    def is_subnormal(self, context: _Context = None) -> bool:
        return bool(self) and self.adjusted() < (context or getcontext())._emin

    def is_normal(self, context: _Context = None) -> bool:
        return self.is_finite() and bool(self) and not self.is_subnormal(context)

    def same_quantum(self, other: _Operand, context: _Context = None) -> bool:
        x = as_decimal(other)
        is_alike = self._kind == x._kind and self._exponent == x._exponent
        return is_alike or (self.is_nan() and x.is_nan())

    def copy_sign(self, other: _Operand, context: _Context = None) -> "Decimal":
        is_negative = as_decimal(other)._is_negative
        return arithmetic.make(is_negative, self._coefficient, self._exponent, self._kind)

    def copy_abs(self) -> "Decimal":
        return arithmetic.make(False, self._coefficient, self._exponent, self._kind)

    def copy_negate(self) -> "Decimal":
        return arithmetic.make(not self._is_negative, self._coefficient, self._exponent, self._kind)

    def quantize(
        self, exp: _Operand, rounding: str | None = None, context: _Context = None
    ) -> "Decimal":
        rounding = _rounding_of(rounding, context)
        return arithmetic.quantize(self, as_decimal(exp), rounding, context or getcontext())

    def to_integral_value(self, rounding: str | None = None, context: _Context = None) -> "Decimal":
        rounding = _rounding_of(rounding, context)
        return arithmetic.to_integral(self, rounding, context or getcontext(), False)

    def to_integral(self, rounding: str | None = None, context: _Context = None) -> "Decimal":
        return self.to_integral_value(rounding, context)

    def to_integral_exact(self, rounding: str | None = None, context: _Context = None) -> "Decimal":
        rounding = _rounding_of(rounding, context)
        return arithmetic.to_integral(self, rounding, context or getcontext(), True)

    def normalize(self, context: _Context = None) -> "Decimal":
        return arithmetic.normalize(self, context or getcontext())

    def sqrt(self, context: _Context = None) -> "Decimal":
        return arithmetic.square_root(self, context or getcontext())

    def exp(self, context: _Context = None) -> "Decimal":
        return _decimal_powers.exp(self, context or getcontext())

    def ln(self, context: _Context = None) -> "Decimal":
        return _decimal_powers.ln(self, context or getcontext())

    def log10(self, context: _Context = None) -> "Decimal":
        return _decimal_powers.log10(self, context or getcontext())

    def logb(self, context: _Context = None) -> "Decimal":
        return arithmetic.magnitude_exponent(self, context or getcontext())

    def next_minus(self, context: _Context = None) -> "Decimal":
        return arithmetic.neighbor(self, True, context or getcontext())

    def next_plus(self, context: _Context = None) -> "Decimal":
        return arithmetic.neighbor(self, False, context or getcontext())

    def scaleb(self, other: _Operand, context: _Context = None) -> "Decimal":
        return arithmetic.scale(self, as_decimal(other), context or getcontext())

    def remainder_near(self, other: _Operand, context: _Context = None) -> "Decimal":
        return arithmetic.remainder(self, as_decimal(other), context or getcontext(), True)

    def max(self, other: _Operand, context: _Context = None) -> "Decimal":
        return arithmetic.extreme(self, as_decimal(other), 1, False, context or getcontext())

    def min(self, other: _Operand, context: _Context = None) -> "Decimal":
        return arithmetic.extreme(self, as_decimal(other), -1, False, context or getcontext())

    def max_mag(self, other: _Operand, context: _Context = None) -> "Decimal":
        return arithmetic.extreme(self, as_decimal(other), 1, True, context or getcontext())

    def min_mag(self, other: _Operand, context: _Context = None) -> "Decimal":
        return arithmetic.extreme(self, as_decimal(other), -1, True, context or getcontext())

    def compare_total(self, other: _Operand, context: _Context = None) -> "Decimal":
        return Decimal(arithmetic.compare_total(self, as_decimal(other)))

    def compare(self, other: _Operand, context: _Context = None) -> "Decimal":
        x = as_decimal(other)
        if arithmetic.has_nan(self, x):
            return arithmetic.passed_nan(self, x, context or getcontext())
        return Decimal(arithmetic.compare(self, x))

    def fma(self, other: _Operand, third: _Operand, context: _Context = None) -> "Decimal":
        context = context or getcontext()
        return arithmetic.multiply_add(self, as_decimal(other), as_decimal(third), context)

    def to_eng_string(self, context: _Context = None) -> str:
        return _decimal_text.to_text(self, (context or getcontext())._capitals, True)

    def __add__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.add(self, as_decimal(other), getcontext())

    def __radd__(self, other: int) -> "Decimal":
        return as_decimal(other).__add__(self) if isinstance(other, int) else NotImplemented

    def __sub__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.subtract(self, as_decimal(other), getcontext())

    def __rsub__(self, other: int) -> "Decimal":
        return as_decimal(other).__sub__(self) if isinstance(other, int) else NotImplemented

    def __mul__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.multiply(self, as_decimal(other), getcontext())

    def __rmul__(self, other: int) -> "Decimal":
        return as_decimal(other).__mul__(self) if isinstance(other, int) else NotImplemented

    def __truediv__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.divide(self, as_decimal(other), getcontext())

    def __rtruediv__(self, other: int) -> "Decimal":
        return as_decimal(other).__truediv__(self) if isinstance(other, int) else NotImplemented

    def __floordiv__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.floor_divide(self, as_decimal(other), getcontext())

    def __rfloordiv__(self, other: int) -> "Decimal":
        return as_decimal(other).__floordiv__(self) if isinstance(other, int) else NotImplemented

    def __mod__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.remainder(self, as_decimal(other), getcontext())

    def __rmod__(self, other: int) -> "Decimal":
        return as_decimal(other).__mod__(self) if isinstance(other, int) else NotImplemented

    def __divmod__(self, other: _Operand) -> tuple["Decimal", "Decimal"]:
        if not isinstance(other, _Operand):
            return NotImplemented
        return arithmetic.divide_with_remainder(self, as_decimal(other), getcontext())

    def __rdivmod__(self, other: int) -> tuple["Decimal", "Decimal"]:
        return as_decimal(other).__divmod__(self) if isinstance(other, int) else NotImplemented

    def __pow__(self, other: _Operand) -> "Decimal":
        if not isinstance(other, _Operand):
            return NotImplemented
        return _decimal_powers.power(self, as_decimal(other), getcontext())

    def __rpow__(self, other: int) -> "Decimal":
        return as_decimal(other).__pow__(self) if isinstance(other, int) else NotImplemented

    def __pos__(self) -> "Decimal":
        return getcontext().plus(self)

    def __neg__(self) -> "Decimal":
        return getcontext().minus(self)

    def __abs__(self) -> "Decimal":
        return getcontext().abs(self)

    def _compared(self, other: _Real, is_ordering: bool) -> float:
        """It has the sign of `self - other`, or is a NaN."""
        own = self
        if isinstance(other, _Operand):
            x = as_decimal(other)
        elif isinstance(other, fractions.Fraction):
            scaled = self._coefficient * other.denominator
            own = arithmetic.make(self._is_negative, scaled, self._exponent, self._kind)
            x = as_decimal(other.numerator)
        else:
            context = getcontext()
            context._flags._bits |= FLOAT_OPERATION
            context._signal(FLOAT_OPERATION if is_ordering else 0)
            x = Decimal.from_float(other)
        if not arithmetic.has_nan(own, x):
            return arithmetic.compare(own, x)
        if is_ordering or own.is_snan() or x.is_snan():
            getcontext()._signal(INVALID)
        return math.nan

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Real):
            return self._compared(other, False) == 0
        if isinstance(other, complex):
            return other.imag == 0 and self._compared(other.real, False) == 0
        return NotImplemented

    def __lt__(self, other: _Real) -> bool:
        return self._compared(other, True) < 0 if isinstance(other, _Real) else NotImplemented

    def __le__(self, other: _Real) -> bool:
        return self._compared(other, True) <= 0 if isinstance(other, _Real) else NotImplemented

    def __gt__(self, other: _Real) -> bool:
        return self._compared(other, True) > 0 if isinstance(other, _Real) else NotImplemented

    def __ge__(self, other: _Real) -> bool:
        return self._compared(other, True) >= 0 if isinstance(other, _Real) else NotImplemented

    def __hash__(self) -> int:
        if self.is_snan():
            raise TypeError("Cannot hash a signaling NaN value")
        if self._kind:
            return id(self) if self.is_nan() else hash(float(self))
        scale = pow(10, self._exponent, _digits.HASH_MODULUS)
        return _digits.signed_hash(
            self._is_negative, self._coefficient * scale % _digits.HASH_MODULUS
        )

    def __bool__(self) -> bool:
        return self._coefficient != 0 or self._kind != arithmetic.FINITE

    def __int__(self) -> int:
        return arithmetic.to_int(self, ROUND_DOWN)

    def __trunc__(self) -> int:
        return arithmetic.to_int(self, ROUND_DOWN)

    def __floor__(self) -> int:
        return arithmetic.to_int(self, ROUND_FLOOR)

    def __ceil__(self) -> int:
        return arithmetic.to_int(self, ROUND_CEILING)

    @overload
    def __round__(self, /) -> int: ...
    @overload
    def __round__(self, ndigits: int, /) -> "Decimal": ...
    def __round__(self, ndigits: int | None = None, /) -> "int | Decimal":
        if ndigits is None:
            return arithmetic.to_int(self, ROUND_HALF_EVEN)
        return self.quantize(arithmetic.make(False, 1, -ndigits))

    def __float__(self) -> float:
        if self.is_snan():
            raise ValueError("cannot convert signaling NaN to float")
        return float(("-nan" if self._is_negative else "nan") if self.is_nan() else str(self))

    def __copy__(self) -> "Decimal":
        return self

    def __deepcopy__(self, memo: Any) -> "Decimal":
        return self

    def __format__(self, spec: str) -> str:
        return _decimal_text.format_decimal(self, spec, getcontext()) if spec else str(self)

    def __str__(self) -> str:
        return _decimal_text.to_text(self, getcontext()._capitals)

    def __repr__(self) -> str:
        return f"Decimal('{self!s}')"
