"""Statistics of numeric data. Sums are exact, and are rounded once, to the class of the data."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

import _normal_distribution

# Ints count as floats, since their mean may be one.
_N = TypeVar("_N", float, Decimal, Fraction, Any)
# The root of a Fraction is a float, so those count as `Any`.
_Root = TypeVar("_Root", float, Decimal, Any)

# The classes of data, as bits.
_FRACTION = 1
_FLOAT = 2
_DECIMAL = 4


class StatisticsError(ValueError):
    pass


def _require(condition: bool, mistake: str) -> None:
    if not condition:
        raise StatisticsError(mistake)


class _Sums:
    """Exact sums of numbers and of their squares."""

    def __init__(self) -> None:
        self.count = 0
        self.classes = 0
        # The sum of the infinities and NaNs, if there are any.
        self.special: Any = None
        # The numerators, by their denominator.
        self._plain: dict[int, int] = {}
        self._squared: dict[int, int] = {}

    def add[T](self, x: T) -> None:
        self.count += 1
        if isinstance(x, int):
            top, bottom = int(x), 1
        elif isinstance(x, Fraction):
            self.classes |= _FRACTION
            top, bottom = x.as_integer_ratio()
        elif isinstance(x, float | Decimal):
            self.classes |= _DECIMAL if isinstance(x, Decimal) else _FLOAT
            if not (x.is_finite() if isinstance(x, Decimal) else math.isfinite(x)):
                self.special = x if self.special is None else self.special + x
                return
            top, bottom = x.as_integer_ratio()
        else:
            raise TypeError(f"can't convert type '{type(x).__name__}' to numerator/denominator")
        self._plain[bottom] = self._plain.get(bottom, 0) + top
        self._squared[bottom] = self._squared.get(bottom, 0) + top * top

    def total(self) -> Fraction:
        if self.classes > _DECIMAL:
            raise TypeError("don't know how to coerce a Decimal with a float or a Fraction")
        return sum([Fraction(top, bottom) for bottom, top in self._plain.items()], Fraction())

    def squared_deviations(self) -> Fraction:
        squares = [Fraction(top, bottom * bottom) for bottom, top in self._squared.items()]
        total = self.total()
        return sum(squares, Fraction()) - total * total / self.count

    def convert(self, value: Fraction) -> Any:
        if self.classes & _DECIMAL:
            return Decimal(value.numerator) / value.denominator
        if self.classes == _FRACTION:
            return value
        return value.numerator if self.classes == 0 and value.is_integer() else float(value)


def _sums_of[T](data: Iterable[T]) -> _Sums:
    sums = _Sums()
    for x in data:
        sums.add(x)
    return sums


def mean(data: Iterable[_N]) -> _N:
    sums = _sums_of(data)
    _require(sums.count > 0, "mean requires at least one data point")
    return sums.convert(sums.total() / sums.count) if sums.special is None else sums.special


def fmean(data: Iterable[_N], weights: Iterable[float] | None = None) -> float:
    values = list(data)
    if weights is None:
        _require(len(values) > 0, "fmean requires at least one data point")
        return math.fsum(values) / len(values)
    shares = list(weights)
    _require(len(values) == len(shares), "data and weights must be the same length")
    _require(math.fsum(shares) != 0, "sum of weights must be non-zero")
    numbers: list[Any] = list(values)
    return math.sumprod(numbers, shares) / math.fsum(shares)


def geometric_mean(data: Iterable[_N]) -> float:
    values = list(data)
    _require(
        len(values) > 0 and not any(x <= 0 for x in values),
        "geometric mean requires a non-empty dataset containing positive numbers",
    )
    return math.exp(fmean([math.log(x) for x in values]))


def harmonic_mean(data: Iterable[_N], weights: Iterable[Any] | None = None) -> _N:
    values = list(data)
    _require(len(values) > 0, "harmonic_mean requires at least one data point")
    shares: list[Any] = [1] * len(values) if weights is None else list(weights)
    _require(len(values) == len(shares), "Number of weights does not match data size")
    negative = "harmonic mean does not support negative values"
    _require(not any(share < 0 for share in shares), negative)
    sums = _Sums()
    result: Any = 0
    for share, x in zip(shares, values, strict=True):
        _require(not x < 0, negative)
        if len(values) == 1 and weights is None:
            return x
        if share and x == 0:
            return result
        sums.add(share / x if share else 0)
    total_share = _sums_of(shares).total()
    if sums.special is not None:
        return total_share / sums.special
    _require(sums.total() > 0, "Weighted sum must be positive")
    return sums.convert(total_share / sums.total())


def _in_order[T](data: Iterable[T]) -> list[T]:
    ordered = sorted(data)
    _require(len(ordered) > 0, "no median for empty data")
    return ordered


def median(data: Iterable[_N]) -> _N:
    ordered = _in_order(data)
    middle = len(ordered) // 2
    return ordered[middle] if len(ordered) % 2 else (ordered[middle - 1] + ordered[middle]) / 2


def median_low[T](data: Iterable[T]) -> T:
    ordered = _in_order(data)
    return ordered[(len(ordered) - 1) // 2]


def median_high[T](data: Iterable[T]) -> T:
    ordered = _in_order(data)
    return ordered[len(ordered) // 2]


def median_grouped(data: Iterable[_N], interval: float = 1.0) -> float:
    ordered = _in_order(data)
    middle = ordered[len(ordered) // 2]
    lower_limit = float(middle) - interval / 2.0
    missing = len(ordered) / 2 - ordered.index(middle)
    return lower_limit + interval * missing / ordered.count(middle)


def multimode[T](data: Iterable[T]) -> list[T]:
    counts: dict[T, int] = {}
    for x in data:
        counts[x] = counts.get(x, 0) + 1
    most = max(counts.values(), default=0)
    return [x for x, count in counts.items() if count == most]


def mode[T](data: Iterable[T]) -> T:
    modes = multimode(data)
    _require(len(modes) > 0, "no mode for empty data")
    return modes[0]


def quantiles(data: Iterable[_N], *, n: int = 4, method: str = "exclusive") -> list[_N]:
    _require(n >= 1, "n must be at least 1")
    ordered = sorted(data)
    _require(len(ordered) > 1, "must have at least two data points")
    if method not in ("exclusive", "inclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts: list[_N] = []
    for i in range(1, n):
        # An index into the data, times `n`.
        place = i * (len(ordered) - 1) if method == "inclusive" else i * (len(ordered) + 1) - n
        below = min(max(place // n, 0), len(ordered) - 2)
        past = place - below * n
        cuts.append((ordered[below] * (n - past) + ordered[below + 1] * past) / n)
    return cuts


def _spread[T](name: str, data: Iterable[T], center: Any, lost: int) -> tuple[_Sums, Fraction]:
    """The exact variance, for `lost` fewer degrees of freedom than there are data."""
    sums = (
        _sums_of(data) if center is None else _sums_of([(x - center) * (x - center) for x in data])
    )
    needed = "two data points" if lost else "one data point"
    _require(sums.count > lost, f"{name} requires at least {needed}")
    return sums, (sums.squared_deviations() if center is None else sums.total()) / (
        sums.count - lost
    )


def _variance(sums: _Sums, exact: Fraction) -> Any:
    return sums.convert(exact) if sums.special is None else sums.special


def _deviation(sums: _Sums, variance: Fraction) -> Any:
    """The square root, correctly rounded."""
    if sums.special is not None:
        raise ValueError("inf or nan encountered in data")
    top, bottom = variance.as_integer_ratio()
    if sums.classes & _DECIMAL:
        if top == 0:
            return Decimal("0.0")
        root = (Decimal(top) / bottom).sqrt()
        for other in (root.next_plus(), root.next_minus()):
            excess = variance - ((Fraction(root) + Fraction(other)) / 2) ** 2
            if excess and (excess > 0) == (other > root):
                return other
        return root
    # A last bit that is set marks the root as inexact, so that it can't be taken for a tie.
    shift = max(60 - (top.bit_length() - bottom.bit_length()) // 2, 0)
    whole = math.isqrt((top << 2 * shift) // bottom)
    return (whole | (whole * whole * bottom != top << 2 * shift)) / (1 << shift)


def variance(data: Iterable[_N], xbar: Any = None) -> _N:
    return _variance(*_spread("variance", data, xbar, 1))


def pvariance(data: Iterable[_N], mu: Any = None) -> _N:
    return _variance(*_spread("pvariance", data, mu, 0))


def stdev(data: Iterable[_Root], xbar: Any = None) -> _Root:
    return _deviation(*_spread("stdev", data, xbar, 1))


def pstdev(data: Iterable[_Root], mu: Any = None) -> _Root:
    return _deviation(*_spread("pstdev", data, mu, 0))


def _paired(name: str, x: Iterable[float], y: Iterable[float]) -> tuple[list[float], list[float]]:
    first, second = list(x), list(y)
    _require(
        len(first) == len(second),
        f"{name} requires that both inputs have same number of data points",
    )
    _require(len(first) > 1, f"{name} requires at least two data points")
    return first, second


def _centered(values: list[float]) -> list[float]:
    center = fmean(values)
    return [value - center for value in values]


def _centered_ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    last = {value: place for place, value in enumerate(ordered)}
    first = {value: place for place, value in reversed(list(enumerate(ordered)))}
    return [(first[value] + last[value] - (len(values) - 1)) / 2 for value in values]


def covariance(x: Iterable[float], y: Iterable[float], /) -> float:
    first, second = _paired("covariance", x, y)
    return math.sumprod(_centered(first), _centered(second)) / (len(first) - 1)


def correlation(x: Iterable[float], y: Iterable[float], /, *, method: str = "linear") -> float:
    first, second = _paired("correlation", x, y)
    if method not in ("linear", "ranked"):
        raise ValueError(f"Unknown method: {method!r}")
    first = _centered(first) if method == "linear" else _centered_ranks(first)
    second = _centered(second) if method == "linear" else _centered_ranks(second)
    scale = math.sqrt(math.sumprod(first, first) * math.sumprod(second, second))
    _require(scale != 0, "at least one of the inputs is constant")
    return math.sumprod(first, second) / scale


class LinearRegression(NamedTuple):
    slope: float
    intercept: float


def linear_regression(
    x: Iterable[float], y: Iterable[float], /, *, proportional: bool = False
) -> LinearRegression:
    first, second = _paired("linear regression", x, y)
    across = first if proportional else _centered(first)
    up = second if proportional else _centered(second)
    scale = math.sumprod(across, across)
    _require(scale != 0, "x is constant")
    slope = (math.sumprod(across, up) + 0.0) / scale
    return LinearRegression(slope, 0.0 if proportional else fmean(second) - slope * fmean(first))


NormalDist = _normal_distribution.NormalDist
