"""Puts the nodes of a directed graph in an order where each comes after its predecessors."""

from collections.abc import Iterable, Iterator, Mapping


class CycleError(ValueError):
    pass


class TopologicalSorter[T]:
    def __init__(self, graph: Mapping[T, Iterable[T]] | None = None) -> None:
        self._successors: dict[T, list[T]] = {}
        # How many of each node's predecessors are not done.
        self._waits: dict[T, int] = {}
        self._is_prepared = False
        self._ready: list[T] = []
        # Whether each node that `get_ready` has given is done.
        self._given: dict[T, bool] = {}
        self._unfinished = 0
        if graph is not None:
            for node, predecessors in graph.items():
                self.add(node, *predecessors)

    def _register(self, node: T) -> None:
        if node not in self._waits:
            self._waits[node] = 0
            self._successors[node] = []

    def _check_prepared(self) -> None:
        if not self._is_prepared:
            raise ValueError("prepare() must be called first")

    def add(self, node: T, *predecessors: T) -> None:
        if self._is_prepared:
            raise ValueError("Nodes cannot be added after a call to prepare()")
        self._register(node)
        self._waits[node] += len(predecessors)
        for predecessor in predecessors:
            self._register(predecessor)
            self._successors[predecessor].append(node)

    def prepare(self) -> None:
        if self._is_prepared:
            raise ValueError("cannot prepare() more than once")
        self._is_prepared = True
        self._ready = [node for node, count in self._waits.items() if count == 0]
        cleared: set[T] = set()
        for node in self._successors:
            if node not in cleared:
                self._check_paths_from(node, cleared)

    def _check_paths_from(self, start: T, cleared: set[T]) -> None:
        """Raises for the first cycle, depth first. `cleared` has the nodes that lead to none."""
        # The nodes on the way here, each with the successors that are still to be tried.
        untried = {start: iter(self._successors[start])}
        path = [start]
        while path:
            for node in untried[path[-1]]:
                if node in untried:
                    raise CycleError("nodes are in a cycle", path[path.index(node) :] + [node])
                if node not in cleared:
                    untried[node] = iter(self._successors[node])
                    path.append(node)
                    break
            else:
                del untried[path[-1]]
                cleared.add(path.pop())

    def get_ready(self) -> tuple[T, ...]:
        self._check_prepared()
        nodes = tuple(self._ready)
        self._ready.clear()
        for node in nodes:
            self._given[node] = False
        self._unfinished += len(nodes)
        return nodes

    def is_active(self) -> bool:
        self._check_prepared()
        return self._unfinished > 0 or len(self._ready) > 0

    def __bool__(self) -> bool:
        return self.is_active()

    def done(self, *nodes: T) -> None:
        self._check_prepared()
        for node in nodes:
            if node not in self._waits:
                raise ValueError(f"node {node!r} was not added using add()")
            if node not in self._given:
                raise ValueError(f"node {node!r} was not passed out (still not ready)")
            if self._given[node]:
                raise ValueError(f"node {node!r} was already marked done")
            self._given[node] = True
            self._unfinished -= 1
            for successor in self._successors[node]:
                self._waits[successor] -= 1
                if self._waits[successor] == 0:
                    self._ready.append(successor)

    def static_order(self) -> Iterator[T]:
        self.prepare()
        while self.is_active():
            nodes = self.get_ready()
            yield from nodes
            self.done(*nodes)
