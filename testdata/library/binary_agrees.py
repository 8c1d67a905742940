import array
import base64
import binascii
import copy
import hashlib
import io
import json
import random
import struct
from collections.abc import Callable
from typing import Any

random.seed(3)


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


def check(label: str, use: Callable[[bytes], object]) -> None:
    show(label, [attempt(lambda: use(random.randbytes(random.randint(0, 12)))) for _ in range(100)])


def damage(text: bytes) -> bytes:
    at = random.randint(0, len(text))
    return text[:at] + random.choice([b"", b"", b"=", b"==", b"A", b"\n", b"z"]) + text[at + random.randint(0, 1) :]


check("base64", lambda b: (base64.b64encode(b), base64.urlsafe_b64encode(b), base64.encodebytes(b * 6), base64.urlsafe_b64decode(base64.urlsafe_b64encode(b).decode())))
check("lenient", lambda b: base64.b64decode(damage(damage(base64.b64encode(b)))))
check("strict", lambda b: base64.b64decode(damage(base64.b64encode(b[:5])), validate=True))
check("base32", lambda b: (base64.b32encode(b), base64.b32hexencode(b), base64.b32decode(damage(base64.b32encode(b)), casefold=True)))
check("base16", lambda b: (base64.b16decode(damage(base64.b16encode(b))), binascii.hexlify(b, "-"), binascii.unhexlify(damage(b"0aff"))))
check("base85", lambda b: (base64.b85encode(b), base64.b85encode(b, pad=True), base64.b85decode(damage(base64.b85encode(b)))))
check("ascii85", lambda b: (base64.a85encode(b + bytes(7)), base64.a85decode(damage(base64.a85encode(b + bytes(7))))))
check("checksums", lambda b: (binascii.crc32(b), binascii.crc32(b, 77), binascii.crc_hqx(b, 0xFFFF)))


def digests(data: bytes) -> object:
    running = hashlib.new(random.choice(["md5", "SHA1", "sha256", "sha384", "sha512"]), data * 9)
    earlier = running.copy()
    running.update(bytearray(data) * 20)
    return running.name, running.digest_size, running.block_size, running.hexdigest()[-8:], earlier.digest()[:4]


check("hashlib", digests)
print(hashlib.md5(b"abc").hexdigest(), hashlib.sha1().hexdigest(), hashlib.sha256(b"a" * 70000).hexdigest())


def layout() -> str:
    codes = [random.choice(["", "", "0", "2", "3"]) + random.choice("xcbB?hHiIlLqQnNefds ") for _ in range(3)]
    return random.choice(["", "@", "=", "<", ">", "!"]) + "".join(codes)


def round_trip(_: bytes) -> object:
    packer = struct.Struct(layout())
    values = packer.unpack(random.randbytes(packer.size))
    # The payload of a nan is not kept.
    return packer.format, packer.size, values, packer.pack(*[0.0 if value != value else value for value in values])


VALUES: list[Any] = [0, -1, True, 128, 256, 65520, 2**31, 2**64, 0.1, 6e-8, 1e39, b"a", b"abc", "a", None]
check("struct", round_trip)
check("pack", lambda b: struct.pack(random.choice("@<>") + random.choice(["3p", "2s", *"cb?BhHiIqQefd"]), random.choice(VALUES)))
check("unpack_from", lambda b: (struct.unpack_from("<hB", b, random.randint(-9, 9)), list(struct.iter_unpack(">H", b))))
buffer = bytearray(b"." * 8)
struct.pack_into("<BxH", buffer, -5, 1, 2)
print(buffer, struct.calcsize("bq"), attempt(lambda: struct.pack("ii", 1)), attempt(lambda: struct.unpack("i", b"")))


def use_array(data: bytes) -> object:
    items = array.array(random.choice("bBhHiIlLqQfd"), [byte // 2 for byte in data])
    items.append(random.choice([1, True, 100]))
    items.insert(1, 3)
    items.extend(range(2))
    items += items[::2]
    items[0] = 9
    del items[1:2]
    items.reverse()
    twin = array.array(items.typecode, items.tobytes())
    return items * 2, items.itemsize, bytes(items), twin == items, twin[1:] < items, items.count(1), items.index(9), items.pop(), sum(items), copy.copy(items)


check("array", use_array)
samples: "array.array[float]" = array.array("f", [0.1, 2])
print(samples, samples.tolist(), array.array("u", "é"), array.array("i"), attempt(lambda: array.array("B", [256])))


def use_stream(data: bytes) -> object:
    with io.BytesIO(data + b"\nab\n") as stream:
        seen = [stream.read(2), stream.readline(random.randint(-1, 9))]
        stream.seek(random.randint(-1, 9), random.randint(0, 2))
        stream.write(data[:3])
        stream.truncate(random.randint(5, 30))
        stream.seek(1)
        return seen, stream.readlines(random.randint(0, 9)), list(stream), stream.tell(), stream.getvalue()


check("BytesIO", use_stream)
for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le"]:
    print(json.loads('{"é": [1]}'.encode(encoding)), json.load(io.BytesIO("7".encode(encoding))))
print(random.Random("seed").random(), random.Random(b"").randbytes(5))
