"""Counts words. Try `wick run examples/hello.py`, or add `'most_common("b a b", 1)'`."""


def most_common(text: str, limit: int = 3) -> list[tuple[str, int]]:
    counts: dict[str, int] = {}
    for word in text.lower().split():
        counts[word] = counts.get(word, 0) + 1
    return sorted(counts.items(), key=lambda entry: -entry[1])[:limit]


if __name__ == "__main__":
    for word, count in most_common("The wick feeds the flame and the flame eats the wick"):
        print(f"{word:>6} {count}")
