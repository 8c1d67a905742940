"""The contexts of `decimal`."""

import decimal
from collections.abc import Iterable
from typing import Any

import _decimal_arithmetic as arithmetic
import _decimal_powers
import _decimal_text
import _digits
from _decimal_signals import (
    ANY_INVALID,
    CLAMPED,
    CONVERSION_SYNTAX,
    DIVISION_BY_ZERO,
    OVERFLOW,
    UNDERFLOW,
    Signal,
    SignalDict,
    exception_for,
)

MAX_PREC = 999_999_999_999_999_999
MAX_EMAX = 999_999_999_999_999_999
MIN_EMIN = -999_999_999_999_999_999
MIN_ETINY = MIN_EMIN - MAX_PREC + 1

type Decimal = decimal.Decimal
type _Operand = Decimal | int
type _Signals = Iterable[Signal] | dict[Signal, bool] | SignalDict


def checked_rounding(rounding: str) -> str:
    modes = ("HALF_UP", "HALF_EVEN", "HALF_DOWN", "UP", "DOWN", "CEILING", "FLOOR", "05UP")
    if not rounding.startswith("ROUND_") or rounding[6:] not in modes:
        raise TypeError(
            "valid values for rounding are:\n  [ROUND_CEILING, ROUND_FLOOR, ROUND_UP, ROUND_DOWN,\n"
            "   ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN,\n   ROUND_05UP]"
        )
    return rounding


def as_decimal(x: _Operand) -> Decimal:
    return arithmetic.make(x < 0, abs(x), 0) if isinstance(x, int) else x


# What a new context starts from. It is None only while it is being made.
_prototype: "Context | None" = None


