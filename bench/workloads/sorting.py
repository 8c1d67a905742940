"""Sorting: n lists, by the builtin and by an insertion sort."""


def insertion_sort(items: list[int]) -> None:
    for i in range(1, len(items)):
        item = items[i]
        j = i - 1
        while j >= 0 and items[j] > item:
            items[j + 1] = items[j]
            j -= 1
        items[j + 1] = item


def main(n: int) -> int:
    state = 1
    checksum = 0
    for _ in range(n):
        numbers: list[int] = []
        for _ in range(4000):
            state = (state * 48271) % 2147483647
            numbers.append(state % 100000)
        few = numbers[:150]
        insertion_sort(few)
        numbers.sort()
        checksum += few[75] + numbers[2000]
    return checksum
