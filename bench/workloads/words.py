"""Dicts with string keys: counts the words of a text, n times."""


def make_text(length: int) -> list[str]:
    state = 7
    words: list[str] = []
    for _ in range(length):
        state = (state * 48271) % 2147483647
        words.append("word" + str(state % 2000))
    return words


def main(n: int) -> int:
    text = make_text(20000)
    checksum = 0
    for _ in range(n):
        counts: dict[str, int] = {}
        for word in text:
            counts[word] = counts.get(word, 0) + 1
        for word, count in counts.items():
            checksum += len(word) * count * count
    return checksum
