import random
from collections.abc import Callable, Hashable, MutableSequence, Sequence
from typing import Any

random.seed(1)


def show(label: str, results: list[str]) -> None:
    """Prints a checksum of all the results, and one of them."""
    total = 0
    for character in "\n".join(results):
        total = (total * 257 + ord(character)) % 1000000007
    print(label, total, results[-1])


def attempt(action: Callable[[], object]) -> str:
    try:
        return ascii(action())
    except Exception as error:
        return f"{type(error).__name__}: {ascii(str(error))}"


def text(most: int, alphabet: bytes = b"aaabbAB1 \t\r\n-+'\"\\\0\xff") -> bytes:
    data = bytes(random.choice(alphabet) for _ in range(random.randint(0, most)))
    return bytearray(data) if random.random() < 0.3 else data


def bound() -> int | None:
    return random.choice([None, random.randint(-8, 8)])


def small() -> int:
    return random.randint(-2, 9)


def check(label: str, use: Callable[[bytes], object]) -> None:
    show(label, [attempt(lambda: use(text(9))) for _ in range(150)])


check("item", lambda b: (len(b), bool(b), list(b), list(reversed(b)), b[small()]))
check("slice", lambda b: b[bound() : bound() : bound()])
check("operators", lambda b: (b + text(2), b * small(), 2 * b, text(1) in b, small() * 40 in b))
check("order", lambda b: (b[:1] == text(1), b[:1] != text(1), b < text(3), b >= text(3), sorted([b, text(2), text(2)])))
check("find", lambda b: (b.find(text(2), bound(), bound()), b.rfind(text(2), bound()), b.count(text(1), bound(), bound()), b.find(97)))
check("index", lambda b: (b.index(text(1)), b.rindex(97)))
check("affix", lambda b: (b.startswith(text(1), bound()), b.endswith((text(2), text(1)), bound(), bound()), b.removeprefix(text(1)), b.removesuffix(text(1))))
check("replace", lambda b: (b.replace(text(1), text(2)), b.replace(text(2), text(2), small())))
check("strip", lambda b: (b.strip(), b.lstrip(text(5)), b.rstrip(text(5))))
check("blanks", lambda b: (b.split(), b.split(None, small()), b.rsplit(maxsplit=small()), b.splitlines(), b.splitlines(True)))
check("split", lambda b: (b.split(text(2)), b.rsplit(b"a", small())))
check("partition", lambda b: (b.partition(text(2)), b.rpartition(b"a")))
check("pad", lambda b: (b.center(small(), b"*"), b.ljust(small()), b.rjust(small(), b"."), b.zfill(small()), b.expandtabs(small())))
check("case", lambda b: (b.lower(), b.upper(), b.swapcase(), b.capitalize(), b.title()))
check("tests", lambda b: [(c.isalnum(), c.isalpha(), c.isascii(), c.isdigit(), c.islower(), c.isspace(), c.istitle(), c.isupper()) for c in (b, b[:2])])
check("join", lambda b: b[:2].join(text(2) for _ in range(small())))
check("translate", lambda b: (b.translate(None, text(3)), b.translate(bytes.maketrans(b"ab", text(3)), delete=b"1")))
check("hex", lambda b: (b.hex(), b.hex(":", small()), b.hex(b" "), bytes.fromhex(text(6, b"0aF9 12g").decode())))
check("percent", lambda b: (b"%s|%5b|%-4.2s|%r|%03d|%x|%c%c|%.1f%%" % (b, b, b, b, small(), 255, 200, b"\xfe", 1.5), b"%(k)s" % {b"k": b}))
check("numbers", lambda b: (int(text(3, b"1102 -"), 3), float(text(3, b"12.e")), ord(b[:1])))
check("from_bytes", lambda b: (int.from_bytes(b * 2), int.from_bytes(b, "little", signed=True), int.from_bytes(list(b), signed=True)))
check("to_bytes", lambda b: (random.choice([1, -1]) * 2 ** (8 * len(b) + 7) // random.choice([1, 128, 256]) + random.randint(-1, 1)).to_bytes(len(b) + random.randint(0, 1), random.choice(["big", "little"]), signed=random.random() < 0.7))


def change(data: bytes) -> object:
    array = bytearray(data)
    alias = array
    array.append(small() + 1)
    array.insert(small(), 7)
    array.extend(range(small()))
    array += text(2)
    array *= 2
    array[small()] = 250 + small() // 2
    array[bound() : bound()] = text(3)
    array[1:2] = array
    del array[small()]
    del array[bound() : bound() : bound()]
    array.extend(array)
    array.reverse()
    array.pop(small())
    array.remove(7)
    array[::5] = [1] * len(array[::5])
    return alias, array.copy() is array


check("change", change)

CODECS = ["utf-8", "utf-8-sig", "ascii", "Latin-1", "utf16", "utf-16-be", "UTF_16LE", "utf-32", "utf-32-be"]
HANDLERS = ["strict", "ignore", "replace", "backslashreplace", "xmlcharrefreplace", "surrogateescape", "surrogatepass", "none"]
POINTS = [0x41, 0x42, 0xE9, 0x20AC, 0xD7FF, 0xD800, 0xDC80, 0xDFFF, 0xFEFF, 0x1F600]
for codec in CODECS:
    encoded: list[str] = []
    decoded: list[str] = []
    for _ in range(150):
        string = "".join(chr(random.choice(POINTS)) for _ in range(random.randint(0, 4)))
        encoded.append(attempt(lambda: string.encode(codec, random.choice(HANDLERS))))
        damaged = bytearray(string.encode(codec, "surrogatepass" if "f" in codec.lower() else "replace"))
        at = random.randint(0, len(damaged))
        damaged[at : at + random.randint(0, 1)] = text(1, b"\0\x80\xc2\xd8\xe0\xed\xf4\xff")
        decoded.append(attempt(lambda: damaged.decode(codec, random.choice(HANDLERS))))
    show(codec, encoded)
    show(codec, decoded)

try:
    str(b"ab\xe2\x82", "utf-8")
except UnicodeDecodeError as error:
    print(repr(error), error.encoding, error.object, error.start, error.end, error.reason)
print(attempt(lambda: "x".encode("nonesuch")), attempt(lambda: bytes([256])), attempt(lambda: bytes(-1)))
print(bytes(), bytes(2), bytes("é", "utf-8"), bytearray("a", encoding="ascii"), bytes((1, 2)), bytearray.fromhex("ff"), f"{b'a'} {b'b'!r}")


class Packet:
    def __bytes__(self) -> bytes:
        return b"packet"


def dynamic(value: Any) -> object:
    alias = value
    value += b"!"
    return alias, value[0], value[1:], len(value), value.upper(), list(value), 33 in value, value * 2, bytes(value), type(value).__name__


def classes(value: object) -> list[bool]:
    return [isinstance(value, bytes), isinstance(value, bytearray), isinstance(value, Sequence), isinstance(value, MutableSequence), isinstance(value, Hashable)]


def declared(value: bytes) -> object:
    return isinstance(value, bytes), isinstance(value, bytearray), isinstance(value, MutableSequence), type(value) is bytes


def total(items: Sequence[int]) -> int:
    return sum(items) + items[0] + items.count(2)


def kind(value: Any) -> str:
    match value:
        case [_, _]:
            return "pair"
        case b"ab":
            return "ab"
        case bytes(data):
            return data.hex()
    return "other"


print(dynamic(b"ab"), dynamic(bytearray(b"ab")), bytes(Packet()))
print(classes(b""), classes(bytearray()), classes(""), declared(b""), declared(bytearray()), total(b"\1\2"), total(bytearray(b"\3")))
print(kind(b"ab"), kind(b"cd"), kind(bytearray(b"cd")), kind([1, 2]))
first, *rest = b"abc"
print(first, rest, {b"a": 1}[b"ab"[:1]], b"a" in {b"a"}, max(b"abc"), (b"a" b"b",), list(map(bytes.upper, [b"a"])))
