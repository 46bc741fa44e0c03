import json
from collections import defaultdict
from itertools import count
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from clustval.analysis import Settings, analyze


@pytest.fixture
def three():
    """Log ratios of 90 genes in three plain clusters: gene i is in cluster i % 3."""
    rng = np.random.default_rng(0)
    values = np.tile(rng.normal(size=(3, 12)), (30, 1)) + rng.normal(0, 0.25, (90, 12))
    return pd.DataFrame(values).add_prefix("s").add_prefix("g", axis=0)


@pytest.fixture
def save(tmp_path):
    names = count()

    def write(frame):
        path = tmp_path / f"input{next(names)}.csv"
        frame.to_csv(path, index_label="id")
        return path

    return write


@pytest.fixture
def no_figures(monkeypatch):
    """Drawing takes most of a small run, and has its own tests."""
    monkeypatch.setattr("clustval.analysis.figures.draw_figures", lambda _: defaultdict(bytes))


@pytest.fixture
def run(save, tmp_path, no_figures):
    """Save a matrix, analyse the file, and read back what was written."""

    def analyse(frame, truth=None, **options):
        out = tmp_path / "out"
        settings = Settings(**{"max_k": 5, "algorithms": ("kmeans",)} | options)
        analyze(save(frame), out, settings, truth=None if truth is None else save(truth))
        read = {"sep": "\t", "keep_default_na": False, "na_values": [""], "dtype": {"id": str}}
        return SimpleNamespace(
            **json.loads((out / "summary.json").read_text()),
            **{path.stem: pd.read_csv(path, **read) for path in out.glob("*.tsv")},
            page=(out / "report.html").read_text(encoding="utf-8"),
        )

    return analyse
