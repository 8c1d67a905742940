x = 1
class A:
    x = 2
    y = [x * i for i in range(3)]
    w = lambda: x
print(A.y, A.w())