class Context:
    __module__ = "decimal"

    def __init__(
        self,
        prec: int | None = None,
        rounding: str | None = None,
        Emin: int | None = None,
        Emax: int | None = None,
        capitals: int | None = None,
        clamp: int | None = None,
        flags: _Signals | None = None,
        traps: _Signals | None = None,
    ) -> None:
        self._prec = 28
        self._rounding = "ROUND_HALF_EVEN"
        self._emin = -999_999
        self._emax = 999_999
        self._capitals = 1
        self._clamp = 0
        self._flags = SignalDict(0)
        self._traps = SignalDict(ANY_INVALID | DIVISION_BY_ZERO | OVERFLOW)
        if _prototype is not None:
            self._take_settings(_prototype)
        self._update(prec, rounding, Emin, Emax, capitals, clamp, flags, traps)

    def _update(
        self,
        prec: int | None,
        rounding: str | None,
        Emin: int | None,
        Emax: int | None,
        capitals: int | None,
        clamp: int | None,
        flags: _Signals | None,
        traps: _Signals | None,
    ) -> None:
        if prec is not None:
            self.prec = prec
        if rounding is not None:
            self.rounding = rounding
        if Emin is not None:
            self.Emin = Emin
        if Emax is not None:
            self.Emax = Emax
        if capitals is not None:
            self.capitals = capitals
        if clamp is not None:
            self.clamp = clamp
        if flags is not None:
            self._flags._assign(flags)
        if traps is not None:
            self._traps._assign(traps)

    def _take_settings(self, other: "Context") -> None:
        self._prec = other._prec
        self._rounding = other._rounding
        self._emin = other._emin
        self._emax = other._emax
        self._capitals = other._capitals
        self._clamp = other._clamp
        self._flags._bits = other._flags._bits
        self._traps._bits = other._traps._bits

    def _signal(self, conditions: int) -> None:
        self._flags._bits |= conditions
        if conditions & self._traps._bits:
            raise exception_for(conditions & self._traps._bits)

    def _quiet_copy(self, prec: int, rounding: str) -> "Context":
        quiet = self.copy()
        quiet._prec, quiet._rounding = prec, rounding
        quiet._flags._bits = quiet._traps._bits = 0
        return quiet

    @property
    def prec(self) -> int:
        return self._prec

    @prec.setter
    def prec(self, value: int) -> None:
        if not 1 <= value <= MAX_PREC:
            raise ValueError("valid range for prec is [1, MAX_PREC]")
        self._prec = int(value)

    @property
    def rounding(self) -> str:
        return self._rounding

    @rounding.setter
    def rounding(self, value: str) -> None:
        self._rounding = checked_rounding(value)

    @property
    def Emin(self) -> int:
        return self._emin

    @Emin.setter
    def Emin(self, value: int) -> None:
        if not MIN_EMIN <= value <= 0:
            raise ValueError("valid range for Emin is [MIN_EMIN, 0]")
        self._emin = int(value)

    @property
    def Emax(self) -> int:
        return self._emax

    @Emax.setter
    def Emax(self, value: int) -> None:
        if not 0 <= value <= MAX_EMAX:
            raise ValueError("valid range for Emax is [0, MAX_EMAX]")
        self._emax = int(value)

    @property
    def capitals(self) -> int:
        return self._capitals

    @capitals.setter
    def capitals(self, value: int) -> None:
        if not 0 <= value <= 1:
            raise ValueError("valid values for capitals are 0 or 1")
        self._capitals = int(value)

    @property
    def clamp(self) -> int:
        return self._clamp

    @clamp.setter
    def clamp(self, value: int) -> None:
        if not 0 <= value <= 1:
            raise ValueError("valid values for clamp are 0 or 1")
        self._clamp = int(value)

    @property
    def flags(self) -> SignalDict:
        return self._flags

    @property
    def traps(self) -> SignalDict:
        return self._traps

    def clear_flags(self) -> None:
        self._flags._bits = 0

    def clear_traps(self) -> None:
        self._traps._bits = 0

    def copy(self) -> "Context":
        other = Context()
        other._take_settings(self)
        return other

    def __copy__(self) -> "Context":
        return self.copy()

    def Etiny(self) -> int:
        return self._emin - self._prec + 1

    def Etop(self) -> int:
        return self._emax - self._prec + 1

    def __repr__(self) -> str:
        return (
            f"Context(prec={self._prec}, rounding={self._rounding}, Emin={self._emin}, "
            f"Emax={self._emax}, capitals={self._capitals}, clamp={self._clamp}, "
            f"flags=[{self._flags._names()}], traps=[{self._traps._names()}])"
        )

    def create_decimal(self, num: Decimal | int | float | str = "0", /) -> Decimal:
        if isinstance(num, str):
            x = _decimal_text.parse(num, self)
        else:
            x = decimal.Decimal(num, self)
        if (
            x.is_nan()
            and x._coefficient
            and _digits.count(x._coefficient) > self._prec - self._clamp
        ):
            return arithmetic.invalid(self, CONVERSION_SYNTAX)
        return arithmetic.fit(x, self)

    def create_decimal_from_float(self, f: int | float, /) -> Decimal:
        return arithmetic.fit(decimal.Decimal.from_float(f), self)

    def add(self, a: _Operand, b: _Operand, /) -> Decimal:
        return arithmetic.add(as_decimal(a), as_decimal(b), self)

    def subtract(self, a: _Operand, b: _Operand, /) -> Decimal:
        return arithmetic.subtract(as_decimal(a), as_decimal(b), self)

    def multiply(self, a: _Operand, b: _Operand, /) -> Decimal:
        return arithmetic.multiply(as_decimal(a), as_decimal(b), self)

    def divide(self, a: _Operand, b: _Operand, /) -> Decimal:
        return arithmetic.divide(as_decimal(a), as_decimal(b), self)

    def divide_int(self, a: _Operand, b: _Operand, /) -> Decimal:
        return arithmetic.floor_divide(as_decimal(a), as_decimal(b), self)

    def remainder(self, a: _Operand, b: _Operand, /) -> Decimal:
        return arithmetic.remainder(as_decimal(a), as_decimal(b), self)

    def divmod(self, a: _Operand, b: _Operand, /) -> tuple[Decimal, Decimal]:
        return arithmetic.divide_with_remainder(as_decimal(a), as_decimal(b), self)

    def power(self, a: _Operand, b: _Operand) -> Decimal:
        return _decimal_powers.power(as_decimal(a), as_decimal(b), self)

    def plus(self, a: _Operand, /) -> Decimal:
        return arithmetic.with_sign(as_decimal(a), as_decimal(a)._is_negative, self)

    def minus(self, a: _Operand, /) -> Decimal:
        return arithmetic.with_sign(as_decimal(a), not as_decimal(a)._is_negative, self)

    def abs(self, a: _Operand, /) -> Decimal:
        return arithmetic.with_sign(as_decimal(a), False, self)

    def fma(self, a: _Operand, b: _Operand, c: _Operand, /) -> Decimal:
        return as_decimal(a).fma(b, c, self)

    def sqrt(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).sqrt(self)

    def exp(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).exp(self)

    def ln(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).ln(self)

    def log10(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).log10(self)

    def logb(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).logb(self)

    def normalize(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).normalize(self)

    def next_minus(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).next_minus(self)

    def next_plus(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).next_plus(self)

    def compare(self, a: _Operand, b: _Operand, /) -> Decimal:
        return as_decimal(a).compare(b, self)

    def max(self, a: _Operand, b: _Operand, /) -> Decimal:
        return as_decimal(a).max(b, self)

    def min(self, a: _Operand, b: _Operand, /) -> Decimal:
        return as_decimal(a).min(b, self)

    def remainder_near(self, a: _Operand, b: _Operand, /) -> Decimal:
        return as_decimal(a).remainder_near(b, self)

    def scaleb(self, a: _Operand, b: _Operand, /) -> Decimal:
        return as_decimal(a).scaleb(b, self)

    def quantize(self, a: _Operand, b: _Operand, /) -> Decimal:
        return as_decimal(a).quantize(b, None, self)

    def to_integral_value(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).to_integral_value(None, self)

    def to_integral_exact(self, a: _Operand, /) -> Decimal:
        return as_decimal(a).to_integral_exact(None, self)

    def to_eng_string(self, a: _Operand, /) -> str:
        return as_decimal(a).to_eng_string(self)

    def to_sci_string(self, a: _Operand, /) -> str:
        return _decimal_text.to_text(as_decimal(a), self._capitals)


