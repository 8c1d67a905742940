from typing import Any, Protocol

MISSING = object()


def find(table: dict[str, Any], key: str, default: Any = MISSING) -> Any:
    value = table.get(key, default)
    return "none" if value is MISSING else value


class Dial:
    def advance(self):
        self.position += 1
        return self.stations[self.position]


class Radio(Dial):
    def __init__(self):
        self.position = 0
        self.stations = ["a", "b"]


class House:
    def build(self) -> None:
        self.floors = 2


class Box[T]:
    def __init__(self, item: T) -> None:
        self.item = item

    def get(self) -> T:
        return self.item


class Source(Protocol):
    def get(self) -> int: ...


def successor(source: Source) -> int:
    return source.get() + 1


def zeros_last(items: list[Any]) -> list[Any]:
    result = []
    for item in items:
        if item != 0:
            result.append(item)
    result.extend([0] * (len(items) - len(result)))
    return result


house = House()
house.build()
grid = [[None for _ in range(2)] for _ in range(1)]
grid[0][1] = 5
print(find({}, "a"), type(MISSING) is object, Radio().advance(), house.floors, successor(Box(1)))
print(zeros_last([0, "a", 2]), grid)
