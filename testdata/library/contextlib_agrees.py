import random
from collections.abc import Iterator
from contextlib import ContextDecorator, ExitStack, closing, contextmanager, nullcontext, suppress
from typing import Any

rng = random.Random(5)


@contextmanager
def tag(name: str) -> Iterator[str]:
    print(f"<{name}>", end="")
    try:
        yield name.upper()
    finally:
        print(f"</{name}>")


@contextmanager
def guard(action):
    try:
        yield action
    except KeyError as error:
        print(action, repr(error), end="; ")
        if action == "replace":
            raise ValueError("other") from error
        if action == "pass":
            raise


@contextmanager
def yields(times: int) -> Iterator[None]:
    for _ in range(times):
        yield


class Door(ContextDecorator):
    def __enter__(self) -> None:
        print("open", end=" ")

    def __exit__(self, *details: Any) -> None:
        print("shut")

    def close(self) -> None:
        print("closed")


@tag("f")
@Door()
def decorated(n: int) -> int:
    return n + 1


def length() -> int:
    with tag("a") as name:
        size = len(name)
    with guard("pass"):
        return size


def stacked() -> None:
    try:
        with ExitStack() as stack:
            for _ in range(rng.randrange(4)):
                stack.enter_context(guard(rng.choice(["drop", "replace", "pass"])))
                stack.callback(lambda text, end: print(text, end=end), "back", end="; ")
            if rng.random() < 0.8:
                raise KeyError("k")
        print("went on")
    except (KeyError, ValueError) as error:
        print("raised", repr(error))


print(length(), decorated(1), decorated(2), decorated.__name__, tag.__name__)
for _ in range(12):
    stacked()
for times in range(3):
    try:
        with yields(times):
            print("body")
    except RuntimeError as error:
        print(error)
try:
    with tag("stop"):
        raise StopIteration
except StopIteration:
    print("stopped")
with suppress(IndexError, KeyError), closing(Door()) as door, nullcontext(3) as three:
    print(three + 1, [0][three])
with ExitStack() as outer, nullcontext():
    print(outer.enter_context(tag("kept")).lower(), end="")
    rest = outer.pop_all()
rest.close()


def report(kind: Any, value: Any, traceback: Any) -> bool:
    print(kind, value, traceback is None)
    return True


with ExitStack() as late:
    late.push(report)
    late.push(report)
    late.callback(lambda: [0][1])
