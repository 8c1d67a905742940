import math
import numbers
import random
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from typing import Any

ROUNDS = 40
rng = random.Random(7)


def fraction() -> Fraction:
    size = 10 ** rng.choice([1, 1, 3, 25])
    return Fraction(rng.randint(-size, size), rng.choice([1, 2, 8, rng.randint(1, size)]))


def anything() -> Any:
    choices: list[Any] = [fraction(), rng.randint(-3, 3), rng.randint(-9, 9) / 4, True]
    return rng.choice(choices)


def spec() -> str:
    parts = [["", "", "*<", "^", "="], ["", "+", " "], ["", "z"], ["", "#"], ["", "", "0"], ["", "9", "12"], ["", ",", "_"], ["", ".0", ".2"], ["f", "e", "G", "g", "%"]]
    return "".join([rng.choice(choices) for choices in parts])


def digest(lines: list[str]) -> int:
    total = 0
    for c in "\n".join(lines):
        total = (total * 131 + ord(c)) % 1000000007
    return total


OPERATIONS: dict[str, Callable[[Fraction, Any], object]] = {
    "add": lambda a, b: (a + b, b + a, a - b, b - a),
    "multiply": lambda a, b: (a * b, b * a, a / b, b / a),
    "floor divide": lambda a, b: (a // b, a % b, b // a, b % a, divmod(a, b), divmod(b, a)),
    "power": lambda a, b: (a ** rng.randint(-3, 3), abs(a) ** Fraction(1, 3), 2 ** Fraction(rng.randint(-4, 4), 2)),
    "order": lambda a, b: (a == b, a < b, b <= a, a > math.inf, a >= math.nan, max(a, b)),
    "round": lambda a, b: (round(a), round(a, 2), round(a, -1), int(a), math.floor(a), math.ceil(a), math.trunc(a), math.floor(b)),
    "convert": lambda a, b: (float(a), hash(a), Fraction(b), Fraction(str(a)), a.limit_denominator(rng.randint(1, 99))),
    "format": lambda a, b: ((text := spec()), format(a, text)),
    "parse": lambda a, b: Fraction("".join(rng.choices("1230_./e- ", k=rng.randint(1, 4)))),
}

for name, operation in OPERATIONS.items():
    lines: list[str] = []
    for _ in range(ROUNDS):
        a, b = fraction(), anything()
        try:
            result = repr(operation(a, b))
        except (ArithmeticError, ValueError) as error:
            result = repr(error)
        lines.append(f"{name} {a} {b} {result}")
    print(name, digest(lines))

third = Fraction(1, 3)
print((third + 1).numerator, (2 * third).denominator, (third + 0.5).is_integer(), (third // third).bit_length(), round(third, 1).numerator)
print(sum(Fraction(1, n) for n in range(1, 30)), math.prod([third, third]), math.sqrt(third), "%.2f" % third, Fraction(Decimal("1.25")))
print(math.floor(Fraction(10**30 + 1, 1)), Fraction(third, Fraction(2)), sorted([1, third, 0.5]), {Fraction(4, 2): "two"}[2])
values: list[Any] = [True, 1, third, 1.5, 1j, Decimal(1), "1"]
for value in values:
    print(isinstance(value, numbers.Integral), isinstance(value, numbers.Rational), isinstance(value, numbers.Real), isinstance(value, numbers.Complex), isinstance(value, numbers.Number))
