__all__ = ["SIZE", "_hidden"]
__all__ += ["ITEMS", "count"]

SIZE = 2
ITEMS = [1]
_hidden = 3


def abs(n: int) -> int:
    return 0


def count() -> int:
    return len(ITEMS)
