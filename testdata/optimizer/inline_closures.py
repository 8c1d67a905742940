# A call of a closure whose function is known is inlined, also through a function that takes it.
def twice(f: Callable[[int], int], x: int) -> int:
    return f(f(x))


def shifted(x: int, by: int) -> int:
    return twice(lambda y: y + by, x)


# Which function this calls is not known.
def unknown(fs: list[Callable[[int], int]], x: int) -> int:
    return twice(fs[0], x)


print(shifted(1, 10), unknown([abs], -3))
