def count(*a):
    return len(a)
class C:
    m = count
    n = lambda *a: len(a)
print(C().m(0), C().n(0))
