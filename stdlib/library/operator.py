"""Python's operators as functions. Each is compiled for the types of its operands."""

from collections.abc import Iterable
from typing import Any


def lt[A, B](a: A, b: B, /):
    return a < b


def le[A, B](a: A, b: B, /):
    return a <= b


def eq[A, B](a: A, b: B, /):
    return a == b


def ne[A, B](a: A, b: B, /):
    return a != b


def ge[A, B](a: A, b: B, /):
    return a >= b


def gt[A, B](a: A, b: B, /):
    return a > b


def is_[A, B](a: A, b: B, /):
    return a is b


def is_not[A, B](a: A, b: B, /):
    return a is not b


def add[A, B](a: A, b: B, /):
    return a + b


def sub[A, B](a: A, b: B, /):
    return a - b


def mul[A, B](a: A, b: B, /):
    return a * b


def matmul[A, B](a: A, b: B, /):
    return a @ b


def truediv[A, B](a: A, b: B, /):
    return a / b


def floordiv[A, B](a: A, b: B, /):
    return a // b


def mod[A, B](a: A, b: B, /):
    return a % b


def pow[A, B](a: A, b: B, /):
    return a**b


def lshift[A, B](a: A, b: B, /):
    return a << b


def rshift[A, B](a: A, b: B, /):
    return a >> b


def and_[A, B](a: A, b: B, /):
    return a & b


def or_[A, B](a: A, b: B, /):
    return a | b


def xor[A, B](a: A, b: B, /):
    return a ^ b


def iadd[A, B](a: A, b: B, /):
    result = a
    result += b
    return result


def isub[A, B](a: A, b: B, /):
    result = a
    result -= b
    return result


def imul[A, B](a: A, b: B, /):
    result = a
    result *= b
    return result


def imatmul[A, B](a: A, b: B, /):
    result = a
    result @= b
    return result


def itruediv[A, B](a: A, b: B, /):
    result = a
    result /= b
    return result


def ifloordiv[A, B](a: A, b: B, /):
    result = a
    result //= b
    return result


def imod[A, B](a: A, b: B, /):
    result = a
    result %= b
    return result


def ipow[A, B](a: A, b: B, /):
    result = a
    result **= b
    return result


def ilshift[A, B](a: A, b: B, /):
    result = a
    result <<= b
    return result


def irshift[A, B](a: A, b: B, /):
    result = a
    result >>= b
    return result


def iand[A, B](a: A, b: B, /):
    result = a
    result &= b
    return result


def ior[A, B](a: A, b: B, /):
    result = a
    result |= b
    return result


def ixor[A, B](a: A, b: B, /):
    result = a
    result ^= b
    return result


def pos[A](a: A, /):
    return +a


def neg[A](a: A, /):
    return -a


def invert[A](a: A, /):
    return ~a


def inv[A](a: A, /):
    return ~a


def not_[A](a: A, /):
    return not a


def truth[A](a: A, /):
    return bool(a)


def index(a: Any, /) -> int:
    if isinstance(a, int):
        return int(a)
    if not hasattr(a, "__index__"):
        raise TypeError(f"'{type(a).__name__}' object cannot be interpreted as an integer")
    return a.__index__()


def _require_sequence(a: Any) -> None:
    if not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")


def concat[A, B](a: A, b: B, /):
    _require_sequence(a)
    return a + b


def iconcat[A, B](a: A, b: B, /):
    _require_sequence(a)
    return iadd(a, b)


def contains[A, B](a: A, b: B, /) -> bool:
    return b in a


def countOf[T, B](a: Iterable[T], b: B, /) -> int:
    return sum(1 for item in a if item is b or item == b)


def indexOf[T, B](a: Iterable[T], b: B, /) -> int:
    for position, item in enumerate(a):
        if item is b or item == b:
            return position
    raise ValueError("sequence.index(x): x not in sequence")


def getitem[A, B](a: A, b: B, /):
    return a[b]


def setitem[A, B, C](a: A, b: B, c: C, /) -> None:
    a[b] = c


def delitem[A, B](a: A, b: B, /) -> None:
    del a[b]


def length_hint(obj: Any, default: int = 0, /) -> int:
    if hasattr(obj, "__len__"):
        return len(obj)
    if hasattr(obj, "__length_hint__") or hasattr(obj, "__next__"):
        raise NotImplementedError("the `length_hint` of an iterator is not supported")
    return default


def call(obj: Any, /, *args: Any, **kwargs: Any) -> Any:
    return obj(*args, **kwargs)


class itemgetter:
    def __init__(self, item: Any, /, *items: Any) -> None:
        self._items: list[Any] = [item, *items]

    def __call__(self, obj: Any, /) -> Any:
        if len(self._items) == 1:
            return obj[self._items[0]]
        return tuple([obj[item] for item in self._items])

    def __repr__(self) -> str:
        return f"operator.itemgetter({', '.join(map(repr, self._items))})"


class attrgetter:
    def __init__(self, attr: str, /, *attrs: str) -> None:
        self._paths = [path.split(".") for path in [attr, *attrs]]

    def __call__(self, obj: Any, /) -> Any:
        found: list[Any] = []
        for path in self._paths:
            part = obj
            for name in path:
                part = getattr(part, name)
            found.append(part)
        return found[0] if len(found) == 1 else tuple(found)

    def __repr__(self) -> str:
        return f"operator.attrgetter({', '.join(repr('.'.join(path)) for path in self._paths)})"


class methodcaller:
    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        self._name = name
        self._args = args
        self._kwargs = kwargs

    def __call__(self, obj: Any, /) -> Any:
        return getattr(obj, self._name)(*self._args, **self._kwargs)

    def __repr__(self) -> str:
        shown = [repr(self._name), *map(repr, self._args)]
        shown += [f"{key}={value!r}" for key, value in self._kwargs.items()]
        return f"operator.methodcaller({', '.join(shown)})"
