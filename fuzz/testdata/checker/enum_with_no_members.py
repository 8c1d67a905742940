from enum import IntEnum
class Level(IntEnum):
    LOW: int
