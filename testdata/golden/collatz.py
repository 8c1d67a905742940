def steps(n: int) -> int:
    count = 0
    while n != 1:
        if n < 1:
            raise ValueError(f"{n} is not positive")
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        count += 1
    return count


def main() -> None:
    for n in [27, 0]:
        print(n, steps(n))
