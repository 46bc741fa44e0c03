"""Whatever a file holds, it gives a usable result or our own one-line error."""

import random

import numpy as np
import pytest

from clustval import InputError, read_expression
from clustval.prepare import Preparation, prepare
from clustval.read import read_partitions

ODD_CELLS = [
    "NA", "inf", "-inf", "1e308", "1e-320", "0", "1,5", "1.234", "1,234", "gene", "TIME", "Total",
    "#1.2", "#", "GWEIGHT", "GID", "padj", "", "", '"', "a b", "\n", "Description", "Accession",
    "!x_table_begin", "!x_table_end",
]  # fmt: skip


def random_table(seed):
    rng = random.Random(seed)
    oddness, width = rng.choice([0.02, 0.1, 0.5, 0.9]), rng.randint(1, 6)
    odd = rng.sample(ODD_CELLS, rng.randint(1, 5))
    number = rng.choice([rng.random, lambda: rng.randint(0, 30), lambda: rng.gauss(0, 99)])
    rows = [["id", *(f"s{n}" for n in range(width))]]
    rows += [[f"g{n}", *(str(number()) for _ in range(width))] for n in range(rng.randint(0, 9))]
    delimiter = rng.choice("\t,; ")
    return "\n".join(
        delimiter.join(rng.choice(odd) if rng.random() < oddness else cell for cell in row)
        for row in rows
    )


def read_and_prepare(path, seed):
    options = Preparation(["genes", "samples"][seed % 2], top_genes=[0, 0, 4][seed % 3])
    assert np.isfinite(prepare(read_expression(path), options).points).all()


def read_as_labels(path, seed):
    assert read_partitions(path, ["g0", "g1"][: seed % 3]).size


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("use", [read_and_prepare, read_as_labels])
def test_random_tables(tmp_path, use):
    used = 0
    for seed in range(300):
        (tmp_path / "t").write_text(random_table(seed))
        try:
            use(tmp_path / "t", seed)
            used += 1
        except InputError as error:
            assert "\n" not in str(error)
    assert used > 20
