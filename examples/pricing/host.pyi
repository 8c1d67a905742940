from enum import Enum
from typing import Final, List

class Tier(Enum):
    STANDARD = 0
    GOLD = 1

class Item:
    @property
    def product(self) -> str: ...
    @property
    def quantity(self) -> int: ...

class Order:
    @property
    def tier(self) -> Tier: ...
    @property
    def items(self) -> List[Item]: ...
    def add_note(self, note: str) -> None: ...

SHIPPING: Final[int] = 500

def list_price(product: str) -> int: ...
