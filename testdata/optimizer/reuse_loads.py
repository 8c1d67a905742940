class Cell:
    def __init__(self, n: int):
        self.n = n


# One read, and so one check of the bounds.
def square_of_next(xs: list[int], i: int) -> int:
    return xs[i + 1] * xs[i + 1]


def stored(a: Cell, n: int) -> int:
    a.n = n
    return a.n


# Each of these two may be changed through the other name.
def aliased(a: Cell, b: Cell) -> int:
    before = a.n
    b.n = 7
    return a.n - before


def appended(xs: list[int], ys: list[int]) -> int:
    before = xs[-1]
    ys.append(9)
    return xs[-1] - before


cell, items = Cell(1), [2, 3]
print(square_of_next(items, 0), stored(cell, 2), aliased(cell, cell), appended(items, items))
