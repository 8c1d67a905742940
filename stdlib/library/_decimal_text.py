"""Reading and writing decimals."""

import decimal

import _decimal_arithmetic as arithmetic
import _decimal_context
import _digits
from _decimal_signals import CONVERSION_SYNTAX

type Context = _decimal_context.Context
type Decimal = decimal.Decimal


def parse(text: str, context: Context) -> Decimal:
    """It is not rounded."""
    is_negative = text.startswith("-")
    text = text[1:] if text.startswith(("+", "-")) else text
    text = text.lower() if text.isascii() else text.replace("E", "e")
    number, mark, power = text.partition("e")
    whole, _, fraction = number.partition(".")
    power_digits = power[1:] if power.startswith(("+", "-")) else power
    if (whole + fraction).isdecimal() and (not mark or power_digits.isdecimal()):
        exponent = _digits.from_text(power_digits) if mark else 0
        exponent = (-exponent if power.startswith("-") else exponent) - len(fraction)
        return arithmetic.make(is_negative, _digits.from_text(whole + fraction), exponent)
    if text in ("inf", "infinity"):
        return arithmetic.infinity(is_negative)
    before, nan, payload = text.partition("nan")
    if not nan or before not in ("", "s") or not ("0" + payload).isdecimal():
        return arithmetic.invalid(context, CONVERSION_SYNTAX)
    kind = arithmetic.SIGNALING_NAN if before else arithmetic.QUIET_NAN
    return arithmetic.make(is_negative, _digits.from_text("0" + payload), 0, kind)


def parse_exactly(text: str, context: Context) -> Decimal:
    x = parse(text.strip().replace("_", ""), context)
    if x._exponent < _decimal_context.MIN_ETINY or x.adjusted() > _decimal_context.MAX_EMAX:
        return arithmetic.invalid(context)
    return x


def _special_text(x: Decimal) -> str:
    payload = _digits.to_text(x._coefficient) if x._coefficient else ""
    return ("Infinity", "NaN", "sNaN")[x._kind - 1] + payload


def _split_at(digits: str, point: int) -> tuple[str, str]:
    """The whole part, and the fraction with its point, if so many digits come before that."""
    if point <= 0:
        return "0", "." + "0" * -point + digits
    return digits[:point].ljust(point, "0"), "." + digits[point:] if point < len(digits) else ""


def _looks_plain(exponent: int, length: int) -> bool:
    return exponent <= 0 and exponent + length > -6


def to_text(x: Decimal, capitals: int, is_engineering: bool = False) -> str:
    sign = "-" if x._is_negative else ""
    if x._kind:
        return sign + _special_text(x)
    digits = _digits.to_text(x._coefficient)
    end = x._exponent + len(digits)
    if _looks_plain(x._exponent, len(digits)):
        point = end
    elif is_engineering:
        point = (end - 1) % 3 + 1 if x._coefficient else (end + 1) % 3 - 1
    else:
        point = 1
    whole, fraction = _split_at(digits, point)
    power = f"{'E' if capitals else 'e'}{end - point:+}" if end != point else ""
    return sign + whole + fraction + power


def _rounded_for(x: Decimal, kind: str, precision: int, rounding: str) -> tuple[int, int]:
    n, exponent = x._coefficient, x._exponent
    if kind == "f":
        return arithmetic.drop_digits(x._is_negative, n, -precision - exponent, rounding)[
            0
        ], -precision
    length = precision + 1 if kind == "e" else min(max(precision, 1), _digits.count(n))
    excess = _digits.count(n) - length
    n = arithmetic.drop_digits(x._is_negative, n, excess, rounding)[0]
    return (n // 10, exponent + excess + 1) if n >= 10**length else (n, exponent + excess)


def format_decimal(x: Decimal, text: str, context: Context) -> str:
    spec = _digits.FormatSpec(text)
    if (
        spec.kind not in ("", "e", "E", "f", "F", "g", "G", "n", "%")
        or spec.separator == "_"
        or spec.has_bad_precision()
        or spec.width_text.startswith("0")
        or (spec.pads_with_zeros and spec.align)
        or (spec.separator and spec.kind == "n")
    ):
        raise ValueError("invalid format string")
    if spec.is_alternate:
        raise NotImplementedError("`#` in the format of a Decimal is not supported")
    suffix = "%" if spec.kind == "%" else ""
    if x._kind:
        return spec.lay_out(x._is_negative, "", _special_text(x) + suffix)
    if suffix:
        x = arithmetic.make(x._is_negative, x._coefficient, x._exponent + 2)
    kind = "f" if suffix else spec.kind.lower().replace("n", "g") or "g"
    n, exponent = x._coefficient, x._exponent
    if spec.precision_text is not None:
        n, exponent = _rounded_for(x, kind, int(spec.precision_text), context._rounding)
    digits = _digits.to_text(n)
    if n == 0 and kind == "f":
        exponent = min(exponent, 0)
    elif n == 0 and kind == "e":
        digits, exponent = digits * (x._exponent - exponent + 1), x._exponent
    end = exponent + len(digits)
    is_plain = kind == "f" or (kind == "g" and _looks_plain(exponent, len(digits)))
    whole, fraction = _split_at(digits, end if is_plain else 1)
    if not is_plain:
        is_upper = spec.kind.isupper() if spec.kind else context._capitals != 0
        suffix = f"{'E' if is_upper else 'e'}{end - 1:+}"
    is_negative = x._is_negative and not (n == 0 and spec.drops_negative_zero)
    return spec.lay_out(is_negative, whole, fraction + suffix)