def _preset(rounding: str, traps: int) -> Context:
    context = Context(9, rounding)
    context._traps._bits = traps
    return context


DefaultContext = _prototype = Context()
BasicContext = _preset("ROUND_HALF_UP", DefaultContext._traps._bits | UNDERFLOW | CLAMPED)
ExtendedContext = _preset("ROUND_HALF_EVEN", 0)

_current: Context | None = None


def getcontext() -> Context:
    global _current
    if _current is None:
        _current = Context()
        _current.clear_flags()
    return _current


def setcontext(context: Context, /) -> None:
    global _current
    if context is DefaultContext or context is BasicContext or context is ExtendedContext:
        context = context.copy()
        context.clear_flags()
    _current = context


class ContextManager:
    __module__ = "decimal"

    def __init__(self, inner: Context) -> None:
        self._inner = inner
        self._outer = getcontext()

    def __enter__(self) -> Context:
        setcontext(self._inner)
        return self._inner

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        setcontext(self._outer)


def localcontext(
    ctx: Context | None = None,
    prec: int | None = None,
    rounding: str | None = None,
    Emin: int | None = None,
    Emax: int | None = None,
    capitals: int | None = None,
    clamp: int | None = None,
    flags: _Signals | None = None,
    traps: _Signals | None = None,
) -> ContextManager:
    inner = (ctx or getcontext()).copy()
    inner._update(prec, rounding, Emin, Emax, capitals, clamp, flags, traps)
    return ContextManager(inner)
