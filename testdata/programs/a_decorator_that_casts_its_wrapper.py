from typing import Any, Callable, TypeVar, cast
F = TypeVar("F", bound=Callable[..., Any])
def same(f: F) -> F:
    def w(*a: Any, **k: Any) -> Any:
        return f(*a, **k)
    return cast(F, w)
@same
def g(x: int, y: int = 1) -> int:
    return x + y
print(g(1, y=2))
