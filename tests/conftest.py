import os
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

REPOSITORY = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's data, which is not part of the project."""
    folder = Path(os.environ.get("CLUSTVAL_TEST_DATA", REPOSITORY.parent / "shared"))
    if not (folder / "data").is_dir():
        pytest.skip("needs the papers' data; set CLUSTVAL_TEST_DATA")
    return folder


@pytest.fixture(scope="session")
def expression(shared):
    def read(name):
        (path,) = (shared / "data" / name).glob("expression.tsv*")
        return pd.read_csv(path, sep="\t", index_col=0)

    return read


def peer_rscript(environment):
    program = Path(os.environ.get("CLUSTVAL_ENVS", ""), environment, "bin", "Rscript")
    if not program.exists():
        if os.environ.get("CI"):
            pytest.fail("the R peers are not installed")
        pytest.skip("needs the R peers: ./run --peers pytest")
    return program


@pytest.fixture
def peers():
    peer_rscript("peers")


@pytest.fixture
def rscript(tmp_path):
    """Run R code in its own process, with matrices as variables; give the numbers it returns."""

    def run(code, environment="main", **matrices):
        program = "Rscript" if environment == "main" else peer_rscript(environment)
        lines = []
        for name, values in matrices.items():
            np.savetxt(tmp_path / name, values, fmt="%.17g")
            lines.append(f'{name} <- unname(as.matrix(read.table("{name}")))')
        lines.append(f'writeLines(sprintf("%.17g", as.numeric({{ {code} }})), "result")')
        (tmp_path / "script.R").write_text("\n".join(lines))
        clean = {key: value for key, value in os.environ.items() if not key.startswith("R_")}
        done = subprocess.run(
            [program, "--vanilla", "script.R"], cwd=tmp_path, env=clean, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
        return np.loadtxt(tmp_path / "result")

    return run
