def d(f):
    def w(*a, **k):
        return f(*a, **k)
    return w
class A:
    @d
    def __call__(self, i: int) -> int:
        return i
print(A()(2))
