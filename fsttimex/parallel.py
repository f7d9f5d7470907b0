"""Streams work through several processes, keeping its order."""

from __future__ import annotations

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from fsttimex.errors import FsttimexError

if TYPE_CHECKING:
    from concurrent.futures import Future

Task = TypeVar("Task")
Result = TypeVar("Result")

# A batch is big enough to pay for its trip to a worker, and small enough to keep memory flat.
_BATCH_CHARACTERS = 100_000
_COST_OF_A_TASK = 200
_BATCHES_PER_JOB = 3

_work: Callable[[Any], Any]


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle


def _run_batch(batch: list[Any]) -> list[Any]:
    return list(map(_work, batch))


def _batches(tasks: Iterable[Task], size: Callable[[Task], int]) -> Iterator[list[Task]]:
    batch, total = [], 0
    for task in tasks:
        batch.append(task)
        total += size(task) + _COST_OF_A_TASK
        if total >= _BATCH_CHARACTERS:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def ordered_map(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int, size: Callable[[Task], int]
) -> Iterator[Result]:
    """As `map`, reading only a few batches ahead."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(work,))
    waiting: deque[Future[list[Result]]] = deque()
    try:
        for batch in _batches(tasks, size):
            waiting.append(pool.submit(_run_batch, batch))
            if len(waiting) >= jobs * _BATCHES_PER_JOB:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenProcessPool:
        raise FsttimexError("a worker process was killed; is memory short?") from None
    finally:
        pool.shutdown(cancel_futures=True)
