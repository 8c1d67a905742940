"""Declares a script's classes, and teaches the writer to use them."""

from __future__ import annotations

import known_faults
from functions import Signature, define, learn_call
from scope import OUTER, SHARED, Variable
from script_types import BOOL, DATA, FLOAT, INT, NONE, STR, Type, make, spell
from writer import Writer, indented

MIXED_ENUMS = ["IntEnum", "StrEnum", "IntFlag"]
Fields = list[tuple[str, Type]]


def _class(header: str, members: list[str]) -> str:
    return f"class {header}:\n" + indented("\n".join(members) or "pass")


def _holes(fields: Fields) -> str:
    return ", ".join(f"`~{spell(type_)}`" for _, type_ in fields)


def _fields(w: Writer, count: int) -> Fields:
    types = [w.any_type(DATA) if w.chance(0.4) else w.choose([INT, FLOAT]) for _ in range(count)]
    return [(w.fresh("f"), type_) for type_ in types]


def _learn_fields(w: Writer, owner: Type, fields: Fields, use: str) -> None:
    w.attributes[owner] = [Variable(name, type_, use) for name, type_ in fields]
    for name, type_ in fields:
        w.learn(spell(type_), f"`{owner}`.{name}")
        if use == SHARED and type_ in (INT, FLOAT):
            w.learn("do", f"`@{owner}`.{name} `?=;+=;-=` `~{type_}`")


def _method(w: Writer, owner: Type, name: str, signature: Signature, most: int = 2) -> str:
    scope, lines = signature.enter(w, owner)
    scope.repeats = 4
    body = w.body(scope, lines, most)
    return define(name, ["self", *signature.declared()], signature.result, body)


def _special_methods(w: Writer, owner: Type) -> list[list[tuple[str, Signature, str, str]]]:
    """A few groups of a method's name, its signature, and the head and text of a use."""
    it, own = f"`@{owner}`", f"{owner}"
    item = w.choose([INT, FLOAT, STR])

    def taking(result: Type, *types: Type) -> Signature:
        return Signature(tuple((w.fresh("p"), type_) for type_ in types), result)

    word, sign = w.choose(
        [("add", "+"), ("sub", "-"), ("mul", "*"), ("matmul", "@"), ("or", "|"), ("mod", "%")]
    )
    unary, prefix = w.choose([("neg", "-"), ("pos", "+"), ("invert", "~"), ("abs", "abs")])
    groups = [
        [
            (f"__{word}__", taking(owner, owner), f"{own} *3", f"({it} {sign} {it})"),
            (f"__i{word}__", taking(owner, owner), "do", f"`a:={own}` {sign}= {it}"),
        ],
        [("__rtruediv__", taking(FLOAT, INT), "float", f"(`int` / {it})")],
        [(f"__{unary}__", taking(item), f"{item}", f"({prefix}({it}))")],
        [("__call__", taking(item, INT), f"{item}", f"{it}(`~int`)")],
        [("__contains__", taking(BOOL, item), "bool", f"(`{item}` `?in;not in` {it})")],
        [("__bool__", taking(BOOL), "bool", f"(not {it})")],
        [
            ("__getitem__", taking(item, INT), f"{item}", f"{it}[`~int`]"),
            ("__setitem__", taking(NONE, INT, item), "do", f"{it}[`int`] `?=;+=` `atom {item}`"),
        ],
    ]
    return w.random.sample(groups, 2) if "operators" in w.families else []


