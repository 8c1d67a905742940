"""Powers and logarithms of decimals. They are worked out on ints that are scaled by 2 ** bits."""

import decimal
import math
from collections.abc import Callable

import _decimal_arithmetic as arithmetic
import _decimal_context
import _digits
from _decimal_signals import INEXACT, ROUNDED

type Context = _decimal_context.Context
type Decimal = decimal.Decimal

# Every estimate here is off by less than this many units of its last bit.
_SLACK = 16

# Past e ** 10 ** this, any result overflows or underflows.
_HUGE = 20


def _guard_bits(bits: int) -> int:
    return math.isqrt(bits) + bits.bit_length() + 16


def _scaled(n: int, exponent: int, bits: int) -> int:
    if exponent >= 0:
        return n * 10**exponent << bits
    return (n << bits) // 10 ** min(-exponent, n.bit_length() + bits)


def _log_of_scaled(x: int, bits: int) -> int:
    """`x` is from 1 to 10. Square roots bring it near 1, where the series of atanh is quick."""
    guard = _guard_bits(bits)
    x <<= guard
    bits += guard
    roots = guard // 4
    for _ in range(roots):
        x = math.isqrt(x << bits)
    power = (x - (1 << bits) << bits) // (x + (1 << bits))
    square = power * power >> bits
    total, odd = 0, 1
    while power:
        total += power // odd
        power = power * square >> bits
        odd += 2
    return total << roots + 1 >> guard


def _log_of_ten(times: int, bits: int) -> int:
    more = times.bit_length()
    return times * _log_of_scaled(10 << bits + more, bits + more) >> more if times else 0


def _log(x: Decimal, bits: int) -> int:
    leading = _scaled(x._coefficient, x._exponent - x.adjusted(), bits)
    return _log_of_scaled(leading, bits) + _log_of_ten(x.adjusted(), bits)


def _exp_of_scaled(x: int, bits: int) -> int:
    """`x` is from 0 to 3. It is halved for a quick series, whose sum is then squared as often."""
    guard = _guard_bits(bits)
    halvings = guard // 2
    x <<= guard - halvings
    bits += guard
    total = term = 1 << bits
    count = 0
    while term:
        count += 1
        term = (term * x >> bits) // count
        total += term
    for _ in range(halvings):
        total = total * total >> bits
    return total >> guard


def _exp(x: Decimal, bits: int) -> tuple[int, int]:
    more = 4 * _HUGE + 8
    scaled = _scaled(arithmetic.signed_coefficient(x), x._exponent, bits + more)
    tens, rest = divmod(scaled, _log_of_ten(1, bits + more))
    return _exp_of_scaled(rest >> more - 8, bits + 8) >> 8, tens


