import io
import sys
from typing import TextIO


class Recorder:
    def write(self, text: str) -> None:
        print(repr(text))

    def flush(self) -> None:
        print("flushed")


def report(file: TextIO | None) -> None:
    print("a", 1, sep="-", file=file)


out = io.StringIO()
report(out)
report(None)
report(sys.stdout)
print(*[1, 2], file=Recorder(), flush=True)
out.write("second\nthird")
out.seek(0)
print(out.read(2), out.readline(), out.tell(), [line for line in out])
out.seek(2)
out.write("X")
out.truncate(6)
out.seek(8)
out.writelines(["y", "z"])
print(repr(out.getvalue()))
with io.StringIO("a\r\nb\rc\n", newline="") as text:
    print(text.readlines(), io.StringIO("a\r\nb\r", newline=None).readlines())
try:
    text.read()
except ValueError as error:
    print(error, text.closed)
try:
    input("? ")
except EOFError as end:
    print(end, repr(sys.stdin.read()))
