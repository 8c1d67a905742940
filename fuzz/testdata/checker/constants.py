def f(n: int) -> int:
    return len({n: [n] * n, -n: []})

#: call f(3)