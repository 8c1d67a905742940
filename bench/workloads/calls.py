"""Small calls: a bouncing point, moved by little helper functions."""


def clamp(x: float, low: float, high: float) -> float:
    if x < low:
        return low
    if x > high:
        return high
    return x


def lerp(a: float, b: float, t: float) -> float:
    return a + (b - a) * t


def next_random(state: int) -> int:
    return (state * 48271) % 2147483647


def main(n: int) -> int:
    state = 1
    position = 0.0
    total = 0.0
    for _ in range(n):
        state = next_random(state)
        target = state % 200 - 50.0
        position = clamp(lerp(position, target, 0.5), 0.0, 100.0)
        total += position
    return int(total)
