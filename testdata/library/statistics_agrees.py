import math
import random
import statistics as st
from decimal import Decimal
from fractions import Fraction
from typing import Any

ROUNDS = 2
rng = random.Random(3)


def describe(data):
    print(st.mean(data), st.fmean(data), st.median(data), st.median_low(data), st.median_high(data), st.median_grouped(data, 2))
    print(st.variance(data), st.pvariance(data), st.stdev(data), st.pstdev(data), st.variance(data, data[0]))
    print(st.mode(data), st.multimode(data), st.quantiles(data), st.quantiles(data, n=3, method="inclusive"))
    print(st.geometric_mean(data), st.harmonic_mean(data), st.harmonic_mean(data, range(1, len(data) + 1)))


for _ in range(ROUNDS):
    ints = [rng.randint(1, 9) for _ in range(rng.randint(2, 8))]
    floats = [rng.lognormvariate(0, 3) for _ in ints]
    describe(ints)
    describe(floats)
    describe([Fraction(n, rng.randint(1, 4)) for n in ints])
    describe([Decimal(n) / 4 for n in ints])
    print(st.fmean(floats, ints), st.covariance(ints, floats), st.linear_regression(floats, ints), st.linear_regression(ints, floats, proportional=True))
    print(st.correlation(ints + [0], floats + [0.0]), st.correlation(ints + [0], floats + [0.0], method="ranked"))
    normal = st.NormalDist.from_samples(floats)
    print(normal, normal.pdf(1), normal.cdf(1), normal.zscore(2), normal.quantiles(), 2 * normal - normal / 3 + 1, normal.samples(2, seed=1))
    print([st.NormalDist().inv_cdf(p) for p in (rng.random(), rng.random() / 20, 1 - rng.random() / 1e12)])

mixed: list[Any] = [1, 2.5, Fraction(1, 2)]
print(st.mean(mixed), st.mean((1, 3)), st.mean(n for n in range(4)), st.mean([1.0, math.inf]), st.mode("abbc"), st.median_low(["a", "b"]), st.stdev([2, 2]))
none: list[float] = []
for function in (st.mean, st.fmean, st.median, st.mode, st.stdev, st.pvariance, st.harmonic_mean, st.geometric_mean):
    try:
        function(none)
    except st.StatisticsError as error:
        print(error)
