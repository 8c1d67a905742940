"""Solves sudokus by backtracking, and knapsacks and alignments by dynamic programming."""

from typing import Optional

MODULUS = 1_000_000_007

Grid = list[list[int]]


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % limit

    def shuffle(self, items: list[int]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]


class Sudoku:
    def __init__(self, grid: Grid) -> None:
        self.grid = [[0] * 9 for _ in range(9)]
        self.rows: list[set[int]] = [set() for _ in range(9)]
        self.columns: list[set[int]] = [set() for _ in range(9)]
        self.boxes: list[set[int]] = [set() for _ in range(9)]
        self.guesses = 0
        for r, row in enumerate(grid):
            for c, digit in enumerate(row):
                if digit:
                    self.place(r, c, digit)

    def place(self, r: int, c: int, digit: int) -> None:
        self.grid[r][c] = digit
        self.rows[r].add(digit)
        self.columns[c].add(digit)
        self.boxes[r // 3 * 3 + c // 3].add(digit)

    def erase(self, r: int, c: int) -> None:
        digit, self.grid[r][c] = self.grid[r][c], 0
        self.rows[r].remove(digit)
        self.columns[c].remove(digit)
        self.boxes[r // 3 * 3 + c // 3].remove(digit)

    def candidates(self, r: int, c: int) -> list[int]:
        row, column, box = self.rows[r], self.columns[c], self.boxes[r // 3 * 3 + c // 3]
        return [d for d in range(1, 10) if d not in row and d not in column and d not in box]

    def tightest_cell(self) -> Optional[tuple[int, int, list[int]]]:
        """The empty cell with the fewest candidates, or None when the grid is full."""
        best: Optional[tuple[int, int, list[int]]] = None
        for r in range(9):
            for c in range(9):
                if self.grid[r][c] == 0:
                    digits = self.candidates(r, c)
                    if len(digits) <= 1:
                        return r, c, digits
                    if best is None or len(digits) < len(best[2]):
                        best = (r, c, digits)
        return best

    def solve(self) -> bool:
        cell = self.tightest_cell()
        if cell is None:
            return True
        r, c, digits = cell
        for digit in digits:
            self.guesses += 1
            self.place(r, c, digit)
            if self.solve():
                return True
            self.erase(r, c)
        return False


def make_sudoku(rng: Random, clues: int) -> Grid:
    digits = list(range(1, 10))
    rng.shuffle(digits)
    grid = [[digits[(3 * r + r // 3 + c) % 9] for c in range(9)] for r in range(9)]
    cells = list(range(81))
    rng.shuffle(cells)
    for cell in cells[clues:]:
        r, c = divmod(cell, 9)
        grid[r][c] = 0
    return grid


def knapsack(items: list[tuple[int, int]], capacity: int) -> list[int]:
    """The indices of the most valuable (weight, value) items that fit together."""
    table = [[0] * (capacity + 1)]
    for weight, value in items:
        previous = table[-1]
        row = previous[:]
        for room in range(weight, capacity + 1):
            row[room] = max(previous[room], previous[room - weight] + value)
        table.append(row)
    chosen = []
    for i in reversed(range(len(items))):
        if table[i + 1][capacity] != table[i][capacity]:
            chosen.append(i)
            capacity -= items[i][0]
    return chosen


def edit_distance(a: str, b: str) -> int:
    table = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(len(a) + 1):
        for j in range(len(b) + 1):
            if i == 0 or j == 0:
                table[i][j] = i + j
            elif a[i - 1] == b[j - 1]:
                table[i][j] = table[i - 1][j - 1]
            else:
                table[i][j] = 1 + min(table[i - 1][j], table[i][j - 1], table[i - 1][j - 1])
    return table[-1][-1]


def make_strand(rng: Random, length: int) -> str:
    return "".join("ACGT"[rng.below(4)] for _ in range(length))


def main(size: int) -> int:
    rng = Random(77)
    checksum = 0
    for _ in range(size):
        sudoku = Sudoku(make_sudoku(rng, 27))
        if not sudoku.solve():
            raise ValueError("a sudoku has no solution")
        items = [(1 + rng.below(30), 1 + rng.below(100)) for _ in range(30)]
        results = [
            sudoku.guesses,
            sum(sudoku.grid[i][i] for i in range(9)),
            sum(items[i][1] for i in knapsack(items, 200)),
            edit_distance(make_strand(rng, 70), make_strand(rng, 80)),
        ]
        for result in results:
            checksum = (checksum * 31 + result) % MODULUS
    return checksum
