"""Declares a script's functions, and teaches the writer to call them."""

from __future__ import annotations

from dataclasses import dataclass

from scope import FIXED, LOCAL, SHARED, Scope, Variable
from script_types import ANY, DATA, FLOAT, INT, NONE, STR, Type, make, spell
from writer import Writer, indented

ITEM = make("Item")


@dataclass(frozen=True)
class Signature:
    parameters: tuple[tuple[str, Type], ...]
    result: Type

    @staticmethod
    def random(w: Writer, most: int = 3) -> Signature:
        types = [w.any_type() for _ in range(w.random.randint(0, most))]
        result = NONE if w.chance(0.15) else w.any_type(DATA) if w.chance(0.3) else w.element()
        return Signature(tuple((w.fresh("p"), type_) for type_ in types), result)

    def declared(self) -> list[str]:
        return [f"{name}: {type_}" for name, type_ in self.parameters]

    def holes(self) -> list[str]:
        return [f"`~{spell(type_)}`" for _, type_ in self.parameters]

    def enter(self, w: Writer, receiver: Type | None = None) -> tuple[Scope, list[str]]:
        scope, lines = w.function_scope(self.result)
        scope.depth = 1
        if receiver:
            w.declare(scope, "self", receiver, FIXED)
        for name, type_ in self.parameters:
            w.declare(scope, name, type_, LOCAL)
        return scope, lines


def define(name: str, parameters: list[str], result: object, body: str) -> str:
    return f"def {name}({', '.join(parameters)}) -> {result}:\n{indented(body)}"


def learn_call(w: Writer, result: Type, call: str, cost: int) -> None:
    flags = f"^{max(cost, 2)}"
    if result is not NONE:
        w.learn(f"{spell(result)} *3 {flags}", call)
    w.learn(f"do {flags}", f"print({call})" if DATA in result.traits and w.chance(0.7) else call)


def plain(w: Writer, name: str) -> str:
    signature, start = Signature.random(w), w.spent
    declared, holes = signature.declared(), signature.holes()
    names = [parameter for parameter, _ in signature.parameters]
    calls = [holes]
    scope, lines = signature.enter(w)
    decorator = ""
    style = w.choose(["", "", "default", "keywords", "gather", "comment", "any", "decorated"])
    if style == "default":
        extra, type_ = w.fresh("p"), w.choose([INT, FLOAT, STR])
        default = w.exact(type_, Scope({}, frozenset()), 0)
        declared.append(f"{extra}: {type_} = {default}")
        w.declare(scope, extra, type_, LOCAL)
        calls += [[*holes, f"`~{type_}`"], [*holes, f"{extra}=`~{type_}`"]]
    elif style == "keywords" and len(names) > 1:
        declared[1:1] = ["/", "*"]
        keywords = [f"{n}={hole}" for n, hole in zip(names[1:], holes[1:], strict=True)]
        calls = [[holes[0], *reversed(keywords)]]
    elif style == "gather" and "unpacking" in w.families:
        rest, options, type_ = w.fresh("p"), w.fresh("p"), w.element()
        declared += [f"*{rest}: {type_}", f"**{options}: int"]
        w.declare(scope, rest, make("Many", type_), FIXED)
        w.declare(scope, options, make("dict", STR, INT), FIXED)
        one, many = f"`~{spell(type_)}`", f"*`list[{spell(type_)}]`[:3]"
        calls = [[*holes, one, one, "a=`~int`"], [*holes, many, "**`dict[str, int]`"]]
    elif style == "any" and "dynamic" in w.families:
        # Annotations change no value, so the same body must work on `Any`.
        declared = [f"{n}: {ANY if t in (INT, FLOAT, STR) else t}" for n, t in signature.parameters]
    elif style == "decorated" and "decorators" in w.families:
        decorator = w.choose(["@traced\n", "@registered\n", "@traced\n@registered\n"])
        if w.chance(0.3):
            decorator += "@repeated(2)\n"
    body = w.body(scope, lines, 3)
    for arguments in calls:
        learn_call(w, signature.result, f"{name}({', '.join(arguments)})", w.spent - start)
    if declared == signature.declared() and not decorator and w.spent - start < 30:
        types = [*(type_ for _, type_ in signature.parameters), signature.result]
        w.learn(f"{spell(make('Callable', *types))} *3", name)
    if style == "comment":
        comment = f"# type: ({', '.join(str(t) for _, t in signature.parameters)}) -> "
        return f"def {name}({', '.join(names)}):\n    {comment}{signature.result}\n{indented(body)}"
    return decorator + define(name, declared, signature.result, body)


