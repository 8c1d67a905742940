class A:
    def area(self) -> float: return 0.0
class B(A):
    def area(self) -> int: return 4
print(B().area())
