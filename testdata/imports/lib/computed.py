__all__ = ["FIRST"]
__all__.append("SECOND")

FIRST = 1
SECOND = 2