def recursive(w: Writer, name: str) -> str:
    type_, start = w.element(), w.spent
    carried, level, inner = w.fresh("p"), w.fresh("level"), w.fresh("v")
    scope, lines = Signature(((carried, type_),), type_).enter(w)
    w.declare(scope, level, INT, FIXED)
    scope.repeats = 8
    lines.append(w.fill(f"if {level} <= 0:\n    return `~{spell(type_)}`", scope, 1))
    call = f"{name}({level} - `?1;1;2`, `~{spell(type_)}`)"
    lines.append(w.fill(f"{inner}: {type_} = {call}", scope, 1))
    for _ in range(3):
        w.declare(scope, inner, type_, LOCAL)
    if w.chance(0.5):
        lines.append(w.fill(f"if `bool`:\n    return {call}", scope, 1))
    body = w.body(scope, lines)
    learn_call(w, type_, f"{name}(`int` % 4, `~{spell(type_)}`)", w.spent - start)
    return define(name, [f"{level}: int", f"{carried}: {type_}"], type_, body)


def generic(w: Writer, name: str) -> str:
    """Its body knows nothing of `Item`, and each call says what that is."""
    shapes = [ITEM, make("list", ITEM), make("tuple", ITEM, INT), make("dict", STR, ITEM)]
    types = [ITEM, w.choose(shapes), w.choose([INT, FLOAT, make("Callable", ITEM, ITEM)])]
    if "closures" not in w.families:
        types.pop()
    signature = Signature(tuple((w.fresh("p"), t) for t in types), w.choose(shapes))
    start = w.spent
    body = w.body(*signature.enter(w), 3)
    holes = ", ".join(f"`{spell(type_)}`" for type_ in types).replace("Item", "T")
    head = spell(signature.result).replace("Item", "T")
    w.learn(f"{head} ^{max(w.spent - start, 2)}", f"{name}({holes})")
    brackets = w.choose(["[Item]", ""])
    return define(name + brackets, signature.declared(), signature.result, body)


def generator(w: Writer, name: str) -> str:
    item, start = w.element(), w.spent
    is_coroutine = w.chance(0.4)
    signature = Signature(Signature.random(w, 2).parameters, INT if is_coroutine else NONE)
    # What it was passed could be the generator itself, by the time that it runs.
    if any(DATA not in type_.traits for _, type_ in signature.parameters):
        signature = Signature((), signature.result)
    scope, lines = signature.enter(w)
    scope.yields = item
    scope.abilities = scope.abilities - {"return"} | {"yield"}
    lines.append(w.local(scope, w.element()))
    for _ in range(w.random.randint(1, 2)):
        lines.append(w.statement(scope, make("sending" if is_coroutine else "yielding")))
    body = w.body(scope, lines)
    result = make("Generator", item, make("Optional", INT), INT)
    if not is_coroutine:
        result = make("Iterator", item)
    call, cost = f"{name}({', '.join(signature.holes())})", max(w.spent - start, 2)
    w.learn(f"{spell(result)} *6 ^{cost}", call)
    w.learn(f"each[{spell(item)}] *4 ^{cost}", call)
    w.learn(f"do ^{cost + 40} ?nest", f"for $x in {call}:\n    `x:{spell(item)} => loop`")
    if is_coroutine:
        w.learn(f"do *2 ^{cost}", f"`+g:{spell(result)}` = {call}\nprint(next($g, None))")
    return define(name, signature.declared(), result, body)


def global_variable(w: Writer, name: str) -> str:
    type_ = w.any_type(DATA)
    value = w.exact(type_, Scope({}, frozenset()), 0)
    w.globals.append(Variable(name, type_, SHARED))
    return f"{name}: {type_} = {value}"
