import copy
import math
import random
from collections.abc import Callable
from decimal import *
from fractions import Fraction

ROUNDS = 40
MODES = [ROUND_HALF_EVEN, ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_UP, ROUND_DOWN, ROUND_CEILING, ROUND_FLOOR, ROUND_05UP]
SPECIALS = ["0", "-0", "0E-7", "0E+3", "1", "-1", "1.00", "10", "0.5", "2", "Inf", "-Inf", "NaN", "-NaN12", "sNaN7"]
rng = random.Random(19)


def number() -> Decimal:
    if rng.random() < 0.2:
        return Decimal(rng.choice(SPECIALS))
    digits = "".join(rng.choices(rng.choice(["0123456789", "059", "9"]), k=rng.choice([1, 1, 2, 3, 6, 14])))
    return Decimal(f"{rng.choice(['', '', '-'])}{digits}e{rng.choice([0, 0, -1, -2, 1, rng.randint(-25, 20)])}")


def spec() -> str:
    parts = [["", "", "*<", "^", "=", ">"], ["", "+", " "], ["", "z"], ["", "", "0"], ["", "9", "12", "21"], ["", ","], ["", ".0", ".2", ".7"], ["", "f", "e", "G", "g", "%"]]
    return "".join([rng.choice(choices) for choices in parts])


def digest(lines: list[str]) -> int:
    total = 0
    for c in "\n".join(lines):
        total = (total * 131 + ord(c)) % 1000000007
    return total


OPERATIONS: dict[str, Callable[[Decimal, Decimal], object]] = {
    "add": lambda a, b: (a + b, 3 + a),
    "subtract": lambda a, b: (a - b, 3 - a),
    "multiply": lambda a, b: (a * b, a * 7),
    "divide": lambda a, b: a / b,
    "floor divide": lambda a, b: a // b,
    "remainder": lambda a, b: (a % b, a.remainder_near(b)),
    "divmod": lambda a, b: divmod(a, b),
    "power": lambda a, b: a**b,
    "whole power": lambda a, b: a ** rng.randint(-12, 30),
    "signs": lambda a, b: (+a, -a, abs(a), a.copy_sign(b)),
    "sqrt": lambda a, b: a.sqrt(),
    "exp": lambda a, b: a.exp(),
    "ln": lambda a, b: a.ln(),
    "log10": lambda a, b: a.log10(),
    "quantize": lambda a, b: a.quantize(b),
    "round": lambda a, b: (round(a, 2), round(a), math.floor(a), math.ceil(a), int(a)),
    "integral": lambda a, b: (a.to_integral_value(), a.to_integral_exact(ROUND_UP)),
    "normalize": lambda a, b: (a.normalize(), a.logb(), a.scaleb(b)),
    "fma": lambda a, b: a.fma(b, number()),
    "order": lambda a, b: (a == b, a.compare(b), a.compare_total(b), a < b, a >= 0.5, a <= Fraction(1, 3)),
    "extremes": lambda a, b: (a.max(b), a.min(b), a.max_mag(b), a.min_mag(b)),
    "neighbors": lambda a, b: (a.next_plus(), a.next_minus()),
    "text": lambda a, b: (str(a), a.to_eng_string(), a.as_tuple(), Decimal(a.as_tuple()), getcontext().create_decimal(str(a))),
    "format": lambda a, b: ((text := spec()), format(a, text)),
    "convert": lambda a, b: (a.as_integer_ratio(), float(a), hash(a), Decimal(float(a))),
}

for name, operation in OPERATIONS.items():
    lines: list[str] = []
    for _ in range(ROUNDS):
        limit = rng.choice([12, 999999])
        traps = [InvalidOperation, DivisionByZero, Overflow] if rng.random() < 0.2 else []
        with localcontext(Context(rng.choice([1, 3, 9, 28]), rng.choice(MODES), -limit, limit, 1, rng.choice([0, 0, 1]), [], traps)) as context:
            a, b = number(), number()
            try:
                result = repr(operation(a, b))
            except (ArithmeticError, ValueError, TypeError) as error:
                result = repr(error)
            lines.append(f"{name} {a} {b} {result} {context}")
    print(name, digest(lines))

print(getcontext(), BasicContext, ExtendedContext, sep="\n")
prices = [Decimal("19.99"), Decimal(" 1_000.5 "), Decimal(3), Decimal((1, (2, 5), -1))]
print(sum(prices), sum(prices[:0]), max(prices), sorted(prices), math.prod(prices), math.fsum(prices), copy.deepcopy(prices))
print(f"{prices[1]:>12,.2f}", "%.1f %d %s" % (prices[0], prices[0], prices[0]), math.sqrt(prices[2]), Decimal(0.1))
print({Decimal("2.0"), 2, Fraction(2), 2.0}, {Decimal("0.5"): "half"}[0.5], type(prices[0]), type(getcontext()))
with localcontext(prec=5000):
    print(str(Decimal(1) / 7)[-12:], str(Decimal(2).sqrt())[-12:], len(str(Decimal("9" * 4500) + 1)))
for text in ["", "1e", "1.2.3", "--1", "e5", "nan1.5", "1e9999999999999999999"]:
    try:
        Decimal(text)
    except InvalidOperation as error:
        print(error)
getcontext().traps[Inexact] = True
try:
    Decimal(1) / 3
except Inexact as error:
    print(repr(error), getcontext().flags[Rounded], getcontext().traps)
narrow = Context(prec=5, Emin=-3, Emax=3, traps=[Overflow])
try:
    narrow.divmod(Decimal("99999.00001"), 1)
except Overflow:
    print(narrow.flags[Subnormal])
