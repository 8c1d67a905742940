"""Arithmetic on decimals, by the General Decimal Arithmetic specification."""

import decimal
import math

import _decimal_context
import _digits
from _decimal_signals import (
    CLAMPED,
    DIVISION_BY_ZERO,
    DIVISION_IMPOSSIBLE,
    DIVISION_UNDEFINED,
    INEXACT,
    INVALID,
    OVERFLOW,
    ROUNDED,
    SUBNORMAL,
    UNDERFLOW,
)

type Context = _decimal_context.Context
type Decimal = decimal.Decimal

# What a Decimal is. The coefficient of a NaN is its payload.
FINITE = 0
INFINITE = 1
QUIET_NAN = 2
SIGNALING_NAN = 3


def make(is_negative: bool, coefficient: int, exponent: int, kind: int = FINITE) -> Decimal:
    made = decimal.Decimal()
    made._is_negative = is_negative
    made._coefficient = coefficient
    made._exponent = exponent
    made._kind = kind
    return made


def infinity(is_negative: bool) -> Decimal:
    return make(is_negative, 0, 0, INFINITE)


def invalid(context: Context, condition: int = INVALID) -> Decimal:
    context._signal(condition)
    return make(False, 0, 0, QUIET_NAN)


def has_nan(a: Decimal, b: Decimal) -> bool:
    return a._kind >= QUIET_NAN or b._kind >= QUIET_NAN


def passed_nan(a: Decimal, b: Decimal, context: Context) -> Decimal:
    """The result of an operation on `a` and `b`, of which one is a NaN."""
    nan = a if a._kind >= b._kind else b
    if nan._kind == SIGNALING_NAN:
        context._signal(INVALID)
    payload = nan._coefficient
    if _digits.count(payload) > context._prec - context._clamp:
        payload %= 10 ** (context._prec - context._clamp)
    return make(nan._is_negative, payload, 0, QUIET_NAN)


def _rounds_away(rounding: str, is_negative: bool, kept: int, against_half: int) -> bool:
    """`against_half` has the sign of what is dropped, which is not zero, less half a unit."""
    if rounding == "ROUND_HALF_EVEN":
        return against_half > 0 or (against_half == 0 and kept % 2 == 1)
    if rounding == "ROUND_HALF_UP":
        return against_half >= 0
    if rounding == "ROUND_HALF_DOWN":
        return against_half > 0
    if rounding == "ROUND_05UP":
        return kept % 5 == 0
    return rounding in ("ROUND_UP", "ROUND_FLOOR" if is_negative else "ROUND_CEILING")


def drop_digits(is_negative: bool, n: int, count: int, rounding: str) -> tuple[int, bool]:
    """`n` rounded to so many fewer digits, and whether that lost anything."""
    if count <= 0:
        return (n * 10 ** abs(count) if n else 0), False
    unit: int = 10 ** min(count, n.bit_length() + 1)
    kept, dropped = divmod(n, unit)
    if dropped and _rounds_away(rounding, is_negative, kept, 2 * dropped - unit):
        kept += 1
    return kept, dropped != 0


def largest(is_negative: bool, context: Context) -> Decimal:
    return make(is_negative, 10**context._prec - 1, context.Etop())


def finish(is_negative: bool, n: int, exponent: int, context: Context, signals: int = 0) -> Decimal:
    """Fits a result to the context, and signals all that happened at once."""
    highest = context.Etop() if context._clamp else context._emax
    if n == 0:
        clamped = min(max(exponent, context.Etiny()), highest)
        context._signal(signals if clamped == exponent else signals | CLAMPED)
        return make(is_negative, 0, clamped)
    length = _digits.count(n)
    is_subnormal = exponent + length - 1 < context._emin
    excess = context.Etiny() - exponent if is_subnormal else length - context._prec
    if excess > 0:
        n, is_inexact = drop_digits(is_negative, n, excess, context._rounding)
        exponent += excess
        length = _digits.count(n)
        if length > context._prec:
            n, exponent, length = n // 10, exponent + 1, length - 1
        signals |= ROUNDED | INEXACT if is_inexact else ROUNDED
    if is_subnormal:
        signals |= SUBNORMAL | (UNDERFLOW if signals & INEXACT else 0) | (0 if n else CLAMPED)
    if exponent + length - 1 > context._emax:
        context._signal(signals | OVERFLOW | INEXACT | ROUNDED)
        is_infinite = _rounds_away(context._rounding, is_negative, 9, 1)
        return infinity(is_negative) if is_infinite else largest(is_negative, context)
    if exponent > highest:
        n, exponent = n * 10 ** (exponent - highest), highest
        signals |= CLAMPED
    if signals:
        context._signal(signals)
    return make(is_negative, n, exponent)


