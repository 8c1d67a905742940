"""An interpreter for a small expression language, with variables and functions."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import Callable


class CalcError(Exception):
    def __init__(self, message: str, position: int = -1):
        super().__init__(message)
        self.position = position


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    OPERATOR = auto()
    END = auto()


@dataclass(frozen=True)
class Token:
    kind: Kind
    text: str
    position: int


def tokenize(source: str) -> list[Token]:
    tokens = []
    i = 0

    def take(accepts: Callable[[str], bool]) -> str:
        nonlocal i
        start = i
        while i < len(source) and accepts(source[i]):
            i += 1
        return source[start:i]

    while i < len(source):
        char, start = source[i], i
        if char.isspace():
            take(str.isspace)
        elif char.isdigit() or char == ".":
            tokens.append(Token(Kind.NUMBER, take(lambda c: c in "0123456789."), start))
        elif char.isalpha():
            tokens.append(Token(Kind.NAME, take(str.isalnum), start))
        elif char in "+-*/^(),=":
            tokens.append(Token(Kind.OPERATOR, char, start))
            i += 1
        else:
            raise CalcError(f"unexpected {char!r}", start)
    return [*tokens, Token(Kind.END, "", len(source))]


OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b,
    "^": math.pow,
}
PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 4}
FUNCTIONS: dict[str, Callable[[list[float]], float]] = {
    "min": min,
    "max": max,
    "mean": lambda values: sum(values) / len(values),
    "sqrt": lambda values: math.sqrt(values[0]),
}


class Node(ABC):
    @abstractmethod
    def evaluate(self, variables: dict[str, float]) -> float: ...


@dataclass
class Number(Node):
    value: float

    def evaluate(self, variables: dict[str, float]) -> float:
        return self.value


@dataclass
class Variable(Node):
    token: Token

    def evaluate(self, variables: dict[str, float]) -> float:
        try:
            return variables[self.token.text]
        except KeyError:
            raise CalcError(f"{self.token.text} is not set", self.token.position) from None


@dataclass
class Binary(Node):
    operator: str
    left: Node
    right: Node

    def evaluate(self, variables: dict[str, float]) -> float:
        left, right = (side.evaluate(variables) for side in (self.left, self.right))
        return OPERATORS[self.operator](left, right)


@dataclass
class Call(Node):
    name: str
    arguments: list[Node]

    def evaluate(self, variables: dict[str, float]) -> float:
        return FUNCTIONS[self.name]([argument.evaluate(variables) for argument in self.arguments])


class Parser:
    def __init__(self, tokens: list[Token]):
        self.tokens = tokens
        self.index = 0

    @property
    def current(self) -> Token:
        return self.tokens[self.index]

    def advance(self) -> Token:
        self.index += 1
        return self.tokens[self.index - 1]

    def accept(self, text: str) -> bool:
        if found := self.current.text == text:
            self.advance()
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise CalcError(f"expected {text or 'the end'}", self.current.position)

    def expression(self, minimum: int = 1) -> Node:
        left = self.atom()
        while (level := PRECEDENCE.get(self.current.text, 0)) >= minimum:
            operator = self.advance().text
            left = Binary(operator, left, self.expression(level + (operator != "^")))
        return left

    def atom(self) -> Node:
        token = self.advance()
        match token.kind, token.text:
            case Kind.NUMBER, text:
                return Number(float(text))
            case Kind.NAME, name if name in FUNCTIONS:
                self.expect("(")
                arguments = [self.expression()]
                while self.accept(","):
                    arguments.append(self.expression())
                self.expect(")")
                return Call(name, arguments)
            case Kind.NAME, _:
                return Variable(token)
            case _, "-":
                return Binary("-", Number(0), self.expression(3))
            case _, "(":
                inner = self.expression()
                self.expect(")")
                return inner
        raise CalcError("expected a value", token.position)


def run(line: str, variables: dict[str, float]) -> str:
    tokens = tokenize(line)
    target = "ans"
    if len(tokens) > 2 and tokens[1].text == "=":
        target, tokens = tokens[0].text, tokens[2:]
    parser = Parser(tokens)
    tree = parser.expression()
    parser.expect("")
    variables[target] = tree.evaluate(variables)
    return f"{target} = {variables[target]:g}"


def main():
    variables = {"pi": math.pi}
    for line in [
        "r = 2 + 1",
        "pi * r ^ 2",
        "-2 ^ 2 + max(1, r, mean(4, 6))",
        "r + q",
        "(1 + 2",
        "1 / 0",
    ]:
        print(f"> {line}")
        try:
            print(run(line, variables))
        except CalcError as error:
            print(" " * (error.position + 2) + "^", error)
        except (ArithmeticError, ValueError) as error:
            print(f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main()
