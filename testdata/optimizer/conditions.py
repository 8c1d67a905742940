class Stack:
    def __init__(self, size: int):
        self.size = size

    def __len__(self) -> int:
        return self.size


def inside(x: int, n: int) -> bool:
    return 0 <= x < n


# No bool is made: each test is a jump.
def cell(x: int, y: int, n: int) -> int:
    if inside(x, n) and not inside(y, n):
        return 1
    return 0


# `__len__` is inlined, but for a length that can't be one.
def has_any(stack: Stack) -> int:
    return 1 if stack else 0


print(cell(1, 5, 3), cell(1, 1, 3), cell(-1, 5, 3), has_any(Stack(0)), has_any(Stack(2)))
print(has_any(Stack(-1)))
