"""The distributions of `random` that are drawn by rejection."""

import math
from collections.abc import Callable

type _Uniform = Callable[[], float]


def large_gamma(uniform: _Uniform, shape: float) -> float:
    """By Cheng's method, for a shape above 1."""
    spread = math.sqrt(2.0 * shape - 1.0)
    while True:
        u = uniform()
        if not 1e-7 < u < 0.9999999:
            continue
        height = u * u * (1.0 - uniform())
        logit = math.log(u / (1.0 - u)) / spread
        x = shape * math.exp(logit)
        bound = shape - math.log(4.0) + (shape + spread) * logit - x
        if bound + (1.0 + math.log(4.5)) - 4.5 * height >= 0 or bound >= math.log(height):
            return x


def small_gamma(uniform: _Uniform, shape: float) -> float:
    """By Ahrens and Dieter's algorithm GS, for a shape below 1."""
    area = (math.e + shape) / math.e
    while True:
        p = area * uniform()
        x = math.pow(p, 1.0 / shape) if p <= 1 else -math.log((area - p) / shape)
        if uniform() <= (math.exp(-x) if p <= 1 else math.pow(x, shape - 1.0)):
            return x


def von_mises(uniform: _Uniform, concentration: float) -> float:
    """An angle round 0, by Best and Fisher's method."""
    s = 0.5 / concentration
    r = s + math.sqrt(1.0 + s * s)
    while True:
        cosine = math.cos(math.pi * uniform())
        d = cosine / (r + cosine)
        u = uniform()
        if u < 1.0 - d * d or u <= (1.0 - d) * math.exp(d):
            angle = math.acos((1.0 / r + cosine) / (1.0 + 1.0 / r * cosine))
            return angle if uniform() > 0.5 else -angle


def small_binomial(uniform: _Uniform, n: int, p: float) -> int:
    """By Devroye's method, which adds up the waits between successes."""
    log_of_failure = math.log2(1.0 - p)
    successes = trials = 0
    while log_of_failure:
        trials += math.floor(math.log2(uniform()) / log_of_failure) + 1
        if trials > n:
            break
        successes += 1
    return successes


def large_binomial(uniform: _Uniform, n: int, p: float) -> int:
    """By Hörmann's algorithm BTRS, for a mean of 10 or more."""
    deviation = math.sqrt(n * p * (1.0 - p))
    b = 1.15 + 2.53 * deviation
    a = -0.0873 + 0.0248 * b + 0.01 * p
    mode = math.floor((n + 1) * p)
    while True:
        u = uniform() - 0.5
        edge = 0.5 - abs(u)
        k = math.floor((2.0 * a / edge + b) * u + (n * p + 0.5))
        if not 0 <= k <= n:
            continue
        v = uniform()
        if edge >= 0.07 and v <= 0.92 - 4.2 / b:
            return k
        v *= (2.83 + 5.1 / b) * deviation / (a / (edge * edge) + b)
        at_mode = math.lgamma(mode + 1) + math.lgamma(n - mode + 1)
        odds = (k - mode) * math.log(p / (1.0 - p))
        if math.log(v) <= at_mode - math.lgamma(k + 1) - math.lgamma(n - k + 1) + odds:
            return k
