class A:
    v = 0
a = A()
a.v = 3
print(a.v, A.v)
