"""A text adventure, played from a list of commands."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple, Optional


class Direction(Enum):
    NORTH = "n"
    SOUTH = "s"
    EAST = "e"
    WEST = "w"

    @property
    def opposite(self) -> Direction:
        members = list(Direction)
        return members[members.index(self) ^ 1]

    @classmethod
    def parse(cls, word: str) -> Optional[Direction]:
        return next((d for d in cls if word in (d.value, d.name.lower())), None)


class Item:
    portable = True

    def __init__(self, name: str, weight: float = 1):
        self.name = name
        self.weight = weight

    def __str__(self):
        return self.name

    def use(self, game: Game) -> str:
        return "Nothing happens."


class Lamp(Item):
    def __init__(self):
        super().__init__("lamp", 1.5)
        self.lit = False

    def __str__(self):
        return f"lamp ({'on' if self.lit else 'off'})"

    def use(self, game: Game) -> str:
        self.lit = not self.lit
        return "The lamp glows." if self.lit else "The lamp goes out."


class Key(Item):
    def use(self, game: Game) -> str:
        locked = [door for door in game.room.exits.values() if door.room.locked]
        for door in locked:
            door.room.locked = False
        return f"You unlock {len(locked)} door{'s' * (len(locked) != 1)}."


class Statue(Item):
    portable = False


class Exit(NamedTuple):
    room: Room
    steps: int = 1


@dataclass(eq=False)
class Room:
    name: str
    dark: bool = False
    locked: bool = False
    items: list[Item] = field(default_factory=list)
    exits: dict[Direction, Exit] = field(default_factory=dict, repr=False)

    def connect(self, direction: Direction, other: Room, steps: int = 1) -> Room:
        self.exits[direction] = Exit(other, steps)
        other.exits[direction.opposite] = Exit(self, steps)
        return other


class Refusal(Exception):
    pass


def listing(things: list[Item]) -> str:
    names = sorted(map(str, things))
    if len(names) < 2:
        return names[0] if names else "nothing"
    *most, last = names
    return ", ".join(most) + " and " + last


class Game:
    CAPACITY = 3.0

    def __init__(self, start: Room):
        self.room = start
        self.previous = None
        self.bag = []
        self.visited = {start.name}
        self.steps = 0
        self.counts = {}

    def find(self, name: str, among: list[Item]) -> Item:
        for item in among:
            if item.name.startswith(name):
                return item
        raise Refusal(f"There is no {name} here.")

    def can_see(self):
        return not self.room.dark or any(isinstance(i, Lamp) and i.lit for i in self.bag)

    def look(self):
        if not self.can_see():
            return "It is too dark to see."
        ways = "/".join(d.value for d in self.room.exits)
        return f"{self.room.name.title()} [{ways}]: you see {listing(self.room.items)}."

    def go(self, word: str):
        direction = Direction.parse(word)
        if direction is None or direction not in self.room.exits:
            raise Refusal("You can't go that way.")
        room, steps = self.room.exits[direction]
        if room.locked:
            raise Refusal("The door is locked.")
        self.previous, self.room = self.room, room
        self.steps += steps
        self.visited.add(room.name)
        return self.look()

    def take(self, name: str):
        item = self.find(name, self.room.items if self.can_see() else [])
        if not item.portable:
            raise Refusal(f"The {item} won't budge.")
        if sum(i.weight for i in self.bag) + item.weight > self.CAPACITY:
            raise Refusal("Your bag is full.")
        self.room.items.remove(item)
        self.bag.append(item)
        return f"You take the {item}."

    def play(self, command: str) -> str:
        words = command.lower().split()
        if words:
            self.counts[words[0]] = self.counts.get(words[0], 0) + 1
        match words:
            case ["look"] | []:
                return self.look()
            case ["go", where] | [("n" | "s" | "e" | "w") as where]:
                return self.go(where)
            case ["back"] if self.previous:
                self.room, self.previous = self.previous, self.room
                return self.look()
            case ["take", *names] if names:
                return " ".join(self.take(name) for name in names)
            case ["drop", name]:
                item = self.find(name, self.bag)
                self.bag = [other for other in self.bag if other is not item]
                self.room.items += [item]
                return "Dropped."
            case ["use", name]:
                return self.find(name, self.bag).use(self)
            case _:
                raise Refusal("I don't understand.")


def route(start: Room, goal: str) -> list[str] | None:
    queue = [(start, [])]
    seen = {start}
    while queue:
        room, path = queue.pop(0)
        if room.name == goal:
            return path
        for direction, way in room.exits.items():
            if way.room not in seen:
                seen.add(way.room)
                queue.append((way.room, path + [direction.value]))
    return None


hall = Room("hall", items=[Lamp(), Statue("statue", 90)])
cellar = hall.connect(Direction.EAST, Room("cellar", dark=True, items=[Key("key", 0.1)]), steps=3)
cellar.connect(Direction.NORTH, Room("vault", locked=True, items=[Item("gold", 2.5)]))

game = Game(hall)
SCRIPT = (
    "look; take statue; e; back; take lamp; use lamp; go east; take key; "
    "n; use key; n; take gold; drop lamp; take gold; dance"
)
for turn, command in enumerate(SCRIPT.split("; "), 1):
    try:
        reply = game.play(command)
    except Refusal as refusal:
        reply = str(refusal)
    print(f"{turn:>2} {command:<12}| {reply}")

favourite, times = max(game.counts.items(), key=lambda entry: entry[1])
print("Carrying %s after %d steps." % (listing(game.bag), game.steps))
print(
    f"Visited {sorted(game.visited)}; said {favourite!r} {times} times; "
    f"shortest way {route(hall, 'vault')}"
)