def fit(x: Decimal, context: Context) -> Decimal:
    """`x` is no NaN."""
    return x if x._kind else finish(x._is_negative, x._coefficient, x._exponent, context)


def with_sign(x: Decimal, is_negative: bool, context: Context) -> Decimal:
    if x.is_nan():
        return passed_nan(x, x, context)
    if x._kind == INFINITE:
        return infinity(is_negative)
    if x._coefficient == 0 and context._rounding != "ROUND_FLOOR":
        is_negative = False
    return finish(is_negative, x._coefficient, x._exponent, context)


def signed_coefficient(x: Decimal) -> int:
    return -x._coefficient if x._is_negative else x._coefficient


def add(a: Decimal, b: Decimal, context: Context) -> Decimal:
    if a._kind or b._kind:
        if has_nan(a, b):
            return passed_nan(a, b, context)
        if a._kind == b._kind and a._is_negative != b._is_negative:
            return invalid(context)
        return a if a._kind else b
    if a._exponent < b._exponent:
        a, b = b, a
    high, low, exponent = signed_coefficient(a), signed_coefficient(b), b._exponent
    # What lies far below the precision only tips the rounding, whatever its size.
    floor = a._exponent - context._prec - 3
    if high and exponent < floor and b.adjusted() < floor:
        low, exponent = (low > 0) - (low < 0), floor
    total = high * 10 ** (a._exponent - exponent) + low if high else low
    if total:
        return finish(total < 0, abs(total), exponent, context)
    is_alike = a._is_negative == b._is_negative
    is_negative = a._is_negative if is_alike else context._rounding == "ROUND_FLOOR"
    return finish(is_negative, 0, exponent, context)


def subtract(a: Decimal, b: Decimal, context: Context) -> Decimal:
    return add(a, b if b.is_nan() else b.copy_negate(), context)


def _exact_product(a: Decimal, b: Decimal, context: Context) -> Decimal:
    is_negative = a._is_negative != b._is_negative
    if not a._kind and not b._kind:
        return make(is_negative, a._coefficient * b._coefficient, a._exponent + b._exponent)
    if has_nan(a, b):
        return passed_nan(a, b, context)
    return infinity(is_negative) if a and b else invalid(context)


def multiply(a: Decimal, b: Decimal, context: Context) -> Decimal:
    if a._kind or b._kind:
        return _exact_product(a, b, context)
    product = a._coefficient * b._coefficient
    return finish(a._is_negative != b._is_negative, product, a._exponent + b._exponent, context)


def multiply_add(a: Decimal, b: Decimal, c: Decimal, context: Context) -> Decimal:
    product = _exact_product(a, b, context)
    has_failed = a.is_snan() or b.is_snan() or (product.is_nan() and not has_nan(a, b))
    return product if has_failed else add(product, c, context)


def _is_special_division(a: Decimal, b: Decimal) -> bool:
    return a._kind != FINITE or b._coefficient == 0 or b._kind != FINITE


def _special_quotient(a: Decimal, b: Decimal, context: Context) -> Decimal:
    """For all but a finite `a` and an infinite `b`."""
    if has_nan(a, b):
        return passed_nan(a, b, context)
    if a._kind and b._kind:
        return invalid(context)
    if not a:
        return invalid(context, DIVISION_UNDEFINED)
    if not a._kind:
        context._signal(DIVISION_BY_ZERO)
    return infinity(a._is_negative != b._is_negative)


def divide(a: Decimal, b: Decimal, context: Context) -> Decimal:
    is_negative = a._is_negative != b._is_negative
    if a._kind == FINITE and b._kind == INFINITE:
        return finish(is_negative, 0, context.Etiny(), context, CLAMPED)
    if _is_special_division(a, b):
        return _special_quotient(a, b, context)
    top, bottom, ideal = a._coefficient, b._coefficient, a._exponent - b._exponent
    if top == 0:
        return finish(is_negative, 0, ideal, context)
    shift = max(_digits.count(bottom) - _digits.count(top) + context._prec + 1, 0)
    # An exact quotient needs no more digits than this, however high the precision is.
    if shift > bottom.bit_length() and top * 10 ** bottom.bit_length() % bottom == 0:
        shift = bottom.bit_length()
    quotient, remainder = divmod(top * 10**shift, bottom)
    if remainder:
        return finish(is_negative, quotient * 10 + 1, ideal - shift - 1, context)
    quotient, gone = _digits.strip_zeros(quotient, shift)
    return finish(is_negative, quotient, ideal - shift + gone, context)


