"""What the benchmarks share: clocks, test matrices and table rows."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np


def best_time(work: Callable[[], object], budget: float = 1.0) -> float:
    """Give the shortest time, in seconds, of as many runs as fit the budget."""
    times: list[float] = []
    while sum(times) < budget:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def whole_process(command: Sequence[object], **environment: str) -> tuple[float, float]:
    """Give a command's seconds and peak memory in MiB."""
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), env=os.environ | environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def peer_time(code: str, repeats: int = 3, **matrices: np.ndarray) -> float:
    """Give the shortest time of R code among the peers, without starting R or reading the data."""
    # Imported late, since the processes whose memory is measured import this module too.
    from clustval.kbenchmark.rscript import find_rscript

    with TemporaryDirectory() as folder:
        for name, values in matrices.items():
            np.savetxt(Path(folder, name), values)
        script = [f'{name} <- as.matrix(read.table("{name}"))' for name in matrices]
        script += [f"t <- replicate({repeats}, system.time(capture.output({{{code}}}))[[3]])"]
        clean = {key: value for key, value in os.environ.items() if not key.startswith("R_")}
        done = subprocess.run(
            [find_rscript("peers"), "--vanilla", "-e", "; ".join([*script, "cat(min(t))"])],
            cwd=folder,
            env=clean | {"OMP_NUM_THREADS": "1"},
            stdout=subprocess.PIPE,
            check=True,
        )
    return float(done.stdout)


def noisy_clusters(n: int, p: int, k: int = 8, seed: int = 1) -> tuple[np.ndarray, np.ndarray]:
    """Draw overlapping Gaussian clusters, and their labels."""
    rng = np.random.default_rng([seed, n, p])
    labels = rng.integers(k, size=n)
    return rng.normal(size=(k, p))[labels] + rng.normal(size=(n, p)), labels


def header(*names: str) -> None:
    """Start a Markdown table."""
    row(*names)
    row(*["---"] * len(names))


def row(*cells: object) -> None:
    """Print a row, with three significant digits."""
    shown = (f"{float(f'{c:.3g}'):,g}" if isinstance(c, float) else str(c) for c in cells)
    print("| " + " | ".join(shown) + " |", flush=True)
