"""Makes up documents, then counts, indexes, wraps and reports on their words."""

from collections import Counter, defaultdict

MODULUS = 1_000_000_007
SYLLABLES = "ka lo mi ren tas vo el an dri su ne or pha ti gul be".split()
STOP_WORDS = ["the", "of", "and", "a", "to", "in", "is", "it"]
PUNCTUATION = ".,;!?\"'"


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % limit

    def choice(self, options: list[str]) -> str:
        return options[self.below(len(options))]


def make_vocabulary(rng: Random, count: int) -> list[str]:
    return ["".join(rng.choice(SYLLABLES) for _ in range(1 + rng.below(4))) for _ in range(count)]


def make_sentence(rng: Random, vocabulary: list[str]) -> str:
    words = []
    for _ in range(4 + rng.below(12)):
        if rng.below(3) == 0:
            word = rng.choice(STOP_WORDS)
        else:
            # Early words are the commonest.
            word = vocabulary[rng.below(1 + rng.below(len(vocabulary)))]
        words.append(word + "," if rng.below(9) == 0 else word)
    return " ".join(words).rstrip(",").capitalize() + rng.choice([".", ".", "!", "?"])


def make_document(rng: Random, vocabulary: list[str]) -> str:
    paragraphs = [
        " ".join(make_sentence(rng, vocabulary) for _ in range(3 + rng.below(5))) for _ in range(30)
    ]
    return "\n\n".join(paragraphs)


def words_of(text: str) -> list[str]:
    return [word.strip(PUNCTUATION).lower() for word in text.split()]


def wrap(paragraph: str, width: int) -> list[str]:
    lines = []
    line: list[str] = []
    used = 0
    for word in paragraph.split():
        if line and used + len(line) + len(word) > width:
            lines.append(" ".join(line))
            line, used = [], 0
        line.append(word)
        used += len(word)
    if line:
        lines.append(" ".join(line))
    return lines


def build_index(lines: list[str]) -> dict[str, list[int]]:
    index: defaultdict[str, list[int]] = defaultdict(list)
    for number, line in enumerate(lines, start=1):
        for word in words_of(line):
            if word not in STOP_WORDS:
                index[word].append(number)
    return dict(index)


def commonest_pairs(words: list[str], count: int) -> list[tuple[str, int]]:
    pairs: dict[str, int] = {}
    for first, second in zip(words, words[1:]):
        pair = f"{first} {second}"
        pairs[pair] = pairs.get(pair, 0) + 1
    return sorted(pairs.items(), key=lambda item: (-item[1], item[0]))[:count]


def anagrams(words: list[str]) -> list[list[str]]:
    groups: dict[str, list[str]] = {}
    for word in sorted(set(words)):
        groups.setdefault("".join(sorted(word)), []).append(word)
    return [group for group in groups.values() if len(group) > 1]


def report(document: str) -> str:
    words = words_of(document)
    lines = [line for paragraph in document.split("\n\n") for line in wrap(paragraph, 72)]
    sentences = document.replace("!", ".").replace("?", ".").count(".")
    out = [f"{len(words):,} words, {len(lines)} lines, {len(words) / sentences:.1f} a sentence"]

    out.append("Commonest words".center(40, "-"))
    for rank, (word, count) in enumerate(Counter(words).most_common(25), start=1):
        out.append(f"{rank:>3}. {word:<16}{count:5d} {100 * count / len(words):6.2f}%")

    out.append("Commonest pairs".center(40, "-"))
    out.extend(f"{pair.title().ljust(30)}{count}" for pair, count in commonest_pairs(words, 15))

    out.append("Anagrams".center(40, "-"))
    out.extend(" = ".join(group) for group in anagrams(words))

    out.append("Index".center(40, "-"))
    index = build_index(lines)
    for word in sorted(index, key=lambda word: (len(word), word)):
        label = word.upper() if word.startswith(("ka", "lo")) else word
        out.append(f"{label}: {', '.join(str(number) for number in index[word])}")
    return "\n".join(out)


def main(size: int) -> int:
    rng = Random(5)
    vocabulary = make_vocabulary(rng, 900)
    checksum = 0
    for _ in range(size):
        for line in report(make_document(rng, vocabulary)).splitlines():
            checksum = (checksum * 31 + len(line) + ord(line[len(line) // 2])) % MODULUS
    return checksum
