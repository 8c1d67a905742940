total = 0
def add(x):
    global total
    total += x
def halve(v):
    for i in range(len(v)):
        v[i] /= 2
add(2.5)
xs = [1, 3]
halve(xs)
print(total, xs)
