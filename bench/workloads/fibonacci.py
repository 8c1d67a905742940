"""Recursion: the nth Fibonacci number."""


def fibonacci(n: int) -> int:
    if n < 2:
        return n
    return fibonacci(n - 1) + fibonacci(n - 2)


def main(n: int) -> int:
    return fibonacci(n)
