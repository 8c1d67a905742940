"""Context managers for `with`."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Protocol, Self


class AbstractContextManager[T](Protocol):
    def __enter__(self) -> Any:
        return self

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> Any:
        return None


def _managed[R](make_manager: Callable[[], Any], func: Callable[..., R]) -> Callable[..., R]:
    @wraps(func)
    def inner(*args: Any, **kwargs: Any) -> Any:
        with make_manager():
            return func(*args, **kwargs)

    return inner


class ContextDecorator:
    def __call__[R](self, func: Callable[..., R]) -> Callable[..., R]:
        return _managed(lambda: self, func)


def _start(generator: Any) -> Any:
    for value in generator:
        return value
    raise RuntimeError("generator didn't yield")


def _finish(generator: Any, exception: Any) -> bool:
    """Runs it to its end. True if it has dealt with the exception, which may be None."""
    try:
        if exception is None:
            next(generator)
        else:
            generator.throw(exception)
    except StopIteration as stop:
        return stop is not exception
    except BaseException as raised:
        # A StopIteration that leaves a generator comes out as a RuntimeError.
        was_replaced = isinstance(exception, StopIteration) and isinstance(raised, RuntimeError)
        if raised is exception or (was_replaced and raised.__cause__ is exception):
            return False
        raise
    generator.close()
    raise RuntimeError("generator didn't stop" + ("" if exception is None else " after throw()"))


class _GeneratorContext[T]:
    def __init__(self, make_generator: Callable[[], Any]) -> None:
        self._make_generator = make_generator
        self._generator = make_generator()
        self._was_entered = False

    def _check_unused(self, attribute: str) -> None:
        """Python's manager deletes its function and arguments when it is entered."""
        if self._was_entered:
            raise AttributeError(
                f"'_GeneratorContextManager' object has no attribute '{attribute}'"
            )

    def __enter__(self) -> T:
        self._check_unused("args")
        self._was_entered = True
        return _start(self._generator)

    def _recreate(self) -> Any:
        self._check_unused("func")
        return _Catching(self._make_generator)

    def __call__[R](self, func: Callable[..., R]) -> Callable[..., R]:
        return _managed(self._recreate, func)


class _Catching[T](_GeneratorContext[T]):
    __qualname__ = "_GeneratorContextManager"

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> bool:
        return _finish(self._generator, exc_value)


class _Passing[T](_GeneratorContext[T]):
    __qualname__ = "_GeneratorContextManager"

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None:
        if _finish(self._generator, exc_value) and exc_value is not None:
            raise NotImplementedError("only an `except` or a `with` can suppress an exception here")


def contextmanager[T](func: Callable[..., Iterable[T]]) -> Callable[..., _Catching[T]]:
    @wraps(func)
    def helper(*args: Any, **kwargs: Any) -> _Catching[T]:
        return _Catching(lambda: func(*args, **kwargs))

    return helper


def _contextmanager_without_handlers[T](
    func: Callable[..., Iterable[T]],
) -> Callable[..., _Passing[T]]:
    """The checker uses this for a `def` that catches nothing, whose `with` then can't end early."""

    @wraps(func)
    def helper(*args: Any, **kwargs: Any) -> _Passing[T]:
        return _Passing(lambda: func(*args, **kwargs))

    return helper


class closing[T]:
    def __init__(self, thing: T) -> None:
        self.thing: T = thing

    def __enter__(self) -> T:
        return self.thing

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None:
        self.thing.close()


class nullcontext[T]:
    def __init__(self, enter_result: T = None) -> None:
        self.enter_result: T = enter_result

    def __enter__(self) -> T:
        return self.enter_result

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None:
        pass


class suppress:
    def __init__(self, *exceptions: Any) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> bool:
        return exc_type is not None and issubclass(exc_type, self._exceptions)


class _Caught:
    """Takes in what its `with` raises. Nothing else gives the traceback for an `__exit__`."""

    def __init__(self) -> None:
        self.exception: Any = None
        self.traceback: Any = None

    def __enter__(self) -> None:
        pass

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> bool:
        if exc_value is not None:
            self.exception, self.traceback = exc_value, traceback
        return True


class ExitStack:
    def __init__(self) -> None:
        self._exits: list[Callable[[Any, Any, Any], Any]] = []

    def enter_context[M](self, cm: M):
        entered = cm.__enter__()
        self.push(cm)
        return entered

    def push[M](self, exit: M) -> M:
        given: Any = exit
        if hasattr(given, "__exit__"):
            self._exits.append(lambda kind, value, trace: given.__exit__(kind, value, trace))
        else:
            self._exits.append(given)
        return exit

    def callback(self, callback: Any, /, *args: Any, **kwargs: Any) -> Any:
        def run(kind: Any, value: Any, trace: Any) -> Any:
            callback(*args, **kwargs)

        self._exits.append(run)
        return callback

    def pop_all(self) -> "ExitStack":
        other = ExitStack()
        other._exits, self._exits = self._exits, other._exits
        return other

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> bool:
        caught = _Caught()
        caught.__exit__(exc_type, exc_value, traceback)
        while self._exits:
            exit = self._exits.pop()
            with caught:
                if caught.exception is None:
                    exit(None, None, None)
                elif exit(type(caught.exception), caught.exception, caught.traceback):
                    caught.exception = None
        pending = caught.exception
        if pending is not None and pending is not exc_value:
            raise pending
        return pending is None and exc_value is not None
