"""Tests of the MOKGA paper's claims. Each takes the median over seeds."""

import pandas as pd

from clustval.papers.claims.verdicts import Part
from clustval.papers.design import EXPERIMENTS
from clustval.papers.results import Results
from clustval.plots.style import title_of

_LEAST_SEEDS = 3


def rank_between(
    results: Results, data_set: str, k: int, ranks: dict[str, tuple[int, int]]
) -> list[Part]:
    """K's rank on each index lies in the stated span; off the front, or undefined, it is last."""
    table, last = results[f"{data_set}_ranks"], EXPERIMENTS[data_set].max_k - 1
    seeds, parts = table["seed"].unique(), []
    for index, (best, worst) in ranks.items():
        rows = table[(table["index"] == index) & (table["k"] == k)]
        rank = rows.set_index("seed")["rank"].reindex(seeds).fillna(last).median()
        holds = best <= rank <= worst if len(seeds) >= _LEAST_SEEDS else None
        parts.append(Part(f"{title_of(index)}, K = {k}", f"rank {rank:g} of {last}", holds))
    return parts


def twcv_within(
    results: Results, baselines: list[str], tolerance: float, any_seed: bool = False
) -> list[Part]:
    """At every K of its front, MOKGA's TWCV is near the baselines' lowest, for its seed or any."""
    parts = []
    for data_set in EXPERIMENTS:
        table = results[f"{data_set}_baselines"]
        lowest = table[baselines].min(axis=1)
        if any_seed:
            lowest = lowest.groupby(table["k"]).transform("min")
        gaps = (table["mokga"] / lowest - 1).groupby(table["k"]).median()
        ours = f"{gaps.min():+.1%} to {gaps.max():+.1%} over K"
        parts.append(_over_seeds(table, data_set, ours, gaps.abs().max() <= tolerance))
    return parts


def more_generations(results: Results) -> list[Part]:
    """MOKGA takes more generations than FGKA to reach its final TWCV at a K."""
    parts = []
    for data_set in EXPERIMENTS:
        table = results[f"{data_set}_baselines"]
        ours, theirs = table[["mokga_generations", "fgka_generations"]].median()
        parts.append(_over_seeds(table, data_set, f"{ours:g} against {theirs:g}", ours > theirs))
    return parts


def _over_seeds(table: pd.DataFrame, label: str, ours: str, holds: bool) -> Part:
    return Part(label, ours, holds if table["seed"].nunique() >= _LEAST_SEEDS else None)
