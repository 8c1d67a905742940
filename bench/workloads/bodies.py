"""Objects and methods: n steps of six bodies under gravity."""

import math


class Body:
    def __init__(self, x: float, y: float, mass: float):
        self.x = x
        self.y = y
        self.vx = -y / 8.0
        self.vy = x / 8.0
        self.mass = mass

    def pull(self, x: float, y: float, mass: float, dt: float) -> None:
        dx = x - self.x
        dy = y - self.y
        squared = dx * dx + dy * dy + 1.0
        strength = mass * dt / (squared * math.sqrt(squared))
        self.vx += dx * strength
        self.vy += dy * strength

    def move(self, dt: float) -> None:
        self.x += self.vx * dt
        self.y += self.vy * dt


def main(n: int) -> int:
    bodies = [Body(i - 2.5, i * i % 5 - 2.0, 1.0 + i) for i in range(6)]
    for _ in range(n):
        for body in bodies:
            for other in bodies:
                body.pull(other.x, other.y, other.mass, 0.001)
        for body in bodies:
            body.move(0.001)
    return int(abs(bodies[0].x) * 1000000.0)
