import warnings


class Slow(UserWarning):
    pass


def old() -> int:
    warnings.warn("old is going", DeprecationWarning, stacklevel=2)
    return 1


def recorded() -> None:
    with warnings.catch_warnings(record=True) as log:
        for _ in range(2):
            warnings.warn("once for this line")
        warnings.warn("quiet", ImportWarning)
        warnings.simplefilter("always")
        old()
        old()
        with warnings.catch_warnings(action="ignore", category=Slow):
            warnings.warn("hidden", Slow)
            warnings.warn("seen")
        warnings.warn(Slow("an object"))
    for entry in log:
        print(entry.category.__name__, repr(entry.message), issubclass(entry.category, UserWarning))


def raised() -> None:
    with warnings.catch_warnings() as nothing:
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", "SPARE.*me", UserWarning)
        for text in ("spare me", "do spare me"):
            try:
                warnings.warn(text, Slow)
                print("passed", nothing)
            except Slow as error:
                print(repr(error))


recorded()
raised()
warnings.filterwarnings("ignore", category=DeprecationWarning)
print(old())
