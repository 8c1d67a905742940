"""Pseudo-random numbers. A seed gives the sequence that it gives in CPython."""

import math
from bisect import bisect_right
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any

import _variates
import _wick

_STATE_SIZE = 624
_WORD_MASK = 0xFFFFFFFF

type _Seed = int | float | str | bytes | None
type _State = tuple[int, tuple[int, ...], float | None]


def _state_for(key: list[int]) -> list[int]:
    """Seeds a Mersenne Twister from 32-bit words, by the method that its authors published."""
    state = [19650218]
    for i in range(1, _STATE_SIZE):
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) & _WORD_MASK)
    keyed_turns = max(_STATE_SIZE, len(key))
    for turn in range(keyed_turns + _STATE_SIZE - 1):
        i = 1 + turn % (_STATE_SIZE - 1)
        mixed = state[i - 1] ^ state[i - 1] >> 30
        if turn < keyed_turns:
            j = turn % len(key)
            state[i] = ((state[i] ^ mixed * 1664525) + key[j] + j) & _WORD_MASK
        else:
            state[i] = ((state[i] ^ mixed * 1566083941) - i) & _WORD_MASK
        if i == _STATE_SIZE - 1:
            state[0] = state[i]
    state[0] = 0x80000000
    state.append(_STATE_SIZE)
    return state


def _key_for(seed: _Seed) -> list[int]:
    if isinstance(seed, float):
        low = hash(seed) & _WORD_MASK
        high = hash(seed) >> 32 & _WORD_MASK
        return [low, high] if high else [low]
    if seed is None:
        rest = _wick.fresh_seed()
    elif isinstance(seed, int):
        rest = abs(seed)
    else:
        data = seed.encode() if isinstance(seed, str) else seed
        rest = int.from_bytes(data + _wick.digest("sha512", b"", data, True))
    key = [rest & _WORD_MASK]
    while rest := rest >> 32:
        key.append(rest & _WORD_MASK)
    return key


