"""A key-value store: an AVL tree behind a cache that evicts its least recently used entry."""

from typing import Optional

MODULUS = 1_000_000_007


class Random:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % limit


class Node:
    def __init__(self, key: int, value: int) -> None:
        self.key = key
        self.value = value
        self.height = 1
        self.left: Optional[Node] = None
        self.right: Optional[Node] = None

    def update_height(self) -> None:
        self.height = 1 + max(height(self.left), height(self.right))

    @property
    def tilt(self) -> int:
        return height(self.left) - height(self.right)


def height(node: Optional[Node]) -> int:
    return node.height if node else 0


def rotate_left(node: Node) -> Node:
    top = node.right
    assert top is not None
    node.right, top.left = top.left, node
    node.update_height()
    top.update_height()
    return top


def rotate_right(node: Node) -> Node:
    top = node.left
    assert top is not None
    node.left, top.right = top.right, node
    node.update_height()
    top.update_height()
    return top


def rebalance(node: Node) -> Node:
    node.update_height()
    tilt = node.tilt
    if tilt > 1:
        if node.left is not None and node.left.tilt < 0:
            node.left = rotate_left(node.left)
        return rotate_right(node)
    if tilt < -1:
        if node.right is not None and node.right.tilt > 0:
            node.right = rotate_right(node.right)
        return rotate_left(node)
    return node


def insert(node: Optional[Node], key: int, value: int) -> Node:
    if node is None:
        return Node(key, value)
    if key < node.key:
        node.left = insert(node.left, key, value)
    elif key > node.key:
        node.right = insert(node.right, key, value)
    else:
        node.value = value
    return rebalance(node)


def remove(node: Optional[Node], key: int) -> Optional[Node]:
    if node is None:
        return None
    if key < node.key:
        node.left = remove(node.left, key)
    elif key > node.key:
        node.right = remove(node.right, key)
    elif node.left is None or node.right is None:
        return node.left or node.right
    else:
        successor = node.right
        while successor.left is not None:
            successor = successor.left
        node.key, node.value = successor.key, successor.value
        node.right = remove(node.right, successor.key)
    return rebalance(node)


def find(node: Optional[Node], key: int) -> Optional[int]:
    while node is not None:
        if key == node.key:
            return node.value
        node = node.left if key < node.key else node.right
    return None


def total_between(node: Optional[Node], low: int, high: int) -> int:
    if node is None:
        return 0
    if node.key < low:
        return total_between(node.right, low, high)
    if node.key > high:
        return total_between(node.left, low, high)
    return total_between(node.left, low, high) + node.value + total_between(node.right, low, high)


class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key = key
        self.value = value
        self.newer: Optional[Entry] = None
        self.older: Optional[Entry] = None


class Cache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.newest: Optional[Entry] = None
        self.oldest: Optional[Entry] = None
        self.hits = 0

    def _unlink(self, entry: Entry) -> None:
        if entry.newer is None:
            self.newest = entry.older
        else:
            entry.newer.older = entry.older
        if entry.older is None:
            self.oldest = entry.newer
        else:
            entry.older.newer = entry.newer

    def _link(self, entry: Entry) -> None:
        entry.newer, entry.older = None, self.newest
        if self.newest is None:
            self.oldest = entry
        else:
            self.newest.newer = entry
        self.newest = entry

    def get(self, key: int) -> Optional[int]:
        entry = self.entries.get(key)
        if entry is None:
            return None
        self.hits += 1
        self._unlink(entry)
        self._link(entry)
        return entry.value

    def add(self, key: int, value: int) -> None:
        if len(self.entries) >= self.capacity and self.oldest is not None:
            self.discard(self.oldest.key)
        entry = self.entries[key] = Entry(key, value)
        self._link(entry)

    def discard(self, key: int) -> None:
        if key in self.entries:
            self._unlink(self.entries.pop(key))


def main(size: int) -> int:
    rng = Random(12)
    root: Optional[Node] = None
    cache = Cache(500)
    checksum = 0
    for step in range(size):
        key = rng.below(1 + rng.below(8000))
        action = rng.below(100)
        if action < 25:
            root = insert(root, key, step)
            cache.discard(key)
        elif action < 35:
            root = remove(root, key)
            cache.discard(key)
        elif action < 40:
            checksum = (checksum + total_between(root, key, key + 40)) % MODULUS
        else:
            value = cache.get(key)
            if value is None:
                value = find(root, key)
                if value is not None:
                    cache.add(key, value)
            checksum = (checksum * 31 + (value or 0)) % MODULUS
    return checksum + cache.hits + height(root)
