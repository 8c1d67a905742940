"""Renders spheres over a chequered floor, with shadows, highlights and reflections."""

import math
from dataclasses import dataclass
from typing import Optional

MODULUS = 1_000_000_007
EPSILON = 1e-6
MAX_BOUNCES = 3


class Vec:
    def __init__(self, x: float, y: float, z: float) -> None:
        self.x = x
        self.y = y
        self.z = z

    def __add__(self, other: "Vec") -> "Vec":
        return Vec(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y, self.z - other.z)

    def __mul__(self, factor: float) -> "Vec":
        return Vec(self.x * factor, self.y * factor, self.z * factor)

    def __neg__(self) -> "Vec":
        return Vec(-self.x, -self.y, -self.z)

    def dot(self, other: "Vec") -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def tinted(self, other: "Vec") -> "Vec":
        return Vec(self.x * other.x, self.y * other.y, self.z * other.z)

    def length(self) -> float:
        return math.sqrt(self.dot(self))

    def unit(self) -> "Vec":
        return self * (1.0 / self.length())

    def mirrored(self, normal: "Vec") -> "Vec":
        return self - normal * (2.0 * self.dot(normal))


@dataclass
class Ray:
    origin: Vec
    direction: Vec

    def at(self, distance: float) -> Vec:
        return self.origin + self.direction * distance


@dataclass
class Lamp:
    position: Vec
    colour: Vec


class Shape:
    def __init__(self, colour: Vec, shine: float) -> None:
        self.colour = colour
        self.shine = shine

    def distance(self, ray: Ray) -> Optional[float]:
        raise NotImplementedError

    def normal(self, point: Vec) -> Vec:
        raise NotImplementedError

    def colour_at(self, point: Vec) -> Vec:
        return self.colour


class Ball(Shape):
    def __init__(self, centre: Vec, radius: float, colour: Vec, shine: float) -> None:
        super().__init__(colour, shine)
        self.centre = centre
        self.radius = radius

    def distance(self, ray: Ray) -> Optional[float]:
        offset = self.centre - ray.origin
        along = offset.dot(ray.direction)
        inside = self.radius * self.radius - offset.dot(offset) + along * along
        if inside < 0.0:
            return None
        nearest = along - math.sqrt(inside)
        return nearest if nearest > EPSILON else None

    def normal(self, point: Vec) -> Vec:
        return (point - self.centre).unit()


class Floor(Shape):
    def distance(self, ray: Ray) -> Optional[float]:
        if ray.direction.y > -EPSILON:
            return None
        return -ray.origin.y / ray.direction.y

    def normal(self, point: Vec) -> Vec:
        return Vec(0.0, 1.0, 0.0)

    def colour_at(self, point: Vec) -> Vec:
        dark = (math.floor(point.x) + math.floor(point.z)) % 2 == 1
        return self.colour * 0.25 if dark else self.colour


class Scene:
    def __init__(self, shapes: list[Shape], lamps: list[Lamp]) -> None:
        self.shapes = shapes
        self.lamps = lamps

    def first_hit(self, ray: Ray) -> Optional[tuple[Shape, float]]:
        best: Optional[tuple[Shape, float]] = None
        for shape in self.shapes:
            distance = shape.distance(ray)
            if distance is not None and (best is None or distance < best[1]):
                best = (shape, distance)
        return best

    def is_blocked(self, ray: Ray) -> bool:
        return any(shape.distance(ray) is not None for shape in self.shapes)

    def trace(self, ray: Ray, bounces: int = 0) -> Vec:
        hit = self.first_hit(ray)
        if hit is None:
            return Vec(0.4, 0.6, 0.9) * (0.6 + 0.4 * ray.direction.y)
        shape, distance = hit
        point = ray.at(distance)
        normal = shape.normal(point)
        surface = shape.colour_at(point)
        above = point + normal * 1e-4
        colour = surface * 0.1
        for lamp in self.lamps:
            towards = (lamp.position - point).unit()
            facing = normal.dot(towards)
            if facing <= 0.0 or self.is_blocked(Ray(above, towards)):
                continue
            glint = max(0.0, (-towards).mirrored(normal).dot(-ray.direction))
            colour += surface.tinted(lamp.colour) * facing + lamp.colour * (glint**20 * shape.shine)
        if shape.shine > 0.0 and bounces < MAX_BOUNCES:
            reflected = Ray(above, ray.direction.mirrored(normal))
            colour += self.trace(reflected, bounces + 1) * shape.shine
        return colour


def build_scene() -> Scene:
    shapes: list[Shape] = [Floor(Vec(0.9, 0.9, 0.8), 0.2)]
    for i in range(7):
        radius = 0.4 + 0.15 * (i % 3)
        centre = Vec(1.1 * i - 3.3, radius, 5.0 + 1.3 * (i * 3 % 4))
        colour = Vec(0.2 + 0.1 * i, 0.9 - 0.1 * i, 0.3 + 0.3 * (i % 2))
        shapes.append(Ball(centre, radius, colour, 0.25 * (i % 3)))
    lamps = [
        Lamp(Vec(-6.0, 8.0, 0.0), Vec(0.7, 0.7, 0.6)),
        Lamp(Vec(5.0, 6.0, 2.0), Vec(0.3, 0.3, 0.4)),
    ]
    return Scene(shapes, lamps)


def to_byte(level: float) -> int:
    return min(255, int(level * 255.0))


def main(size: int) -> int:
    scene = build_scene()
    eye = Vec(0.0, 1.5, 0.0)
    checksum = 0
    for row in range(size):
        for column in range(size):
            direction = Vec((column + 0.5) / size - 0.5, 0.25 - (row + 0.5) / size, 0.9).unit()
            colour = scene.trace(Ray(eye, direction))
            pixel = to_byte(colour.x) << 16 | to_byte(colour.y) << 8 | to_byte(colour.z)
            checksum = (checksum * 31 + pixel) % MODULUS
    return checksum
