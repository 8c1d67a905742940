import math

SIZE = 7
_hidden = math.pi


def area() -> int:
    return 49