class Random:
    def __init__(self, x: _Seed = None) -> None:
        if type(self) is not Random:
            raise NotImplementedError("a subclass of `Random` is not supported")
        self._state = _state_for(_key_for(x))
        self._spare_gauss: float | None = None

    def seed(self, a: _Seed = None) -> None:
        self._state = _state_for(_key_for(a))
        self._spare_gauss = None

    def getstate(self) -> _State:
        return 3, tuple(self._state), self._spare_gauss

    def setstate(self, state: _State) -> None:
        version, words, spare_gauss = state
        if version != 3 or len(words) != _STATE_SIZE + 1 or not 0 <= words[-1] <= _STATE_SIZE:
            raise ValueError("invalid state")
        self._state = list(words)
        self._spare_gauss = spare_gauss

    def random(self) -> float:
        return _wick.random_float(self._state)

    def getrandbits(self, k: int, /) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        bits = 0
        for shift in range(0, k, 32):
            bits |= _wick.random_word(self._state) >> max(shift + 32 - k, 0) << shift
        return bits

    def randbytes(self, n: int) -> bytes:
        if n < 0:
            raise ValueError("number of bits must be non-negative")
        sizes = [min(n - at, 4) for at in range(0, n, 4)]
        return b"".join(self.getrandbits(8 * size).to_bytes(size, "little") for size in sizes)

    def _below(self, n: int) -> int:
        k = n.bit_length()
        while True:
            r = _wick.random_word(self._state) >> (32 - k) if k <= 32 else self.getrandbits(k)
            if r < n:
                return r

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None:
            if step != 1:
                raise TypeError("Missing a non-None stop argument")
            if start <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(start)
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = -((start - stop) // step)
        if count <= 0:
            shown_step = "" if step == 1 else f", {step}"
            raise ValueError(f"empty range in randrange({start}, {stop}{shown_step})")
        return start + step * self._below(count)

    def randint(self, a: int, b: int) -> int:
        return a + self._below(b - a + 1) if a <= b else self.randrange(a, b + 1)

    def choice[T](self, seq: Sequence[T]) -> T:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle[T](self, x: MutableSequence[T]) -> None:
        for i in range(len(x) - 1, 0, -1):
            j = self._below(i + 1)
            x[i], x[j] = x[j], x[i]

    def _sample_indices(self, n: int, k: int) -> list[int]:
        if not 0 <= k <= n:
            raise ValueError("Sample larger than population or is negative")
        # The sequence depends on the method, and CPython changes methods at this size.
        pool_limit = 21 + (1 << 2 * math.ceil(math.log(3 * k, 4)) if k > 5 else 0)
        if n > pool_limit:
            chosen: dict[int, None] = {}
            while len(chosen) < k:
                chosen[self._below(n)] = None
            return list(chosen)
        pool = list(range(n))
        indices: list[int] = []
        for _ in range(k):
            j = self._below(len(pool))
            indices.append(pool[j])
            pool[j] = pool[-1]
            pool.pop()
        return indices

    def sample[T](
        self, population: Sequence[T], k: int, *, counts: Iterable[int] | None = None
    ) -> list[T]:
        if counts is None:
            return [population[i] for i in self._sample_indices(len(population), k)]
        ends: list[int] = []
        for count in counts:
            ends.append(ends[-1] + count if ends else count)
        if len(ends) != len(population):
            raise ValueError("The number of counts does not match the population")
        total = ends.pop()
        if total <= 0:
            raise ValueError("Total of counts must be greater than zero")
        return [population[bisect_right(ends, i)] for i in self._sample_indices(total, k)]

    def _weighted_indices(self, n: int, ends: list[float], k: int) -> list[int]:
        if len(ends) != n:
            raise ValueError("The number of weights does not match the population")
        total = float(ends.pop())
        if total <= 0:
            raise ValueError("Total of weights must be greater than zero")
        if not math.isfinite(total):
            raise ValueError("Total of weights must be finite")
        return [bisect_right(ends, self.random() * total) for _ in range(k)]

    def choices[T](
        self,
        population: Sequence[T],
        weights: Iterable[float] | None = None,
        *,
        cum_weights: Iterable[float] | None = None,
        k: int = 1,
    ) -> list[T]:
        n = len(population)
        ends: list[float] = []
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            for weight in weights:
                ends.append(ends[-1] + weight if ends else weight)
        elif cum_weights is not None:
            ends.extend(cum_weights)
        else:
            return [population[math.floor(self.random() * n)] for _ in range(k)]
        return [population[i] for i in self._weighted_indices(n, ends, k)]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        u = self.random()
        if mode is not None and low == high:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if u > peak:
            return high + (low - high) * math.sqrt((1.0 - u) * (1.0 - peak))
        return low + (high - low) * math.sqrt(u * peak)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """By the Box-Muller transform, which gives two at a time."""
        z = self._spare_gauss
        self._spare_gauss = None
        if z is None:
            angle = self.random() * math.tau
            radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
            z = math.cos(angle) * radius
            self._spare_gauss = math.sin(angle) * radius
        return mu + z * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """By Kinderman and Monahan's ratio of uniforms."""
        width = 4 * math.exp(-0.5) / math.sqrt(2.0)
        while True:
            v = width * (self.random() - 0.5)
            u = 1.0 - self.random()
            z = v / u
            if z * z / 4.0 <= -math.log(u):
                return mu + z * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        return -math.log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> float:
        return math.pow(1.0 - self.random(), -1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * math.pow(-math.log(1.0 - self.random()), 1.0 / beta)

    def gammavariate(self, alpha: float, beta: float) -> float:
        if alpha <= 0 or beta <= 0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        if alpha == 1:
            return self.expovariate() * beta
        method = _variates.large_gamma if alpha > 1 else _variates.small_gamma
        return method(self.random, alpha) * beta

    def betavariate(self, alpha: float, beta: float) -> float:
        part = self.gammavariate(alpha, 1.0)
        return part / (part + self.gammavariate(beta, 1.0)) if part else 0.0

    def vonmisesvariate(self, mu: float, kappa: float) -> float:
        if kappa <= 1e-6:
            return math.tau * self.random()
        return (mu + _variates.von_mises(self.random, kappa)) % math.tau

    def binomialvariate(self, n: int = 1, p: float = 0.5) -> int:
        if n < 0:
            raise ValueError("n must be non-negative")
        if p in (0.0, 1.0):
            return n if p else 0
        if p < 0 or p > 1:
            raise ValueError("p must be in the range 0.0 <= p <= 1.0")
        if n == 1:
            return int(self.random() < p)
        if p > 0.5:
            return n - self.binomialvariate(n, 1.0 - p)
        method = _variates.small_binomial if n * p < 10 else _variates.large_binomial
        return method(self.random, n, p)

    def __copy__(self) -> Any:
        made: Random = _wick.shallow_copy(self)
        made._state = self._state.copy()
        return made


# It is made on first use, so a script that seeds it needs no seed from its host.
_generator: Random | None = None


def _shared() -> Random:
    global _generator
    if _generator is None:
        _generator = Random()
    return _generator


def seed(a: _Seed = None) -> None:
    global _generator
    _generator = Random(a)


def getstate() -> _State:
    return _shared().getstate()


def setstate(state: _State) -> None:
    if _generator is None:
        seed(0)
    _shared().setstate(state)


def random() -> float:
    return _shared().random()


def getrandbits(k: int, /) -> int:
    return _shared().getrandbits(k)


def randbytes(n: int) -> bytes:
    return _shared().randbytes(n)


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    return _shared().randrange(start, stop, step)


def randint(a: int, b: int) -> int:
    return _shared().randint(a, b)


def choice[T](seq: Sequence[T]) -> T:
    return _shared().choice(seq)


def shuffle[T](x: MutableSequence[T]) -> None:
    _shared().shuffle(x)


def sample[T](population: Sequence[T], k: int, *, counts: Iterable[int] | None = None) -> list[T]:
    return _shared().sample(population, k, counts=counts)


def choices[T](
    population: Sequence[T],
    weights: Iterable[float] | None = None,
    *,
    cum_weights: Iterable[float] | None = None,
    k: int = 1,
) -> list[T]:
    return _shared().choices(population, weights, cum_weights=cum_weights, k=k)


def uniform(a: float, b: float) -> float:
    return _shared().uniform(a, b)


def triangular(low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
    return _shared().triangular(low, high, mode)


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    return _shared().gauss(mu, sigma)


def normalvariate(mu: float = 0.0, sigma: float = 1.0) -> float:
    return _shared().normalvariate(mu, sigma)


def lognormvariate(mu: float, sigma: float) -> float:
    return _shared().lognormvariate(mu, sigma)


def expovariate(lambd: float = 1.0) -> float:
    return _shared().expovariate(lambd)


def paretovariate(alpha: float) -> float:
    return _shared().paretovariate(alpha)


def weibullvariate(alpha: float, beta: float) -> float:
    return _shared().weibullvariate(alpha, beta)


def gammavariate(alpha: float, beta: float) -> float:
    return _shared().gammavariate(alpha, beta)


def betavariate(alpha: float, beta: float) -> float:
    return _shared().betavariate(alpha, beta)


def vonmisesvariate(mu: float, kappa: float) -> float:
    return _shared().vonmisesvariate(mu, kappa)


def binomialvariate(n: int = 1, p: float = 0.5) -> int:
    return _shared().binomialvariate(n, p)
