class Vec:
    def __init__(self, x: float, y: float):
        self.x = x
        self.y = y

    def __sub__(self, other: "Vec") -> "Vec":
        return Vec(self.x - other.x, self.y - other.y)


class Count:
    n: int


def squared_distance(a: Vec, b: Vec) -> float:
    d = a - b
    return d.x * d.x + d.y * d.y


# An attribute that is set again becomes a register.
def positives(xs: list[int]) -> int:
    count = Count()
    count.n = 0
    for x in xs:
        if x > 0:
            count.n += 1
    return count.n


# The read may raise, so the object stays.
def maybe_set(wanted: bool) -> int:
    count = Count()
    if wanted:
        count.n = 1
    return count.n


def swapped(a: int, b: int) -> int:
    pair = (b, a)
    return pair[0] - pair[1]


print(squared_distance(Vec(4, 6), Vec(1, 2)), positives([1, -2, 3]), swapped(1, 5), maybe_set(True))
print(maybe_set(False))
