# `row * width` is computed once. The division stays, since it may raise.
def row_sum(cells: list[int], row: int, width: int, scale: int) -> int:
    total = 0
    for column in range(width):
        total += cells[row * width + column] * (100 // scale)
    return total


print(row_sum([1, 2, 3, 4], 1, 2, 50), row_sum([], 0, 0, 0))
