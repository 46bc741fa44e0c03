"""Score and rank the members of MOKGA's fronts."""

import pandas as pd
from numpy.typing import ArrayLike

from clustval.geometry import Geometry
from clustval.indices import INDICES
from clustval.papers.design import MOKGA_INDICES
from clustval.papers.scoring import score_set

RANKED = ("gpv", *MOKGA_INDICES)


def rank_fronts(X: ArrayLike, labels: pd.DataFrame) -> pd.DataFrame:
    """Give each index's value and rank (1 is best) for every seed and K from 2 up."""
    geometry, tables = Geometry(X), []
    for seed, rows in labels[labels["k"] > 1].groupby("seed"):
        scores = score_set(geometry, rows, rows["k"].max(), None, None)
        for name in RANKED:
            rank = scores[name].rank(method="min", ascending=not INDICES[name].larger_is_better)
            tables.append(
                scores[["k"]].assign(seed=seed, index=name, value=scores[name], rank=rank)
            )
    return pd.concat(tables, ignore_index=True)