def _divide_whole(a: Decimal, b: Decimal, context: Context) -> tuple[int, int, int] | None:
    """The magnitudes of the quotient, the remainder and the divisor, the last two at the lower
    exponent of the operands. It is None if the quotient is too long."""
    exponent = min(a._exponent, b._exponent)
    if a._coefficient == 0:
        return 0, 0, 1
    if a.adjusted() - b.adjusted() > context._prec:
        return None
    top = a._coefficient * 10 ** (a._exponent - exponent)
    if a.adjusted() < b.adjusted() - 1:
        return 0, top, 10 * top
    bottom = b._coefficient * 10 ** (b._exponent - exponent)
    quotient, remainder = divmod(top, bottom)
    return (quotient, remainder, bottom) if _digits.count(quotient) <= context._prec else None


def floor_divide(a: Decimal, b: Decimal, context: Context) -> Decimal:
    is_negative = a._is_negative != b._is_negative
    if a._kind == FINITE and b._kind == INFINITE:
        return make(is_negative, 0, 0)
    if _is_special_division(a, b):
        return _special_quotient(a, b, context)
    parts = _divide_whole(a, b, context)
    if parts is None:
        return invalid(context, DIVISION_IMPOSSIBLE)
    return finish(is_negative, parts[0], 0, context)


def remainder(a: Decimal, b: Decimal, context: Context, is_nearest: bool = False) -> Decimal:
    if has_nan(a, b):
        return passed_nan(a, b, context)
    if a._kind or not b:
        return invalid(context, INVALID if a else DIVISION_UNDEFINED)
    if b._kind:
        return fit(a, context)
    parts = _divide_whole(a, b, context)
    if parts is None:
        return invalid(context, DIVISION_IMPOSSIBLE)
    quotient, rest, divisor = parts
    if is_nearest and 2 * rest + quotient % 2 > divisor:
        if _digits.count(quotient + 1) > context._prec:
            return invalid(context, DIVISION_IMPOSSIBLE)
        rest -= divisor
    return finish(a._is_negative != (rest < 0), abs(rest), min(a._exponent, b._exponent), context)


def divide_with_remainder(a: Decimal, b: Decimal, context: Context) -> tuple[Decimal, Decimal]:
    # A trap must wait until both have set their flags.
    quiet = context._quiet_copy(context._prec, context._rounding)
    both = floor_divide(a, b, quiet), remainder(a, b, quiet)
    context._signal(quiet._flags._bits)
    return both


def square_root(x: Decimal, context: Context) -> Decimal:
    if x.is_nan():
        return passed_nan(x, x, context)
    if x._is_negative and x:
        return invalid(context)
    if x._kind:
        return x
    ideal = x._exponent // 2
    n = x._coefficient * 10 ** (x._exponent % 2)
    root = math.isqrt(n)
    if root * root == n:
        return finish_to_nearest(x._is_negative, root, ideal, context)
    shift = max(context._prec + 1 - _digits.count(root), 0)
    return finish_to_nearest(False, math.isqrt(n * 100**shift) * 10 + 1, ideal - shift - 1, context)


def finish_to_nearest(is_negative: bool, n: int, exponent: int, context: Context) -> Decimal:
    """For the operations that ignore the context's rounding."""
    rounding, context._rounding = context._rounding, "ROUND_HALF_EVEN"
    try:
        return finish(is_negative, n, exponent, context)
    finally:
        context._rounding = rounding


def quantize(x: Decimal, model: Decimal, rounding: str, context: Context) -> Decimal:
    if x._kind or model._kind:
        if has_nan(x, model):
            return passed_nan(x, model, context)
        return x if x._kind == model._kind else invalid(context)
    exponent = model._exponent
    if not context.Etiny() <= exponent <= context._emax:
        return invalid(context)
    if x._coefficient == 0:
        return finish(x._is_negative, 0, exponent, context)
    if x.adjusted() - exponent >= context._prec:
        return invalid(context)
    n, is_inexact = drop_digits(x._is_negative, x._coefficient, exponent - x._exponent, rounding)
    length = _digits.count(n)
    if length > context._prec or exponent + length - 1 > context._emax:
        return invalid(context)
    signals = (ROUNDED if exponent > x._exponent else 0) | (INEXACT if is_inexact else 0)
    if n and exponent + length - 1 < context._emin:
        # Quantizing never underflows.
        context._signal(signals | SUBNORMAL)
        signals = 0
    return finish(x._is_negative, n, exponent, context, signals)


