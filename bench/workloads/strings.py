"""String building and indexing: run-length encodes n short texts."""


def make_text(seed: int) -> str:
    pieces: list[str] = []
    for i in range(40):
        letter = "abcde"[(seed + i * i) % 5]
        for _ in range(1 + (seed + i) % 4):
            pieces.append(letter)
    return "".join(pieces)


def encode(text: str) -> str:
    encoded = ""
    run = 1
    for i in range(1, len(text) + 1):
        if i < len(text) and text[i] == text[i - 1]:
            run += 1
        else:
            encoded += str(run) + text[i - 1]
            run = 1
    return encoded


def main(n: int) -> int:
    checksum = 0
    for seed in range(n):
        for character in encode(make_text(seed)):
            checksum += ord(character)
    return checksum
