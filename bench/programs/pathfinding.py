"""Finds regions and routes on random terrain, by flood fill, Dijkstra's algorithm and A*."""

import heapq
from collections import deque
from typing import Optional

MODULUS = 1_000_000_007
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]

Point = tuple[int, int]


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % limit


class Terrain:
    def __init__(self, width: int, height: int, rng: Random) -> None:
        self.width = width
        self.height = height
        self.walls: set[Point] = set()
        self.costs: dict[Point, int] = {}
        for y in range(height):
            for x in range(width):
                if rng.below(100) < 24:
                    self.walls.add((x, y))
                else:
                    self.costs[x, y] = 1 + rng.below(5)

    def is_open(self, point: Point) -> bool:
        x, y = point
        return 0 <= x < self.width and 0 <= y < self.height and point not in self.walls

    def neighbours(self, point: Point) -> list[Point]:
        x, y = point
        around = [(x + dx, y + dy) for dx, dy in STEPS]
        return [p for p in around if self.is_open(p)]


def regions(terrain: Terrain) -> list[list[Point]]:
    """The groups of open cells that are connected to one another."""
    seen: set[Point] = set()
    found = []
    for start in terrain.costs:
        if start in seen:
            continue
        seen.add(start)
        region = []
        queue = deque([start])
        while queue:
            point = queue.popleft()
            region.append(point)
            for neighbour in terrain.neighbours(point):
                if neighbour not in seen:
                    seen.add(neighbour)
                    queue.append(neighbour)
        found.append(region)
    return found


def distances_from(terrain: Terrain, start: Point) -> dict[Point, int]:
    distances = {start: 0}
    heap = [(0, start)]
    while heap:
        distance, point = heapq.heappop(heap)
        if distance > distances[point]:
            continue
        for neighbour in terrain.neighbours(point):
            candidate = distance + terrain.costs[neighbour]
            if neighbour not in distances or candidate < distances[neighbour]:
                distances[neighbour] = candidate
                heapq.heappush(heap, (candidate, neighbour))
    return distances


def manhattan(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def find_route(terrain: Terrain, start: Point, goal: Point) -> Optional[list[Point]]:
    came_from: dict[Point, Point] = {}
    best = {start: 0}
    closed: set[Point] = set()
    frontier = [(manhattan(start, goal), 0, start)]
    while frontier:
        _, spent, point = heapq.heappop(frontier)
        if point == goal:
            route = [point]
            while point in came_from:
                point = came_from[point]
                route.append(point)
            return route[::-1]
        if point in closed:
            continue
        closed.add(point)
        for neighbour in terrain.neighbours(point):
            cost = spent + terrain.costs[neighbour]
            known = best.get(neighbour)
            if known is None or cost < known:
                best[neighbour] = cost
                came_from[neighbour] = point
                heapq.heappush(frontier, (cost + manhattan(neighbour, goal), cost, neighbour))
    return None


def main(size: int) -> int:
    rng = Random(31)
    checksum = 0
    for _ in range(size):
        terrain = Terrain(60, 45, rng)
        parts = regions(terrain)
        mainland = max(parts, key=len)
        depot = mainland[rng.below(len(mainland))]
        distances = distances_from(terrain, depot)
        checksum = (checksum * 31 + len(parts) + sum(distances.values())) % MODULUS
        for _ in range(4):
            goal = mainland[rng.below(len(mainland))]
            route = find_route(terrain, depot, goal)
            assert route is not None
            assert sum(terrain.costs[point] for point in route[1:]) == distances[goal]
            checksum = (checksum * 31 + len(route)) % MODULUS
    return checksum
