"""Integer loops: the longest Collatz chain that starts below n."""


def main(n: int) -> int:
    longest = 0
    for start in range(1, n):
        value = start
        length = 1
        while value != 1:
            if value % 2 == 0:
                value = value // 2
            else:
                value = 3 * value + 1
            length += 1
        if length > longest:
            longest = length
    return longest