def to_integral(x: Decimal, rounding: str, context: Context, is_exact: bool) -> Decimal:
    if x.is_nan():
        return passed_nan(x, x, context)
    if x._exponent >= 0:
        return x
    n, is_inexact = drop_digits(x._is_negative, x._coefficient, -x._exponent, rounding)
    if is_exact and x:
        context._signal(ROUNDED | INEXACT if is_inexact else ROUNDED)
    return make(x._is_negative, n, 0)


def to_int(x: Decimal, rounding: str) -> int:
    if x.is_nan():
        raise ValueError("cannot convert NaN to integer")
    if x._kind:
        raise OverflowError("cannot convert Infinity to integer")
    n = drop_digits(x._is_negative, x._coefficient, -x._exponent, rounding)[0]
    return -n if x._is_negative else n


def normalize(x: Decimal, context: Context) -> Decimal:
    if x.is_nan():
        return passed_nan(x, x, context)
    x = fit(x, context)
    if x._coefficient == 0:
        return make(x._is_negative, 0, 0, x._kind)
    highest = context.Etop() if context._clamp else context._emax
    n, gone = _digits.strip_zeros(x._coefficient, highest - x._exponent)
    return make(x._is_negative, n, x._exponent + gone)


def scale(x: Decimal, by: Decimal, context: Context) -> Decimal:
    if has_nan(x, by):
        return passed_nan(x, by, context)
    if by._kind or by._exponent or by._coefficient > 2 * (context._emax + context._prec):
        return invalid(context)
    if x._kind:
        return x
    return finish(x._is_negative, x._coefficient, x._exponent + signed_coefficient(by), context)


def magnitude_exponent(x: Decimal, context: Context) -> Decimal:
    if x.is_nan():
        return passed_nan(x, x, context)
    if not x:
        context._signal(DIVISION_BY_ZERO)
    if x._kind or not x:
        return infinity(not x)
    return fit(decimal.Decimal(x.adjusted()), context)


def _sign(n: int) -> int:
    return (n > 0) - (n < 0)


def compare(a: Decimal, b: Decimal) -> int:
    """-1, 0 or 1. Neither is a NaN."""
    if a._exponent == b._exponent and not a._kind and not b._kind:
        return _sign(signed_coefficient(a) - signed_coefficient(b))
    first = 0 if not a else -1 if a._is_negative else 1
    second = 0 if not b else -1 if b._is_negative else 1
    if first != second or first == 0:
        return _sign(first - second)
    if a._kind or b._kind:
        return first * (a._kind - b._kind)
    if a.adjusted() != b.adjusted():
        return first * _sign(a.adjusted() - b.adjusted())
    shift = a._exponent - b._exponent
    return first * _sign(
        a._coefficient * 10 ** max(shift, 0) - b._coefficient * 10 ** max(-shift, 0)
    )


def compare_total(a: Decimal, b: Decimal) -> int:
    direction = -1 if a._is_negative else 1
    if a._is_negative != b._is_negative:
        return direction
    if has_nan(a, b):
        ranks = (0, 1, 3, 2)
        return direction * _sign(ranks[a._kind] - ranks[b._kind] or a._coefficient - b._coefficient)
    return compare(a, b) or direction * _sign(a._exponent - b._exponent)


def extreme(a: Decimal, b: Decimal, wanted: int, by_magnitude: bool, context: Context) -> Decimal:
    """The greater if `wanted` is 1, and the lesser if it is -1. A number beats a quiet NaN."""
    if a.is_snan() or b.is_snan() or (a.is_nan() and b.is_nan()):
        return passed_nan(a, b, context)
    if has_nan(a, b):
        return fit(b if a.is_nan() else a, context)
    order = compare(a.copy_abs(), b.copy_abs()) if by_magnitude else 0
    return fit(a if (order or compare_total(a, b)) == wanted else b, context)


def neighbor(x: Decimal, is_below: bool, context: Context) -> Decimal:
    if x.is_nan():
        return passed_nan(x, x, context)
    if x._kind:
        return x if x._is_negative == is_below else largest(x._is_negative, context)
    quiet = context._quiet_copy(context._prec, "ROUND_FLOOR" if is_below else "ROUND_CEILING")
    fitted = fit(x, quiet)
    if quiet._flags._bits & INEXACT:
        return fitted
    return add(x, make(is_below, 1, context.Etiny() - 1), quiet)
