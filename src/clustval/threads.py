"""Work spread over the threads that the process was given."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from threadpoolctl import ThreadpoolController

Task = TypeVar("Task")
Result = TypeVar("Result")


def map_in_order(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    """Yield `work` of each task, on as many threads as BLAS may use.

    That count is what Snakemake, OMP_NUM_THREADS and threadpoolctl all set.
    """
    if len(tasks) < 2:
        yield from map(work, tasks)
        return
    blas = ThreadpoolController().select(user_api="blas")
    threads = min((library["num_threads"] for library in blas.info()), default=1)
    if threads == 1:
        yield from map(work, tasks)
        return
    batch = 8 * threads  # bounds the results that wait in memory
    with ThreadPoolExecutor(threads) as pool:
        for start in range(0, len(tasks), batch):
            with blas.limit(limits=1):
                results = list(pool.map(work, tasks[start : start + batch]))
            yield from results
