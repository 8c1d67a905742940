"""Functions that take functions. `cached_property` and `total_ordering` are the checker's own."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, overload


@overload
def reduce[T](function: Callable[[T, T], T], iterable: Iterable[T], /) -> T:
    items = iter(iterable)
    for first in items:
        return reduce(function, items, first)
    raise TypeError("reduce() of empty iterable with no initial value")


@overload
def reduce[T, A](function: Callable[[A, T], A], iterable: Iterable[T], initial: A, /) -> A:
    for item in iterable:
        initial = function(initial, item)
    return initial


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], /, *initial: Any) -> Any:
    if len(initial) > 1:
        raise TypeError(f"reduce expected at most 3 arguments, got {len(initial) + 2}")
    return reduce(function, iterable, initial[0]) if initial else reduce(function, iterable)


def _copy_description(wrapper: Any, read: Callable[[], Any], write: Callable[[Any], None]) -> None:
    try:
        write(read())
    except AttributeError:
        return
    except NotImplementedError:
        if not hasattr(wrapper, "<attributes>"):
            raise
        # A function that holds this raises only if it is asked.
        write(NotImplemented)


def _update(wrapper: Any, wrapped: Any) -> None:
    if hasattr(wrapped, "<attributes>") and hasattr(wrapper, "<attributes>"):
        getattr(wrapper, "<attributes>").update(getattr(wrapped, "<attributes>"))
    wrapper.__wrapped__ = wrapped
    _copy_description(wrapper, lambda: wrapped.__name__, lambda x: setattr(wrapper, "__name__", x))
    _copy_description(wrapper, lambda: wrapped.__doc__, lambda x: setattr(wrapper, "__doc__", x))
    _copy_description(
        wrapper, lambda: wrapped.__qualname__, lambda x: setattr(wrapper, "__qualname__", x)
    )


def update_wrapper[F](wrapper: F, wrapped: Any) -> F:
    _update(wrapper, wrapped)
    return wrapper


class _Wraps:
    def __init__(self, wrapped: Any) -> None:
        self._wrapped = wrapped

    def __call__[F](self, wrapper: F) -> F:
        return update_wrapper(wrapper, self._wrapped)

    def __repr__(self) -> str:
        raise NotImplementedError("showing the result of `wraps` is not supported")


def wraps(wrapped: Any) -> _Wraps:
    return _Wraps(wrapped)


class partial[R]:
    func: Any
    args: tuple[Any, ...]
    keywords: dict[str, Any]

    def __init__(self, func: Callable[..., R], /, *args: Any, **keywords: Any) -> None:
        given: Any = func
        if type(given) is partial:
            args = (*given.args, *args)
            keywords = given.keywords | keywords
            given = given.func
        self.func = given
        self.args = args
        self.keywords = keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> R:
        return self.func(*self.args, *args, **(self.keywords | keywords))

    def __repr__(self) -> str:
        raise NotImplementedError("showing a `partial` is not supported")


class _Wrapper:
    """An object that stands for a function, as if `update_wrapper` had been applied to it."""

    def __init__(self, function: Any) -> None:
        self.__wrapped__ = function

    @property
    def __name__(self) -> str:
        return self.__wrapped__.__name__

    @property
    def __qualname__(self) -> str:
        return self.__wrapped__.__qualname__

    @property
    def __doc__(self) -> Any:
        return self.__wrapped__.__doc__

    def _is_bound_like_a_function_(self) -> None:
        """The checker passes the object only to what has this, if it stands for a method."""

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


class _Absent:
    pass


class _lru_cache_wrapper[R](_Wrapper):
    def __init__(self, function: Callable[..., R], maxsize: int | None, typed: bool) -> None:
        super().__init__(function)
        self._maxsize = maxsize
        self._typed = typed
        # The one that was used longest ago comes first.
        self._results: dict[Any, Any] = {}
        self._absent: Any = _Absent()
        self._hits = 0
        self._misses = 0

    def _recall(self, key: Any) -> Any:
        result = self._absent if self._maxsize == 0 else self._results.get(key, self._absent)
        if result is self._absent:
            self._misses += 1
            return result
        self._hits += 1
        if self._maxsize is not None:
            del self._results[key]
            self._results[key] = result
        return result

    def _keep(self, key: Any, result: Any) -> Any:
        maxsize = self._maxsize
        if maxsize is None:
            self._results[key] = result
        elif maxsize > 0 and key not in self._results:
            if len(self._results) == maxsize:
                del self._results[next(iter(self._results))]
            self._results[key] = result
        return result

    def _key(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        if not kwargs and not self._typed:
            is_bare = len(args) == 1 and (type(args[0]) is int or type(args[0]) is str)
            return args[0] if is_bare else args
        values = [*args, *kwargs.values()]
        classes = [type(value) for value in values if self._typed]
        return self._absent, args, tuple(kwargs.items()), tuple(classes)

    @overload
    def __call__(self, a: Any, /) -> R:
        is_bare = not self._typed and (type(a) is int or type(a) is str)
        key = a if is_bare else self._key((a,), {})
        result = self._recall(key)
        return self._keep(key, self.__wrapped__(a)) if result is self._absent else result

    @overload
    def __call__(self, a: Any, b: Any, /) -> R:
        key = self._key((a, b), {}) if self._typed else (a, b)
        result = self._recall(key)
        return self._keep(key, self.__wrapped__(a, b)) if result is self._absent else result

    def __call__(self, /, *args: Any, **kwargs: Any) -> R:
        key = self._key(args, kwargs)
        result = self._recall(key)
        if result is self._absent:
            return self._keep(key, self.__wrapped__(*args, **kwargs))
        return result

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._hits, self._misses, self._maxsize, len(self._results))

    def cache_clear(self) -> None:
        self._results.clear()
        self._hits = 0
        self._misses = 0

    def cache_parameters(self) -> dict[str, Any]:
        return {"maxsize": self._maxsize, "typed": self._typed}


class _CacheOptions:
    def __init__(self, maxsize: int | None, typed: bool) -> None:
        self._maxsize = maxsize
        self._typed = typed

    def __call__[R](self, user_function: Callable[..., R]) -> _lru_cache_wrapper[R]:
        return _lru_cache_wrapper(user_function, self._maxsize, self._typed)

    def __repr__(self) -> str:
        raise NotImplementedError("showing this decorator is not supported")


@overload
def lru_cache[R](function: Callable[..., R], /, typed: bool = False) -> _lru_cache_wrapper[R]:
    return _lru_cache_wrapper(function, 128, typed)


def lru_cache(maxsize: int | None = 128, typed: bool = False) -> _CacheOptions:
    return _CacheOptions(None if maxsize is None else max(maxsize, 0), typed)


def cache[R](user_function: Callable[..., R], /) -> _lru_cache_wrapper[R]:
    return _lru_cache_wrapper(user_function, None, False)


class KeyWrapper:
    def __init__(self, compare: Callable[[Any, Any], Any], obj: Any) -> None:
        self._compare = compare
        self.obj = obj

    def _order(self, other: "KeyWrapper") -> Any:
        return self._compare(self.obj, other.obj)

    def __lt__(self, other: "KeyWrapper") -> bool:
        return self._order(other) < 0

    def __le__(self, other: "KeyWrapper") -> bool:
        return self._order(other) <= 0

    def __gt__(self, other: "KeyWrapper") -> bool:
        return self._order(other) > 0

    def __ge__(self, other: "KeyWrapper") -> bool:
        return self._order(other) >= 0

    def __eq__(self, other: Any) -> bool:
        return self._order(other) == 0


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> Callable[[Any], KeyWrapper]:
    return lambda obj: KeyWrapper(mycmp, obj)


class _Registration:
    def __init__(self, registry: dict[Any, Any], cls: Any) -> None:
        self._registry = registry
        self._class = cls

    def __call__[F](self, func: F) -> F:
        self._registry[self._class] = func
        return func

    def __repr__(self) -> str:
        raise NotImplementedError("showing this decorator is not supported")


class _SingleDispatch(_Wrapper):
    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._registry: dict[Any, Any] = {object: function}

    def register(self, cls: Any, func: Any = None) -> Any:
        if isinstance(cls, type):
            registration = _Registration(self._registry, cls)
            return registration if func is None else registration(func)
        if func is not None or not hasattr(cls, "<classes>"):
            raise NotImplementedError(
                "`register` needs a class, or must decorate a `def` that is annotated with classes"
            )
        for annotated in getattr(cls, "<classes>"):
            self._registry[annotated] = cls
        return cls

    def dispatch(self, cls: Any) -> Any:
        if cls in self._registry:
            return self._registry[cls]
        bases = [base for base in self._registry if issubclass(cls, base)]
        for nearest in bases:
            if all(issubclass(nearest, base) for base in bases):
                return self._registry[nearest]
        raise NotImplementedError("`singledispatch` can't choose between unrelated bases")

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if not args:
            raise TypeError(f"{self.__name__} requires at least 1 positional argument")
        return self.dispatch(type(args[0]))(*args, **kwargs)

    def __repr__(self) -> str:
        raise NotImplementedError("showing a `singledispatch` function is not supported")


def singledispatch(func: Any) -> _SingleDispatch:
    return _SingleDispatch(func)
