"""The cluster stage, for simulated and real data. Simulated sets are redrawn, never stored."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from clustval.algorithms import sweep
from clustval.papers.simulation import draw_set
from clustval.papers.tables import labels_table


def cluster_range(X: ArrayLike, method: Mapping[str, Any], max_k: int) -> pd.DataFrame:
    """Run K from 2 to `max_k`, and one more, which Krzanowski-Lai needs."""
    partitions = sweep(
        X, method["algorithms"], range(2, max_k + 2), method["seed"], method["options"]
    )
    return labels_table(partitions, partitions.failures)


def cluster_shard(study: Mapping[str, Any], level: int, sets: Iterable[int]) -> pd.DataFrame:
    """Simulate and cluster some of the data sets of one noise level."""
    tables = [
        cluster_range(draw_set(study, level, number)[0], study, study["max_k"]).assign(set=number)
        for number in sets
    ]
    return pd.concat(tables, ignore_index=True)
