"""A little language of formulas: a tokenizer, a recursive-descent parser and an evaluator."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

MODULUS = 1_000_003
VARIABLES = ["width", "height", "depth", "count", "x1", "x2"]
PRECEDENCE = [("<", ">", "=="), ("+", "-"), ("*", "/", "%")]


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % limit


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    SYMBOL = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str


def tokenize(source: str) -> list[Token]:
    tokens = []
    i = 0
    while i < len(source):
        start, char = i, source[i]
        i += 1
        if char.isspace():
            continue
        if char.isdigit():
            while i < len(source) and source[i].isdigit():
                i += 1
            kind = Kind.NUMBER
        elif char.isalpha():
            while i < len(source) and source[i].isalnum():
                i += 1
            kind = Kind.NAME
        else:
            if source.startswith("==", start):
                i += 1
            kind = Kind.SYMBOL
        tokens.append(Token(kind, source[start:i]))
    tokens.append(Token(Kind.END, ""))
    return tokens


class Node:
    pass


@dataclass
class Number(Node):
    value: int


@dataclass
class Variable(Node):
    name: str


@dataclass
class Negation(Node):
    operand: Node


@dataclass
class Binary(Node):
    operator: str
    left: Node
    right: Node


@dataclass
class Call(Node):
    function: str
    arguments: list[Node]


class Parser:
    def __init__(self, source: str) -> None:
        self.tokens = tokenize(source)
        self.position = 0

    def peek(self) -> Token:
        return self.tokens[self.position]

    def advance(self) -> Token:
        self.position += 1
        return self.tokens[self.position - 1]

    def accept(self, text: str) -> bool:
        if self.peek().text != text:
            return False
        self.advance()
        return True

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise ValueError(f"expected {text!r}, found {self.peek().text!r}")

    def expression(self, level: int = 0) -> Node:
        if level == len(PRECEDENCE):
            return self.operand()
        node = self.expression(level + 1)
        while self.peek().text in PRECEDENCE[level]:
            node = Binary(self.advance().text, node, self.expression(level + 1))
        return node

    def operand(self) -> Node:
        if self.accept("-"):
            return Negation(self.operand())
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner
        token = self.advance()
        if token.kind is Kind.NUMBER:
            return Number(int(token.text))
        if token.kind is not Kind.NAME:
            raise ValueError(f"unexpected {token.text!r}")
        if not self.accept("("):
            return Variable(token.text)
        arguments = [self.expression()]
        while self.accept(","):
            arguments.append(self.expression())
        self.expect(")")
        return Call(token.text, arguments)


def apply(operator: str, left: int, right: int) -> int:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return left * right % MODULUS
    if operator == "/":
        return left // right
    if operator == "%":
        return left % right
    if operator == "==":
        return int(left == right)
    return int(left < right if operator == "<" else left > right)


def evaluate(node: Node, scope: dict[str, int]) -> int:
    if isinstance(node, Number):
        return node.value
    if isinstance(node, Variable):
        return scope[node.name]
    if isinstance(node, Binary):
        return apply(node.operator, evaluate(node.left, scope), evaluate(node.right, scope))
    if isinstance(node, Negation):
        return -evaluate(node.operand, scope)
    if isinstance(node, Call):
        values = [evaluate(argument, scope) for argument in node.arguments]
        return max(values) if node.function == "max" else min(values)
    raise TypeError("unknown kind of node")


def random_formula(rng: Random, depth: int) -> str:
    if depth == 0:
        return VARIABLES[rng.below(len(VARIABLES))] if rng.below(2) else str(1 + rng.below(999))
    left, right = random_formula(rng, depth - 1), random_formula(rng, rng.below(depth))
    shape = rng.below(10)
    if shape == 0:
        return f"{'max' if rng.below(2) else 'min'}({left}, {right})"
    if shape == 1:
        return f"-({left}) + {right}"
    operators = ["+", "+", "-", "-", "*", "*", "*", "/", "%", "<", ">", "=="]
    formula = f"{left} {operators[rng.below(len(operators))]} {right}"
    return f"({formula})" if shape < 6 else formula


def main(size: int) -> int:
    rng = Random(99)
    scope = {name: 3 + 7 * i for i, name in enumerate(VARIABLES)}
    checksum = 0
    for _ in range(size):
        tree = Parser(random_formula(rng, 6)).expression()
        for name in VARIABLES * 2:
            try:
                value = evaluate(tree, scope)
            except ZeroDivisionError:
                value = -1
            scope[name] = 1 + (scope[name] + value) % 1000
            checksum = (checksum * 31 + value) % MODULUS
    return checksum
