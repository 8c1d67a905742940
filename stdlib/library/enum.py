"""Enums whose members are objects. The checker makes the members, where their class stands."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any, Self

import _wick


class _Table:
    """The members of one enum."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.by_name: dict[str, Any] = {}
        # Those that a loop gives: no aliases, and of a flag's only the single bits.
        self.listed: list[Any] = []
        # Aliases are left out of these. Only a flag's values are sure to have a hash.
        self.distinct: list[Any] = []
        self.by_bits: dict[int, Any] = {}
        # Of a flag: an object of the class that no `__init__` has seen.
        self.blank: Any = None

    @staticmethod
    def proxy_of[M](by_name: dict[str, M]) -> MappingProxyType[str, M]:
        return MappingProxyType(by_name)

    def find(self, value: Any) -> Any:
        if isinstance(value, _Member) and value._table_ is self:
            return value
        if self.by_bits:
            return self.by_bits.get(int(value)) if isinstance(value, int) else None
        for member in self.distinct:
            if member._value_ is value or member._value_ == value:
                return member
        return None

    def has(self, value: Any) -> bool:
        if self.by_bits and not isinstance(value, _Member):
            raise NotImplementedError("`in` on a flag's class takes only its members")
        return self.find(value) is not None

    def named(self, name: str) -> Any:
        return self.by_name[name]

    def combine(self, value: Any) -> Any:
        return self.distinct[0]._with_(int(value)) if isinstance(value, int) else None

    def refuse(self, value: Any) -> Any:
        raise ValueError(f"{value!r} is not a valid {self.name}")


class _Member:
    _table_: _Table
    _name_: Any
    _value_: Any

    def _start_(self, table: _Table, name: str, value: Any) -> None:
        if callable(value) and not isinstance(value, type):
            raise NotImplementedError("a function as the value of an enum member is not supported")
        self._table_ = table
        self._name_ = name
        self._value_ = value

    def _join_(self) -> Any:
        """Enters it in its table, and gives the first member that has its value."""
        table = self._table_
        first = table.find(self._value_)
        if first is None:
            first = self
            table.distinct.append(self)
            self._enlist_()
        table.by_name[self._name_] = first
        return first

    def _enlist_(self) -> None:
        self._table_.listed.append(self)

    @property
    def name(self) -> Any:
        return self._name_

    @property
    def value(self) -> Any:
        return self._value_

    def __repr__(self) -> str:
        return f"<{self._table_.name}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{self._table_.name}.{self._name_}"

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


def unique[E](enumeration: E) -> E:
    aliases = [
        f"{name} -> {member.name}"
        for name, member in enumeration.__members__.items()
        if name != member.name
    ]
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration


class Flag(_Member):
    def _start_(self, table: _Table, name: str, value: Any) -> None:
        super()._start_(table, name, value)
        if table.blank is None:
            table.blank = _wick.shallow_copy(self)

    def _enlist_(self) -> None:
        if type(self._value_) is not int or self._value_ < 0:
            raise NotImplementedError("the value of a flag must be an int that is not negative")
        self._table_.by_bits[self.value] = self
        if self.value.bit_count() == 1:
            self._table_.listed.append(self)

    @property
    def value(self) -> int:
        return self._value_

    def _keeps_unknown_bits_(self) -> bool:
        return False

    def _bits_of_(self, members: list[Any]) -> int:
        bits = 0
        for member in members:
            bits |= member._value_
        return bits

    def _with_(self, bits: int) -> Any:
        """The member that has this value, which is made if it has no name of its own."""
        table = self._table_
        if bits in table.by_bits:
            return table.by_bits[bits]
        known = self._bits_of_(table.distinct)
        single = self._bits_of_(table.listed)
        if bits < 0 or bits & known & ~single:
            raise NotImplementedError(
                "a flag that is negative, or has a part of an alias, is not supported"
            )
        unknown = bits & ~known
        if unknown and not self._keeps_unknown_bits_():
            width = (bits | known).bit_length()
            raise ValueError(
                f"<flag {table.name!r}> invalid value {bits}\n"
                f"    given 0b0 {bits:0{width}b}\n  allowed 0b0 {known:0{width}b}"
            )
        names = [str(member._name_) for member in table.listed if member._value_ & bits]
        for alias in table.distinct if unknown else []:
            if alias._value_.bit_count() > 1 and alias._value_ & bits == alias._value_:
                names.append(alias._name_)
        made: Flag = _wick.shallow_copy(table.blank)
        made._value_ = bits
        made._name_ = "|".join(names + [str(unknown)] * bool(unknown)) if names else None
        table.by_bits[bits] = made
        return made

    def _operand_(self, other: Any) -> int | None:
        return other.value if isinstance(other, Flag) and other._table_ is self._table_ else None

    def __or__(self, other: Any) -> Self:
        bits = self._operand_(other)
        return NotImplemented if bits is None else self._with_(self.value | bits)

    def __and__(self, other: Any) -> Self:
        bits = self._operand_(other)
        return NotImplemented if bits is None else self._with_(self.value & bits)

    def __xor__(self, other: Any) -> Self:
        bits = self._operand_(other)
        return NotImplemented if bits is None else self._with_(self.value ^ bits)

    def __ror__(self, other: Any) -> Self:
        return self.__or__(other)

    def __rand__(self, other: Any) -> Self:
        return self.__and__(other)

    def __rxor__(self, other: Any) -> Self:
        return self.__xor__(other)

    def __invert__(self) -> Self:
        if not self._keeps_unknown_bits_():
            return self._with_(self._bits_of_(self._table_.listed) & ~self.value)
        width = self._bits_of_(self._table_.distinct).bit_length()
        if self.value >> width:
            raise NotImplementedError("inverting a flag that has unknown bits is not supported")
        return self._with_((1 << width) - 1 - self.value)

    def __contains__(self, other: Any) -> bool:
        if not isinstance(other, Flag) or other._table_ is not self._table_:
            raise TypeError(
                f"unsupported operand type(s) for 'in': {type(other).__name__!r}"
                f" and {self._table_.name!r}"
            )
        return other.value & self.value == other.value

    def __iter__(self) -> Iterator[Self]:
        for member in self._table_.listed:
            if member._value_ & self.value:
                yield member

    def __len__(self) -> int:
        return self.value.bit_count()

    def __bool__(self) -> bool:
        return self.value != 0

    def __repr__(self) -> str:
        name = "" if self._name_ is None else f".{self._name_}"
        return f"<{self._table_.name}{name}: {self.value}>"

    def __str__(self) -> str:
        return self._table_.name + (f"({self.value})" if self._name_ is None else f".{self._name_}")