def _rounded(estimate: Callable[[int], tuple[int, int]], context: Context) -> Decimal:
    """Rounds an irrational number correctly. `estimate` gives it, scaled by so many bits, with a
    power of ten. It is asked for more bits until one more digit than is needed is certain."""
    bits = 4 * context._prec + 32
    while True:
        value, exponent = estimate(bits)
        size = abs(value)
        shift = max(context._prec + 3 - (size.bit_length() - bits) * 3 // 10, 0)
        low = (size - _SLACK) * 10**shift >> bits
        if low == (size + _SLACK) * 10**shift >> bits and _digits.count(low) > context._prec:
            return arithmetic.finish_to_nearest(
                value < 0, low * 10 + 1, exponent - shift - 1, context
            )
        bits *= 2


def exp(x: Decimal, context: Context) -> Decimal:
    if x.is_nan():
        return arithmetic.passed_nan(x, x, context)
    if x._kind:
        return decimal.Decimal(0) if x._is_negative else x
    if not x:
        return decimal.Decimal(1)
    if x.adjusted() >= _HUGE:
        exponent: int = 10**_HUGE
        return arithmetic.finish_to_nearest(
            False, 1, -exponent if x._is_negative else exponent, context
        )
    places = context._prec + 2
    if x.adjusted() < -places:
        return arithmetic.finish_to_nearest(False, 10**places + 1, -places, context)
    return _rounded(lambda bits: _exp(x, bits), context)


def _special_logarithm(x: Decimal, context: Context) -> Decimal | None:
    if x.is_nan():
        return arithmetic.passed_nan(x, x, context)
    if not x:
        return arithmetic.infinity(True)
    if x._is_negative:
        return arithmetic.invalid(context)
    return x if x._kind else None


def _is_power_of_ten(x: Decimal) -> bool:
    return x._coefficient == 10 ** (x.adjusted() - x._exponent)


def ln(x: Decimal, context: Context) -> Decimal:
    if (special := _special_logarithm(x, context)) is not None:
        return special
    if x.adjusted() == 0 and _is_power_of_ten(x):
        return decimal.Decimal(0)
    return _rounded(lambda bits: (_log(x, bits), 0), context)


def log10(x: Decimal, context: Context) -> Decimal:
    if (special := _special_logarithm(x, context)) is not None:
        return special
    if _is_power_of_ten(x):
        return arithmetic.finish_to_nearest(x.adjusted() < 0, abs(x.adjusted()), 0, context)

    def estimate(bits: int) -> tuple[int, int]:
        leading = _scaled(x._coefficient, x._exponent - x.adjusted(), bits)
        fraction = (_log_of_scaled(leading, bits) << bits) // _log_of_ten(1, bits)
        return (x.adjusted() << bits) + fraction, 0

    return _rounded(estimate, context)


def _is_whole(x: Decimal) -> bool:
    if x._kind or x._exponent >= 0 or not x:
        return not x._kind
    return x.adjusted() >= 0 and x._coefficient % 10 ** abs(x._exponent) == 0


def _is_odd(whole: Decimal) -> bool:
    return whole._exponent <= 0 and int(whole) % 2 == 1


def _padded_one(is_negative: bool, zeros: int, signals: int, context: Context) -> Decimal:
    if zeros >= context._prec:
        zeros, signals = context._prec - 1, signals | ROUNDED
    context._signal(signals)
    return arithmetic.make(is_negative, 10**zeros, -zeros)


def _whole_power(x: Decimal, y: Decimal, work: Context) -> Decimal:
    if y._is_negative:
        x = arithmetic.divide(decimal.Decimal(1), x, work)
    count = abs(int(y))
    result = x
    for place in range(count.bit_length() - 2, -1, -1):
        result = arithmetic.multiply(result, result, work)
        if count >> place & 1:
            result = arithmetic.multiply(result, x, work)
        if result._kind or not result:
            break
    return result


def _is_out_of_range(x: Decimal, y: Decimal, limit: int) -> bool:
    """Whether the sizes of `y` and of the logarithm of `x` alone put the power's exponent past
    `limit`."""
    if x.adjusted() in (0, -1):
        gap = abs(x._coefficient - 10 ** abs(x._exponent))
        size_of_log = _digits.count(gap) - 1 + x._exponent - (2 if x.adjusted() == 0 else 1)
    else:
        size_of_log = _digits.count(max(x.adjusted(), -1 - x.adjusted())) - 1
    return y.adjusted() + size_of_log > _digits.count(abs(limit))


def _finite_power(is_negative: bool, x: Decimal, y: Decimal, context: Context) -> Decimal:
    """Each step is rounded, to as many digits as in CPython, so that the last digits agree."""
    limit = context._emax + 1 if (x.adjusted() >= 0) != y._is_negative else context.Etiny() - 1
    if _is_out_of_range(x, y, limit - 1 if limit > 0 else limit + 1):
        return arithmetic.finish(is_negative, 1, limit, context)
    if _is_whole(y):
        more = y.adjusted() + (4 if y._is_negative else 3)
        work = context._quiet_copy(context._prec + more, "ROUND_HALF_EVEN")
        work._clamp = 0
        result = _whole_power(x, y, work)
    else:
        digits = max(_digits.count(x._coefficient), context._prec) + 23
        work = context._quiet_copy(digits, "ROUND_HALF_EVEN")
        work._emax, work._emin, work._clamp = 10**_HUGE, -(10**_HUGE), 0
        result = exp(arithmetic.multiply(ln(x, work), y, work), work)
        if result == 1:
            return _padded_one(False, context._prec, INEXACT, context)
    if result._kind:
        result = arithmetic.make(False, 1, limit)
    signals = work._flags._bits
    return arithmetic.finish(is_negative, result._coefficient, result._exponent, context, signals)


def power(x: Decimal, y: Decimal, context: Context) -> Decimal:
    if arithmetic.has_nan(x, y):
        return arithmetic.passed_nan(x, y, context)
    if not y:
        return decimal.Decimal(1) if x else arithmetic.invalid(context)
    if x._is_negative and x and not _is_whole(y):
        return arithmetic.invalid(context)
    is_negative = x._is_negative and _is_whole(y) and _is_odd(y)
    x = x.copy_abs()
    if x == 1:
        if not _is_whole(y):
            return _padded_one(False, context._prec, INEXACT, context)
        times = 0 if y._is_negative else int(y) if y.adjusted() < _HUGE else context._prec
        return _padded_one(is_negative, -x._exponent * times, 0, context)
    if x._kind or y._kind or not x:
        if (x > 1) != y._is_negative:
            return arithmetic.infinity(is_negative)
        return arithmetic.make(is_negative, 0, 0)
    return _finite_power(is_negative, x, y, context)
