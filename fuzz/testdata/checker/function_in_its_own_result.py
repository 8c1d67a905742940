def f(x: int):
    return [None], [None, x], [(x, None), (None, f)]

#: call f(2)