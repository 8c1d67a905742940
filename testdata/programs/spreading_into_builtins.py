import math


def apply(f, *arguments):
    return f(*arguments)


def log(*values, **options):
    print(*values, **options)


class Plain:
    pass


bounds = [1, 9, 3]
fields = {"a": 1}
print(list(range(*bounds)), list(range(*bounds[:1])), math.atan2(*[0.0, 1.0]))
print("{a}{b}".format(b=2, **fields), dict(**fields, b=2), dict(fields, **{"c": 3}))
print(apply(max, 1, 2, 3), {"pow": pow}["pow"](2, 3), apply(pow, 2, 3, 5), apply(len, "ab"))
print(isinstance(apply(Plain), Plain), apply("a b".split), apply(int, "11", 2))
log("no", "options")
try:
    apply(len)
except TypeError:
    print("len needs an argument")