def enumeration(w: Writer) -> str:
    name = w.fresh("Choice")
    base = w.choose(["Enum", "Enum", "Flag", *MIXED_ENUMS * ("mixed_enums" in w.families)])
    values = {"StrEnum": ["'a'", "auto()", "'12'"], "Enum": ["3", "auto()", "-1"]}
    members = zip("ABC", values.get(base, ["1", "2", "auto()"]), strict=True)
    it = f"`{name}`"
    w.learn(f"{name} leaf *4", f"{name}.`?A;B;C`")
    w.learn(name, f"{name}({it}.value)")
    w.learn(name, f"list({name})[`int` % 3]")
    w.learn(name, f"{name}[`?'A';'B';'C';'A';'B';'C';'D'`]")
    w.learn("str" if base == "StrEnum" else "int", f"{it}.value")
    w.learn("str", f"f'{{ {it}}}'")
    w.learn("bool", f"(`as {name}`({it}) `?is;is not;==` `as {name}`({it}))")
    w.learn(f"each[{name}]", f"list({name})" if known_faults.ENUM_IS_NO_ITERABLE else name)
    if "Flag" in base:
        w.learn(f"{name} *3", f"({it} `?|;&;^` {it})")
        w.learn("bool", f"({it} in {it})")
    else:
        w.learn("str", f"{it}.name")
    if base == "IntEnum":
        w.learn("int", f"({it} + `int`)")
    w.learn(
        "do +patterns",
        f"match `as {name}`({it}):\n    case {name}.A:\n        `block`\n"
        f"    case {name}.B | {name}.C if `bool`:\n        `block`\n    case _:\n        pass",
    )
    w.elements.append(make(name))
    return _class(f"{name}({base})", [f"{member} = {value}" for member, value in members])


