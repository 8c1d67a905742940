from collections.abc import Iterator


def rows(name: str) -> Iterator[int]:
    try:
        yield 1
    finally:
        print(verb, name)


def start() -> None:
    next(shared[0])


verb = "closing"
first = rows("first")
shared = [rows("second")]
never_started = rows("third")
next(first)
start()
print("last statement")
