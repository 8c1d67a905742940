"""Allocation and overridden methods: builds and evaluates n expression trees."""


class Node:
    def value(self, x: int) -> int:
        return x


class Sum(Node):
    def __init__(self, left: Node, right: Node):
        self.left = left
        self.right = right

    def value(self, x: int) -> int:
        return self.left.value(x) + self.right.value(x + 1)


class Product(Node):
    def __init__(self, left: Node, right: Node):
        self.left = left
        self.right = right

    def value(self, x: int) -> int:
        return self.left.value(x) * self.right.value(x) % 1009


def build(depth: int) -> Node:
    if depth == 0:
        return Node()
    if depth % 2 == 0:
        return Sum(build(depth - 1), build(depth - 1))
    return Product(build(depth - 1), build(depth - 1))


def main(n: int) -> int:
    checksum = 0
    for x in range(n):
        checksum += build(12).value(x)
    return checksum
