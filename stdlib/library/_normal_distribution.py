"""`statistics.NormalDist`."""

import math
import statistics
from collections.abc import Iterable
from typing import Any


def _polynomial(x: float, *coefficients: float) -> float:
    """That of the highest power comes first."""
    total = 0.0
    for coefficient in coefficients:
        total = total * x + coefficient
    return total


def _standard_quantile(p: float) -> float:
    """By Wichura's algorithm AS 241."""
    # fmt: off
    q = p - 0.5
    if abs(q) <= 0.425:
        r = 0.180625 - q * q
        return q * _polynomial(
            r, 2509.0809287301226727, 33430.575583588128105, 67265.770927008700853,
            45921.953931549871457, 13731.693765509461125, 1971.5909503065514427,
            133.14166789178437745, 3.387132872796366608,
        ) / _polynomial(
            r, 5226.495278852854561, 28729.085735721942674, 39307.89580009271061,
            21213.794301586595867, 5394.1960214247511077, 687.1870074920579083,
            42.313330701600911252, 1.0,
        )
    r = math.sqrt(-math.log(min(p, 1.0 - p)))
    if r <= 5.0:
        size = _polynomial(
            r - 1.6, 7.7454501427834140764e-4, 0.0227238449892691845833, 0.24178072517745061177,
            1.27045825245236838258, 3.64784832476320460504, 5.7694972214606914055,
            4.6303378461565452959, 1.42343711074968357734,
        ) / _polynomial(
            r - 1.6, 1.05075007164441684324e-9, 5.475938084995344946e-4, 0.0151986665636164571966,
            0.14810397642748007459, 0.68976733498510000455, 1.6763848301838038494,
            2.05319162663775882187, 1.0,
        )
    else:
        size = _polynomial(
            r - 5.0, 2.01033439929228813265e-7, 2.71155556874348757815e-5, 0.0012426609473880784386,
            0.026532189526576123093, 0.29656057182850489123, 1.7848265399172913358,
            5.4637849111641143699, 6.6579046435011037772,
        ) / _polynomial(
            r - 5.0, 2.04426310338993978564e-15, 1.4215117583164458887e-7, 1.8463183175100546818e-5,
            7.868691311456132591e-4, 0.0148753612908506148525, 0.13692988092273580531,
            0.59983220655588793769, 1.0,
        )
    # fmt: on
    return math.copysign(size, q)


class NormalDist:
    __module__ = "statistics"

    def __init__(self, mu: float = 0.0, sigma: float = 1.0) -> None:
        statistics._require(not sigma < 0, "sigma must be non-negative")
        self._mu = float(mu)
        self._sigma = float(sigma)

    @staticmethod
    def from_samples(data: Iterable[float]) -> "NormalDist":
        values = list(data)
        sigma = statistics.stdev(values)
        return NormalDist(statistics.mean(values), sigma)

    @property
    def mean(self) -> float:
        return self._mu

    @property
    def median(self) -> float:
        return self._mu

    @property
    def mode(self) -> float:
        return self._mu

    @property
    def stdev(self) -> float:
        return self._sigma

    @property
    def variance(self) -> float:
        return self._sigma * self._sigma

    def samples(self, n: int, *, seed: Any = None) -> list[float]:
        import random

        source = random._shared() if seed is None else random.Random(seed)
        return [source.gauss(self._mu, self._sigma) for _ in range(n)]

    def pdf(self, x: float) -> float:
        statistics._require(self.variance != 0, "pdf() not defined when sigma is zero")
        height = math.exp((x - self._mu) * (x - self._mu) / (-2.0 * self.variance))
        return height / math.sqrt(math.tau * self.variance)

    def cdf(self, x: float) -> float:
        statistics._require(self._sigma != 0, "cdf() not defined when sigma is zero")
        return 0.5 * (1.0 + math.erf((x - self._mu) / (self._sigma * math.sqrt(2.0))))

    def inv_cdf(self, p: float) -> float:
        statistics._require(not (p <= 0 or p >= 1), "p must be in the range 0.0 < p < 1.0")
        return self._mu + _standard_quantile(p) * self._sigma

    def quantiles(self, n: int = 4) -> list[float]:
        return [self.inv_cdf(i / n) for i in range(1, n)]

    def zscore(self, x: float) -> float:
        statistics._require(self._sigma != 0, "zscore() not defined when sigma is zero")
        return (x - self._mu) / self._sigma

    def __add__(self, other: "NormalDist | float") -> "NormalDist":
        if isinstance(other, NormalDist):
            return NormalDist(self._mu + other._mu, math.hypot(self._sigma, other._sigma))
        return NormalDist(self._mu + other, self._sigma)

    def __sub__(self, other: "NormalDist | float") -> "NormalDist":
        return self + (-other if isinstance(other, NormalDist) else -float(other))

    def __mul__(self, other: float) -> "NormalDist":
        return NormalDist(self._mu * other, self._sigma * abs(other))

    def __truediv__(self, other: float) -> "NormalDist":
        return NormalDist(self._mu / other, self._sigma / abs(other))

    def __radd__(self, other: float) -> "NormalDist":
        return self + other

    def __rsub__(self, other: float) -> "NormalDist":
        return -(self - other)

    def __rmul__(self, other: float) -> "NormalDist":
        return self * other

    def __pos__(self) -> "NormalDist":
        return NormalDist(self._mu, self._sigma)

    def __neg__(self) -> "NormalDist":
        return NormalDist(-self._mu, self._sigma)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, NormalDist):
            return NotImplemented
        return self._mu == other._mu and self._sigma == other._sigma

    def __hash__(self) -> int:
        return hash((self._mu, self._sigma))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(mu={self._mu!r}, sigma={self._sigma!r})"
