"""Run a script in one of the R environments that `./run` makes for the benchmark."""

import os
import subprocess
from pathlib import Path

from clustval.errors import MissingRError


def find_rscript(environment: str) -> Path:
    """Find the Rscript of "peers" or "labelled"."""
    path = Path(os.environ.get("CLUSTVAL_ENVS", ".envs"), environment, "bin", "Rscript")
    if not path.exists():
        raise MissingRError(
            f"The R environment {environment!r} is missing; start with ./run --{environment}."
        )
    return path


def run_rscript(environment: str, script: Path, *arguments: object) -> None:
    """Run the script, and fail if it does."""
    command = [find_rscript(environment), "--vanilla", script, *arguments]
    # An R that rpy2 started in this process has pointed these at its own libraries.
    clean = {name: value for name, value in os.environ.items() if not name.startswith("R_")}
    done = subprocess.run(list(map(str, command)), env=clean, capture_output=True, text=True)
    print(done.stderr, end="")  # for the job's log
    done.check_returncode()
