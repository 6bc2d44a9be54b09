"""`ordered_map` in worker processes, for work that is mostly Python and so holds the GIL.

multiprocessing would import the caller's script again in each worker, and its workers outlive a
parent that is killed. These import only the solver, and end when their input does.
"""

import contextlib
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from queue import SimpleQueue
from typing import cast

from host_tools.solver import native
from host_tools.solver.parallel import Result, Task, ordered_map, worker_count

_MOST_WORKERS = 4  # each takes 60 MB, and the caller cannot keep more of them busy
_FEW_TASKS = 16  # are done before a process could start


class _Worker:
    def __init__(self) -> None:
        command, environment = native.python_module(__name__)
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self.process = subprocess.Popen(
            command, env=environment, stdin=pipe, stdout=pipe, stderr=nowhere
        )
        self.image: bytes | None = native.kernel().image  # sent, as it may be in no cache

    def call(self, work: Callable[[Task], Result], task: Task) -> Result:
        """If the process has failed, the work is done here, which also raises any real error."""
        requests, replies = self.process.stdin, self.process.stdout
        assert requests and replies
        try:
            pickle.dump((self.image, work, task), requests)
            requests.flush()
            self.image = None
            return cast(Result, pickle.load(replies))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self.process.kill()
        return work(task)

    def close(self) -> None:
        with contextlib.suppress(OSError), self.process:
            self.process.kill()


def ordered_map_apart(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int | None
) -> Iterator[Result]:
    """`work`, the tasks and the results must be fit to pickle."""
    count = min(worker_count(jobs), _MOST_WORKERS)
    tasks = iter(tasks)
    first = list(islice(tasks, _FEW_TASKS if count > 1 else 0))
    if len(first) < _FEW_TASKS:
        yield from map(work, chain(first, tasks))
        return

    idle: SimpleQueue[_Worker] = SimpleQueue()

    def delegate(task: Task) -> Result:
        worker = idle.get()
        try:
            return worker.call(work, task)
        finally:
            idle.put(worker)

    native.kernel()
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            idle.put(stack.enter_context(contextlib.closing(_Worker())))
        yield from ordered_map(delegate, chain(first, tasks), count)


def _serve() -> None:
    with contextlib.suppress(EOFError):
        while True:
            image, work, task = pickle.load(sys.stdin.buffer)
            native.kernel(image)
            pickle.dump(work(task), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
