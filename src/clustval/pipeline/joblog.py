"""A job's log."""

import os
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from clustval.errors import ClustvalError


@contextmanager
def logged(path: str) -> Iterator[None]:
    """Send all output to the log, and end it with the time taken or the error."""
    start = time.perf_counter()
    with Path(path).open("w") as log, redirect_stdout(log), redirect_stderr(log):
        try:
            yield
        except ClustvalError as error:
            print(error)
            raise SystemExit(f"Error: {error}") from None
        except Exception:
            traceback.print_exc()
            raise
        used = sum(os.times()[:4])  # the whole process's, with its children's
        print(f"Finished in {time.perf_counter() - start:.2f} s; processor time {used:.2f} s")
