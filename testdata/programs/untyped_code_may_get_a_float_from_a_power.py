def p(a, b):
    return a**b
print(p(2, 3), p(2, -1))
