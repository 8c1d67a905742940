from collections import UserString
from enum import Enum


class Color(Enum):
    RED = 1


class Point:
    def __init__(self, x: int):
        self.x = x


def operators(n: int, s: str, xs: List[int], p: Point, a: Any, u: Union[int, str]) -> None:
    print("n=" + n)
    print(xs + n)
    print(s * (n / 2))
    print(p - p)
    print(a + 1)
    print(u + 1)
    print(-s)


def comparisons(n: int, s: str, d: Dict[str, int], p: Point, points: List[Point]) -> None:
    print(n == s)
    print(s < n)
    print(Color.RED == 1)
    print(n in d)
    print(p < p)
    print(sorted(points))


def optionals(n: Optional[int], d: Dict[str, str]) -> None:
    print(n + 1)
    print(d.get("k").upper())
    print(f"{n:3d}")


def access(xs: List[int], t: Tuple[int, str], s: str, rows: List[List[int]], p: Point) -> None:
    xs.push(1)
    print(xs.length, xs.sum(), s.uper())
    print(t[2])
    s[0] = "x"
    print(rows[0, 1])
    print(xs(0))
    p.y = 1


def builtins(xs: List[int], words: List[str], x: float) -> None:
    print(len(x))
    print(sum(words))
    print(sorted(xs, revers=True))
    print(len(xs, words))
    print(", ".join(xs))
    print(next(xs))
    print(zip(xs, words))
    print(set([xs]))
    print(f"{x:d}")
    for i in len(xs):
        print(i)


def habits(name, d: Dict[str, int], xs: List[int], p: Point) -> None:
    print(name.upper())
    print(d.size_limit, p["x"], Color.RED + 1)
    print(sorted(xs, abs), max(1), len(zip(xs, xs)))
    print(type(xs))
    xs.extend(2)
    xs.append[1]
    for key, value in d.items:
        print(key, value)


def unsupported(name: str, p: Point) -> None:
    open(name)
    print(getattr(p, name))
    print(name.decode())
    print(UserString())
