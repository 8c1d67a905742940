"""The conditions that decimal arithmetic signals. A set of them is the bits of an int."""

from collections.abc import Iterable, Iterator

CLAMPED = 1
CONVERSION_SYNTAX = 2
DIVISION_BY_ZERO = 4
DIVISION_IMPOSSIBLE = 8
DIVISION_UNDEFINED = 16
INEXACT = 32
INVALID = 64
FLOAT_OPERATION = 128
OVERFLOW = 256
ROUNDED = 512
SUBNORMAL = 1024
UNDERFLOW = 2048

# All of these are signalled as InvalidOperation.
ANY_INVALID = CONVERSION_SYNTAX | DIVISION_IMPOSSIBLE | DIVISION_UNDEFINED | INVALID


class DecimalException(ArithmeticError):
    __module__ = "decimal"


class Clamped(DecimalException):
    __module__ = "decimal"


class InvalidOperation(DecimalException):
    __module__ = "decimal"


class ConversionSyntax(InvalidOperation):
    __module__ = "decimal"


class DivisionImpossible(InvalidOperation):
    __module__ = "decimal"


class DivisionUndefined(InvalidOperation, ZeroDivisionError):
    __module__ = "decimal"


class InvalidContext(InvalidOperation):
    __module__ = "decimal"


class DivisionByZero(DecimalException, ZeroDivisionError):
    __module__ = "decimal"


class FloatOperation(DecimalException, TypeError):
    __module__ = "decimal"


class Inexact(DecimalException):
    __module__ = "decimal"


class Rounded(DecimalException):
    __module__ = "decimal"


class Subnormal(DecimalException):
    __module__ = "decimal"


class Overflow(Inexact, Rounded):
    __module__ = "decimal"


class Underflow(Inexact, Rounded, Subnormal):
    __module__ = "decimal"


type Signal = type[DecimalException]


def _signals() -> dict[Signal, int]:
    """Of several that are trapped at once, the first is raised."""
    return {
        InvalidOperation: ANY_INVALID,
        FloatOperation: FLOAT_OPERATION,
        DivisionByZero: DIVISION_BY_ZERO,
        Overflow: OVERFLOW,
        Underflow: UNDERFLOW,
        Subnormal: SUBNORMAL,
        Inexact: INEXACT,
        Rounded: ROUNDED,
        Clamped: CLAMPED,
    }


def exception_for(bits: int) -> DecimalException:
    causes = _signals()
    raised = next(signal for signal, own in causes.items() if bits & own)
    causes[InvalidOperation] = INVALID
    causes[ConversionSyntax] = CONVERSION_SYNTAX
    causes[DivisionImpossible] = DIVISION_IMPOSSIBLE
    causes[DivisionUndefined] = DIVISION_UNDEFINED
    return raised([cause for cause, own in causes.items() if bits & own])


def bits_of(signal: Signal) -> int:
    bits = _signals().get(signal)
    if bits is None:
        raise KeyError(f"{signal.__name__} is not a signal")
    return bits


class SignalDict:
    """A context's flags, or its traps."""

    __module__ = "abc"

    def __init__(self, bits: int) -> None:
        self._bits = bits

    def _assign(self, signals: "Iterable[Signal] | dict[Signal, bool] | SignalDict") -> None:
        chosen = list(signals)
        if isinstance(signals, dict | SignalDict):
            if len(chosen) != len(self):
                raise KeyError("invalid signal dict")
            chosen = [signal for signal in chosen if signals[signal]]
        self._bits = sum({bits_of(signal) for signal in chosen})

    def _names(self) -> str:
        """In the order of their lowest bits."""
        firsts = [
            (own & self._bits & -(own & self._bits), signal.__name__)
            for signal, own in _signals().items()
        ]
        return ", ".join([name for bit, name in sorted(firsts) if bit])

    def __getitem__(self, signal: Signal) -> bool:
        return self._bits & bits_of(signal) != 0

    def __setitem__(self, signal: Signal, value: object) -> None:
        self._bits = self._bits | bits_of(signal) if value else self._bits & ~bits_of(signal)

    def __len__(self) -> int:
        return len(_signals())

    def __iter__(self) -> Iterator[Signal]:
        return iter(_signals())

    def copy(self) -> dict[Signal, bool]:
        return {signal: self[signal] for signal in self}

    def items(self) -> Iterable[tuple[Signal, bool]]:
        return iter(self.copy().items())

    def __eq__(self, other: object) -> bool:
        return self.copy() == (other.copy() if isinstance(other, SignalDict) else other)

    def __repr__(self) -> str:
        return "{" + ", ".join([f"{signal}:{self[signal]}" for signal in self]) + "}"
