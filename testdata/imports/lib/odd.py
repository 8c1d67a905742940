from even import is_even


def is_odd(n: int) -> bool:
    return n != 0 and is_even(n - 1)
