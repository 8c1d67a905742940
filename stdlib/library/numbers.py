"""The numeric tower. Each of its names stands for the classes that are at that level."""

import decimal
import fractions

type Integral = int
type Rational = Integral | fractions.Fraction
type Real = Rational | float
type Complex = Real | complex
type Number = Complex | decimal.Decimal
