from .circle import DIAMETERS


def square(side: int) -> int:
    return side * side * DIAMETERS // 2
