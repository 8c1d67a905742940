fs = []
for i in range(3):
    def f(k: int = i) -> int:
        return k
    fs.append(f)
print([g() for g in fs])
