"""Float arrays: the product of two n by n matrices."""


def make(n: int, seed: int) -> list[list[float]]:
    return [[(i * seed + j) % 17 / 4.0 for j in range(n)] for i in range(n)]


def multiply(a: list[list[float]], b: list[list[float]]) -> list[list[float]]:
    n = len(a)
    product = [[0.0] * n for _ in range(n)]
    for i in range(n):
        row = a[i]
        for j in range(n):
            total = 0.0
            for k in range(n):
                total += row[k] * b[k][j]
            product[i][j] = total
    return product


def main(n: int) -> int:
    product = multiply(make(n, 3), make(n, 5))
    trace = 0.0
    for i in range(n):
        trace += product[i][i]
    return int(trace)
