"""An ordered, lazy map over several cores, on the executors of `concurrent.futures`."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import chain, islice
from types import ModuleType
from typing import TypeVar

from host_tools.solver import native

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 8  # tasks queued for each core, so that one slow task does not leave the others idle
_MOST_ON_WINDOWS = 61  # a pool of more processes raises there


def cores() -> int:
    """The cores that this process may use."""
    if sys.platform == "win32":
        return min(os.cpu_count() or 1, _MOST_ON_WINDOWS)
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_count(jobs: int | None) -> int:
    if jobs is not None and jobs < 1:
        raise ValueError("jobs must be 1 or more")
    return min(jobs or cores(), cores())


def ordered_map(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    jobs: int | None,
    *,
    apart_after: float | None = None,
) -> Generator[Result, None, None]:
    """Like `map`. Only a few tasks are taken ahead, so memory is flat and closing it is prompt.

    The kernel runs without the GIL, so threads serve. Work that is mostly Python goes to processes
    instead, once it has run here for `apart_after` seconds: about what starting them costs.
    """
    workers, tasks = worker_count(jobs), iter(tasks)
    if workers == 1 or (apart_after is not None and multiprocessing.current_process().daemon):
        yield from map(work, tasks)  # a daemon may start no process
        return
    image = native.kernel().image  # a first run compiles here, where Ctrl-C stops it
    if apart_after is None:
        yield from _shared_out(ThreadPoolExecutor(workers), workers, work, tasks)
        return
    yield from map(work, islice(tasks, 1))  # which may have more to compile
    deadline = time.monotonic() + apart_after
    for task in tasks:
        if time.monotonic() >= deadline:
            context = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(workers, context, _start_worker, (image,))
            yield from _shared_out(pool, workers, work, chain([task], tasks))
            return
        yield work(task)


def _shared_out(
    pool: Executor, workers: int, work: Callable[[Task], Result], tasks: Iterator[Task]
) -> Iterator[Result]:
    """If a worker is killed, as for want of memory, the rest is done here."""
    waiting = deque(islice(tasks, _AHEAD * workers))
    is_apart = isinstance(pool, ProcessPoolExecutor)
    try:
        with suppress(BrokenExecutor):
            with _starting_processes() if is_apart else nullcontext():
                futures = deque(pool.submit(work, task) for task in waiting)
            while futures:
                yield futures.popleft().result()
                waiting.popleft()
                for task in islice(tasks, 1):
                    waiting.append(task)
                    futures.append(pool.submit(work, task))
    finally:
        pool.shutdown(wait=is_apart, cancel_futures=True)
    yield from map(work, chain(waiting, tasks))


@contextmanager
def _starting_processes() -> Iterator[None]:
    """Those started meanwhile do not run the caller's script again, and ignore Ctrl-C."""
    with ExitStack() as undo:
        undo.callback(sys.modules.update, __main__=sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            undo.callback(signal.signal, signal.SIGINT, handler)
        yield


def _start_worker(image: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not hand it down
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    native.kernel(image)  # sent, as it may be in no cache


def _leave_with_parent() -> None:
    """A worker whose parent was killed would wait for its next task for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
