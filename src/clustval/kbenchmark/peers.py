"""Run NbClust, Mclust and clusGap, which live in an R environment of their own."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from clustval.kbenchmark.cases import MAX_K, Case
from clustval.kbenchmark.rscript import run_rscript

PEERS = {"nbclust": "NbClust", "mclust": "Mclust", "clusgap": "clusGap"}


def judge_peers(cases: Iterable[Case]) -> pd.DataFrame:
    """Give a row for each case and peer."""
    rows = []
    for case in cases:
        # NbClust needs a scatter matrix of full rank, which few samples cannot give on all axes.
        found = _run(case.points if case.objects == "genes" else case.leading_points)
        for peer, labels in found.items():
            rows.append(case.judge(str(peer), None if labels.hasnans else labels.to_numpy()))
    return pd.DataFrame(rows)


def _run(points: np.ndarray) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        given, found = Path(folder, "points.tsv"), Path(folder, "labels.tsv")
        np.savetxt(given, points, delimiter="\t")
        max_k = min(MAX_K, len(points) // 3)
        run_rscript("peers", Path(__file__).with_suffix(".R"), given, max_k, found)
        return pd.read_csv(found, sep="\t")