def _plain(operand: Any) -> Any:
    return operand.value if isinstance(operand, IntFlag) else operand


class IntFlag(Flag):
    def _keeps_unknown_bits_(self) -> bool:
        return True

    def _operand_(self, other: Any) -> int | None:
        if isinstance(other, IntFlag) and other._table_ is not self._table_:
            raise NotImplementedError("combining flags of two classes is not supported")
        return int(other) if isinstance(other, IntFlag | int) else None

    def __int__(self) -> int:
        return self.value

    def __index__(self) -> int:
        return self.value

    def __float__(self) -> float:
        return float(self.value)

    def __hash__(self) -> int:
        return hash(self.value)

    def __str__(self) -> str:
        return str(self.value)

    def __format__(self, format_spec: str) -> str:
        return format(self.value, format_spec) if format_spec else str(self)

    def __eq__(self, other: Any) -> bool:
        return self.value == _plain(other)

    def __lt__(self, other: Any) -> bool:
        return self.value < _plain(other)

    def __le__(self, other: Any) -> bool:
        return self.value <= _plain(other)

    def __gt__(self, other: Any) -> bool:
        return self.value > _plain(other)

    def __ge__(self, other: Any) -> bool:
        return self.value >= _plain(other)

    def __add__(self, other: Any) -> Any:
        return self.value + _plain(other)

    def __radd__(self, other: Any) -> Any:
        return other + self.value

    def __sub__(self, other: Any) -> Any:
        return self.value - _plain(other)

    def __rsub__(self, other: Any) -> Any:
        return other - self.value

    def __mul__(self, other: Any) -> Any:
        return self.value * _plain(other)

    def __rmul__(self, other: Any) -> Any:
        return other * self.value

    def __truediv__(self, other: Any) -> Any:
        return self.value / _plain(other)

    def __rtruediv__(self, other: Any) -> Any:
        return other / self.value

    def __floordiv__(self, other: Any) -> Any:
        return self.value // _plain(other)

    def __rfloordiv__(self, other: Any) -> Any:
        return other // self.value

    def __mod__(self, other: Any) -> Any:
        return self.value % _plain(other)

    def __rmod__(self, other: Any) -> Any:
        return other % self.value

    def __pow__(self, other: Any) -> Any:
        return self.value ** _plain(other)

    def __rpow__(self, other: Any) -> Any:
        return other**self.value

    def __lshift__(self, other: Any) -> Any:
        return self.value << _plain(other)

    def __rshift__(self, other: Any) -> Any:
        return self.value >> _plain(other)

    def __rlshift__(self, other: Any) -> Any:
        return other << self.value

    def __rrshift__(self, other: Any) -> Any:
        return other >> self.value

    def __neg__(self) -> int:
        return -self.value

    def __pos__(self) -> int:
        return self.value

    def __abs__(self) -> int:
        return abs(self.value)
