def evens(n: int) -> Iterator[int]:
    for i in range(n):
        if i % 2 == 0:
            yield 60 // (6 - i)


# No generator is made, and its frame is still in the traceback.
def total(n: int, limit: int) -> int:
    t = 0
    for x in evens(n):
        if x > limit:
            break
        t += x
    return t


# The generator outlives the inner loop.
def in_two_parts(n: int) -> int:
    t = 0
    rest = evens(n)
    for part in range(2):
        for x in rest:
            t = t * 100 + x
            break
    return t


print(total(5, 100), total(9, 20), in_two_parts(5))
print(total(9, 100))
