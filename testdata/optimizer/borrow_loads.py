class Node:
    def __init__(self, value: int, next: Optional["Node"]):
        self.value = value
        self.next = next


# Nothing can free the row before its last use, so it is not counted.
def corner(rows: list[list[int]]) -> int:
    return rows[0][0]


# The store can, so this one is.
def unlink(node: Node) -> int:
    second = node.next
    node.next = None
    return 0 if second is None else second.value


print(corner([[4]]), unlink(Node(1, Node(2, None))))
