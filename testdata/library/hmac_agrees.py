import hashlib
import hmac
import random

random.seed(7)
for size in [0, 5, 64, 65, 128, 200]:
    key = bytes([random.randrange(256) for _ in range(size)])
    for name in ["md5", "sha1", "sha256", "sha512"]:
        print(hmac.new(key, b"message", name).hexdigest()[:24])
    print(hmac.digest(bytearray(key), b"", hashlib.sha384).hex()[:24])

signer = hmac.new(b"key", digestmod=hashlib.sha256)
signer.update(b"a")
twin = signer.copy()
twin.update(b"b")
print(signer.hexdigest(), twin.hexdigest(), twin.name, twin.digest_size, signer.block_size)
print(hmac.compare_digest("ab", "ab"), hmac.compare_digest(b"ab", b"a"))
print(hmac.compare_digest(b"ab", b"ac"), hmac.compare_digest(b"", b""))
try:
    hmac.compare_digest("é", "é")
except TypeError as error:
    print(error)
try:
    hmac.new(b"key")
except TypeError:
    print("no digest")
