"""Queues. A script has one thread, so a call that would wait for another raises."""

import heapq
from collections import deque
from typing import Any, NoReturn


class Empty(Exception):
    __module__ = "_queue"


class Full(Exception):
    pass


def _give_up(error: Exception, block: bool, timeout: float | None) -> NoReturn:
    if block and timeout is None:
        raise NotImplementedError("this would wait forever, as there is no other thread")
    if block and timeout is not None and timeout < 0:
        raise ValueError("'timeout' must be a non-negative number")
    raise error


class Queue[T]:
    # A deque, or a list in the subclasses.
    queue: Any

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
        self.unfinished_tasks = 0
        self._init(maxsize)

    def _init(self, maxsize: int) -> None:
        self.queue = deque()

    def _qsize(self) -> int:
        return len(self.queue)

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        return self._qsize()

    def empty(self) -> bool:
        return self._qsize() == 0

    def full(self) -> bool:
        return 0 < self.maxsize <= self._qsize()

    def put(self, item: T, block: bool = True, timeout: float | None = None) -> None:
        if 0 < self.maxsize <= self._qsize():
            _give_up(Full(), block, timeout)
        self._put(item)
        self.unfinished_tasks += 1

    def put_nowait(self, item: T) -> None:
        self.put(item, False)

    def get(self, block: bool = True, timeout: float | None = None) -> T:
        if self._qsize() == 0:
            _give_up(Empty(), block, timeout)
        return self._get()

    def get_nowait(self) -> T:
        return self.get(False)

    def task_done(self) -> None:
        if self.unfinished_tasks == 0:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        if self.unfinished_tasks:
            _give_up(Empty(), True, None)


class LifoQueue[T](Queue[T]):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue[T](Queue[T]):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: Any) -> None:
        heap: list[Any] = self.queue
        heapq.heappush(heap, item)

    def _get(self) -> Any:
        heap: list[Any] = self.queue
        return heapq.heappop(heap)


class SimpleQueue[T]:
    __module__ = "_queue"

    def __init__(self) -> None:
        self._items: Any = deque()

    def qsize(self) -> int:
        return len(self._items)

    def empty(self) -> bool:
        return len(self._items) == 0

    def put(self, item: T, block: bool = True, timeout: float | None = None) -> None:
        self._items.append(item)

    def put_nowait(self, item: T) -> None:
        self._items.append(item)

    def get(self, block: bool = True, timeout: float | None = None) -> T:
        if len(self._items) == 0:
            _give_up(Empty(), block, timeout)
        return self._items.popleft()

    def get_nowait(self) -> T:
        return self.get(False)