def record(w: Writer) -> str:
    """A dataclass or a NamedTuple."""
    is_key, is_tuple = w.chance(0.3), w.chance(0.4)
    name = w.fresh("Key" if is_key else "Record")
    owner, count = make(name), w.random.randint(2, 3)
    fields = [(w.fresh("f"), w.element("S")) for _ in range(count)] if is_key else _fields(w, count)
    (first, first_type), (last, last_type) = fields[0], fields[-1]
    w.learn(f"{name} leaf *4", f"{name}({_holes(fields)})")
    w.learn(name, f"{name}({_holes(fields[:-1])}, {last}=`~{spell(last_type)}`)")
    _learn_fields(w, owner, fields, OUTER if is_key or is_tuple else SHARED)
    change = f"{first}=`~{spell(first_type)}`"
    if is_tuple:
        w.learn(name, f"`{name}`._replace({change})")
        w.learn(spell(last_type), f"`{name}`[-1]")
        targets = ", ".join(f"`+{n}:{spell(t)}`" for n, (_, t) in zip("abc", fields, strict=False))
        w.learn("do", f"{targets} = `{name}`")
    else:
        w.learn(name, f"replace(`{name}`, {change})")
    if "patterns" in w.families:
        binders = f"a:{spell(first_type)}; b:{spell(last_type)}"
        w.learn(
            "do",
            f"match `{name}`:\n    case {name}($a, {last}=$b) if `{binders} => bool`:\n"
            f"        `{binders} => block`",
        )
    members = [f"{field}: {type_}" for field, type_ in fields]
    for group in [] if is_tuple or is_key else _special_methods(w, owner):
        for method, signature, head, use in group:
            start = w.spent
            members.append(_method(w, owner, method, signature, 1))
            w.learn(f"{head} ^{max((w.spent - start) // 4, 2)}", use)
    method, signature, start = w.fresh("m"), Signature.random(w, 1), w.spent
    members.append(_method(w, owner, method, signature))
    call = f"`@{name}`.{method}({', '.join(signature.holes())})"
    learn_call(w, signature.result, call, (w.spent - start) // 4)
    w.elements.append(owner)
    if is_tuple:
        return _class(f"{name}(NamedTuple)", members)
    options = "(frozen=True, order=True)" if is_key else w.choose(["", "(slots=True)"])
    return f"@dataclass{options}\n" + _class(name, members)


class Hierarchy:
    """A base class, subclasses that override its methods, and perhaps a mixin and a protocol."""

    def __init__(self, w: Writer) -> None:
        self.w = w
        self.base = make(w.fresh("Base"))
        self.parents: dict[Type, Type] = {}
        for _ in range(w.random.randint(1, 3)):
            self.parents[make(w.fresh("Derived"))] = w.choose([self.base, *self.parents])
        self.fields = {self.base: [(w.fresh("f"), INT), *_fields(w, w.random.randint(1, 2))]}
        for child, parent in self.parents.items():
            self.fields[child] = self.fields[parent] + _fields(w, w.random.randint(0, 1))
        self.members: dict[Type, list[str]] = {owner: [] for owner in self.fields}
        self.methods: list[tuple[str, Signature, int]] = []

    def write(self) -> str:
        w = self.w
        for owner in self.fields:
            self._construction(owner)
        self._links()
        for _ in range(w.random.randint(2, 3)):
            name, signature = w.fresh("m"), Signature.random(w, 2)
            cost = self._virtual(name, signature)
            self.methods.append((name, signature, cost))
            call = f"`@{self.base}`.{name}({', '.join(signature.holes())})"
            learn_call(w, signature.result, call, cost)
            if cost < 30 and "closures" in w.families:
                types = [*(type_ for _, type_ in signature.parameters), signature.result]
                w.learn(f"{spell(make('Callable', *types))} *3", f"`@{self.base}`.{name}")
        for group in _special_methods(w, self.base):
            for name, signature, head, use in group:
                w.learn(f"{head} ^{self._virtual(name, signature)}", use)
        self._property()
        self._class_members()
        w.elements += [self.base, self.base]
        before, bases = [], {child: str(parent) for child, parent in self.parents.items()}
        if "mixins" in w.families:
            mixin, child = w.fresh("Mixin"), w.choose(list(self.parents))
            before.append(self._mixin(mixin, child))
            bases[child] = f"{mixin}, {bases[child]}"
        texts = [
            _class(f"{owner}({bases[owner]})" if owner in bases else str(owner), members)
            for owner, members in self.members.items()
        ]
        return "\n\n".join(before + texts + (self._protocol() if "protocols" in w.families else []))

    def _ancestors(self, owner: Type) -> list[Type]:
        return [owner, *self._ancestors(self.parents[owner])] if owner in self.parents else [owner]

    def _construction(self, owner: Type) -> None:
        w, fields = self.w, self.fields[owner]
        inherited = self.fields[self.parents[owner]] if owner in self.parents else []
        lines = [f"self.{name} = {name}" for name, _ in fields[len(inherited) :]]
        if inherited:
            lines.insert(0, f"super().__init__({', '.join(name for name, _ in inherited)})")
        else:
            lines.append(f"self.link: Optional[{owner}] = None")
        if fields != inherited:
            parameters = ["self", *(f"{name}: {type_}" for name, type_ in fields)]
            shown = " ".join(f"{{self.{name}!r}}" for name, _ in fields)
            text = f"return f'<{{type(self).__name__}} {shown} {{self.link is None}}>'"
            self.members[owner] += [
                define("__init__", parameters, None, "\n".join(lines)),
                define("__repr__", ["self"], STR, text),
            ]
        for ancestor in self._ancestors(owner):
            w.learn(f"fit[{ancestor}] leaf", f"{owner}({_holes(fields)})")
        _learn_fields(w, owner, fields, SHARED)
        if owner is not self.base:
            w.learn("bool", f"isinstance(`a!{self.base}`, {owner})")
            test = w.choose([f"isinstance($x, {owner})", f"type($x) is {owner}"])
            w.learn("do", f"$x = `{self.base}`\nif {test}:\n    `x:{owner} => block`")
            if "patterns" in w.families:
                pattern = f"{owner}({fields[0][0]}=$n) as $x"
                block = f"`x:{owner}; n:int => block`"
                w.learn("do", f"match `{self.base}`:\n    case {pattern}:\n        {block}")

    def _links(self) -> None:
        w, base, it = self.w, self.base, f"`@{self.base}`"
        w.learn("do *2", f"`{base}`.link = `Optional[{base}]`")
        w.learn(f"Optional[{base}] *3", f"{it}.link")
        w.learn("bool", f"({it} `?is;is not;==` {it})")
        w.learn(
            "do",
            f"$x: Optional[{base}] = `{base}`\nfor _ in range(3):\n    if $x is None:\n"
            f"        break\n    $y = $x\n    $x = $x.link\n    `y:{base} => loop`",
        )

    def _virtual(self, name: str, signature: Signature) -> int:
        """Writes a method and all of its overrides, and gives the cost of a call."""
        w, start = self.w, self.w.spent
        self.members[self.base].append(_method(w, self.base, name, signature))
        for child in self.parents:
            if w.chance(0.6):
                scope, lines = signature.enter(w, child)
                scope.repeats = 4
                if w.chance(0.5):
                    call = f"super().{name}({', '.join(signature.holes())})"
                    if signature.result is not NONE:
                        call = f"`+r:{spell(signature.result)}` = {call}"
                    lines.append(w.fill(call, scope, 1))
                parameters, body = ["self", *signature.declared()], w.body(scope, lines, 1)
                self.members[child].append(define(name, parameters, signature.result, body))
        return max((w.spent - start) // 6, 2)

    def _property(self) -> None:
        w, base, start = self.w, self.base, self.w.spent
        name, type_ = w.fresh("q"), w.choose([INT, FLOAT])
        getter = _method(w, base, name, Signature((), type_), 1)
        if w.chance(0.25):
            self.members[base].append(f"@cached_property\n{getter}")
        else:
            setter = _method(w, base, name, Signature(((w.fresh("p"), type_),), NONE), 1)
            self.members[base] += [f"@property\n{getter}", f"@{name}.setter\n{setter}"]
            w.learn(f"do ^{(w.spent - start) // 4 + 2}", f"`@{base}`.{name} `?=;+=` `~{type_}`")
        w.learn(f"{type_} *2 ^{(w.spent - start) // 4 + 2}", f"`@{base}`.{name}")

    def _class_members(self) -> None:
        w, base = self.w, self.base
        count, method, static = w.fresh("count"), w.fresh("m"), w.fresh("m")
        owners = ";".join(map(str, self.fields))
        signature, start = Signature.random(w, 2), w.spent
        body = w.body(*signature.enter(w), 1)
        self.members[base] += [
            f"{count}: ClassVar[int] = 0",
            "@classmethod\n"
            + define(method, ["cls"], STR, f"cls.{count} += 1\nreturn cls.__name__"),
            "@staticmethod\n" + define(static, signature.declared(), signature.result, body),
        ]
        call = f"`?{owners}`.{static}({', '.join(signature.holes())})"
        learn_call(w, signature.result, call, w.spent - start)
        w.learn("int", f"`?{owners}`.{count}")
        w.learn("int", f"`@{base}`.{count}")
        w.learn("str", f"`@{base}`.{method}()")
        w.learn("do", f"`?{owners}`.{count} = `~int`")
        alike = ", ".join(
            str(c) for c, fields in self.fields.items() if fields == self.fields[base]
        )
        w.learn(
            "do",
            f"$c: list[type[{base}]] = [{alike}]\n"
            f"`+=x:{base}`: {base} = $c[`int` % len($c)]({_holes(self.fields[base])})",
        )

    def _mixin(self, mixin: str, child: Type) -> str:
        """It comes before the base, whose first method it hides."""
        w = self.w
        name, signature, _ = self.methods[0]
        lines = ["self.uses += 1", "print(self.uses)"]
        passed = ", ".join(parameter for parameter, _ in signature.parameters)
        lines.append(f"return super().{name}({passed})  # type: ignore")
        w.learn("int", f"`{child}`.uses")
        parameters = ["self", *signature.declared()]
        method = define(name, parameters, signature.result, "\n".join(lines))
        return _class(mixin, ["uses: int = 0", method])

    def _protocol(self) -> list[str]:
        """A protocol that the base fits, and an unrelated class that does too."""
        w = self.w
        face, stranger = make(w.fresh("Face")), make(w.fresh("Record"))
        name, signature, cost = w.choose(self.methods)
        number = self.fields[self.base][0]
        fields = [*_fields(w, 1), number]
        w.learn(f"{stranger} leaf", f"{stranger}({_holes(fields)})")
        _learn_fields(w, stranger, fields, SHARED)
        start = w.spent
        method = _method(w, stranger, name, signature)
        w.learn(f"fit[{face}] leaf", f"`{stranger}`")
        w.learn(f"fit[{face}] leaf", f"`@{self.base}`")
        _learn_fields(w, face, [number], SHARED)
        call = f"`@{face}`.{name}({', '.join(signature.holes())})"
        learn_call(w, signature.result, call, cost + (w.spent - start) // 4)
        w.learn("bool", f"isinstance(`a!{face}`, `?{stranger};{self.base}`)")
        w.elements.append(face)
        stub = define(name, ["self", *signature.declared()], signature.result, "...")
        return [
            _class(f"{face}(Protocol)", [f"{number[0]}: int", stub]),
            "@dataclass\n" + _class(str(stranger), [*(f"{n}: {t}" for n, t in fields), method]),
        ]
