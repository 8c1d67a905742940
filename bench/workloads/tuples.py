"""Short-lived lists and tuples: the neighbours of each cell of an n by n grid."""


def neighbours(x: int, y: int, size: int) -> list[tuple[int, int]]:
    inside: list[tuple[int, int]] = []
    for nx, ny in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
        if nx >= 0 and nx < size and ny >= 0 and ny < size:
            inside.append((nx, ny))
    return inside


def main(n: int) -> int:
    checksum = 0
    for x in range(n):
        for y in range(n):
            for nx, ny in neighbours(x, y, n):
                checksum += nx * ny % 7
    return checksum
