from abc import ABC, abstractmethod
class V[R](ABC):
    @abstractmethod
    def num(self, n: int) -> R: ...
class Ev(V[int]):
    def num(self, n: int) -> int: return n
class Sh(V[str]):
    def num(self, n: int) -> str: return "s"
def run(v: V[int]) -> int:
    return v.num(1)
print(run(Ev()))
