"""Discs that fall, collide and bounce in a box, some of them chained together by springs."""

import math
from dataclasses import dataclass

MODULUS = 1_000_000_007
GRAVITY = -9.81
DRAG = 0.02
RESTITUTION = 0.85


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def uniform(self, low: float, high: float) -> float:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return low + (high - low) * self.state / 2147483648


@dataclass
class Particle:
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    mass: float
    fx: float = 0.0
    fy: float = 0.0

    @property
    def kinetic_energy(self) -> float:
        return 0.5 * self.mass * (self.vx**2 + self.vy**2)

    def push(self, fx: float, fy: float) -> None:
        self.fx += fx
        self.fy += fy

    def advance(self, dt: float) -> None:
        self.vx += (self.fx / self.mass - DRAG * self.vx) * dt
        self.vy += (self.fy / self.mass - DRAG * self.vy + GRAVITY) * dt
        self.x += self.vx * dt
        self.y += self.vy * dt
        self.fx = self.fy = 0.0


class Spring:
    def __init__(self, a: Particle, b: Particle, length: float, stiffness: float) -> None:
        self.a = a
        self.b = b
        self.length = length
        self.stiffness = stiffness

    def pull(self) -> None:
        dx = self.b.x - self.a.x
        dy = self.b.y - self.a.y
        distance = math.sqrt(dx * dx + dy * dy)
        if distance > 0.0:
            force = self.stiffness * (distance - self.length) / distance
            self.a.push(force * dx, force * dy)
            self.b.push(-force * dx, -force * dy)


def collide(a: Particle, b: Particle) -> bool:
    """Separates two discs that overlap, and makes them rebound."""
    dx = b.x - a.x
    dy = b.y - a.y
    reach = a.radius + b.radius
    squared = dx * dx + dy * dy
    if squared >= reach * reach or squared == 0.0:
        return False
    distance = math.sqrt(squared)
    nx, ny = dx / distance, dy / distance
    share = b.mass / (a.mass + b.mass)
    overlap = reach - distance
    a.x -= nx * overlap * share
    a.y -= ny * overlap * share
    b.x += nx * overlap * (1.0 - share)
    b.y += ny * overlap * (1.0 - share)
    closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny
    if closing > 0.0:
        change = (1.0 + RESTITUTION) * closing
        a.vx -= nx * change * share
        a.vy -= ny * change * share
        b.vx += nx * change * (1.0 - share)
        b.vy += ny * change * (1.0 - share)
    return True


class World:
    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.particles: list[Particle] = []
        self.springs: list[Spring] = []
        self.collisions = 0

    def confine(self, p: Particle) -> None:
        if p.x < p.radius:
            p.x, p.vx = p.radius, abs(p.vx) * RESTITUTION
        elif p.x > self.width - p.radius:
            p.x, p.vx = self.width - p.radius, -abs(p.vx) * RESTITUTION
        if p.y < p.radius:
            # The floor shakes, so that the discs never settle.
            p.y, p.vy = p.radius, abs(p.vy) * RESTITUTION + 4.0
        elif p.y > self.height - p.radius:
            p.y, p.vy = self.height - p.radius, -abs(p.vy) * RESTITUTION

    def resolve_collisions(self) -> None:
        """Sweeps from left to right, so that only neighbours are compared."""
        particles = self.particles
        particles.sort(key=lambda p: p.x - p.radius)
        for i, a in enumerate(particles):
            for j in range(i + 1, len(particles)):
                b = particles[j]
                if b.x - b.radius > a.x + a.radius:
                    break
                if collide(a, b):
                    self.collisions += 1

    def step(self, dt: float) -> None:
        for spring in self.springs:
            spring.pull()
        for particle in self.particles:
            particle.advance(dt)
            self.confine(particle)
        self.resolve_collisions()


def build_world(rng: Random) -> World:
    world = World(30.0, 20.0)
    for i in range(200):
        radius = rng.uniform(0.2, 0.5)
        x, y = 1.0 + 1.4 * (i % 20), 2.0 + 1.6 * (i // 20)
        vx, vy = rng.uniform(-3.0, 3.0), rng.uniform(-3.0, 3.0)
        particle = Particle(x, y, vx, vy, radius, math.pi * radius * radius)
        if i % 5 != 0:
            world.springs.append(Spring(world.particles[-1], particle, 1.4, 12.0))
        world.particles.append(particle)
    return world


def main(size: int) -> int:
    world = build_world(Random(7))
    checksum = 0
    for step in range(size):
        world.step(0.01)
        if step % 10 == 0:
            hottest = max(p.kinetic_energy for p in world.particles)
            checksum = (checksum * 31 + int(hottest * 1000.0)) % MODULUS
    for p in world.particles:
        checksum = (checksum * 31 + int(p.x * 1000.0) + int(p.y * 1000.0)) % MODULUS
    return checksum + world.collisions
