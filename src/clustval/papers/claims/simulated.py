"""Tests of the claims about simulated data. Each pools the noise levels that it is given."""

from itertools import product

import pandas as pd

from clustval.intervals import mean_difference, paired_difference, wilson
from clustval.papers.claims.verdicts import Part, is_positive
from clustval.papers.design import MODELS
from clustval.papers.results import NotRunError, Results
from clustval.plots.style import title_of

NEGLIGIBLE = 0.02
NEGLIGIBLE_SPREAD = 0.005
Levels = list[int] | None


def index_ahead(
    results: Results,
    model: str,
    algorithms: list[str],
    leader: str,
    rivals: list[str],
    levels: Levels = None,
) -> list[Part]:
    """One index finds the true K more often than each rival, on the same data sets."""
    parts = []
    for name, rival in product(map(results.algorithm, algorithms), rivals):
        ours, theirs = (_outcomes(results, model, name, i, levels) for i in (leader, rival))
        label = f"{title_of(leader)} minus {title_of(rival)}"
        parts.append(_lead(label + f", {title_of(name)}" * (len(algorithms) > 1), ours, theirs))
    return parts


def algorithm_ahead(
    results: Results, model: str, measure: str, leaders: list[str], rivals: list[str]
) -> list[Part]:
    """Each leader beats each rival, on the same data sets."""
    parts = []
    for pair in product(map(results.algorithm, leaders), map(results.algorithm, rivals)):
        ours, theirs = (_outcomes(results, model, name, measure, None) for name in pair)
        parts.append(_lead(" minus ".join(map(title_of, pair)), ours, theirs))
    return parts


def aernc_is(
    results: Results,
    model: str,
    algorithms: list[str],
    indices: list[str],
    levels: list[int],
    above: float = -1,
    below: float = 2,
) -> list[Part]:
    """Each index's AERNC lies on the stated side of a limit."""
    parts = []
    for name, index in product(map(results.algorithm, algorithms), indices):
        hits = _outcomes(results, model, name, index, levels)
        low, high = wilson(hits.mean(), len(hits))
        inside, outside = above < low and high < below, high < above or below < low
        ours = f"{hits.mean():.3f} ({low:.3f} to {high:.3f})"
        label = f"{title_of(index)}, {title_of(name)}"
        parts.append(Part(label, ours, inside if inside or outside else None))
    return parts


def rises(
    results: Results, model: str, algorithm: str, measure: str, steps: list[list[list[int]]]
) -> list[Part]:
    """For each step [lower, higher], the measure is larger at the second set of levels."""
    name = results.algorithm(algorithm)
    return [
        _rise(step, *(_outcomes(results, model, name, measure, levels) for levels in step))
        for step in steps
    ]


def bound_rises(
    results: Results, model: str, bounds: list[str], step: list[list[int]], spread: bool = False
) -> list[Part]:
    """Each bound, or its spread within a level, is larger at the second set of levels."""
    parts = []
    for bound in bounds:
        lower, higher = (_select(results["bounds"], model, lv)[bound].dropna() for lv in step)
        if spread:
            lower, higher = map(_deviations, (lower, higher))
        negligible = NEGLIGIBLE_SPREAD if spread else NEGLIGIBLE
        parts.append(_rise(step, lower, higher, negligible, f"{bound}, "))
    return parts


def parameters_within_bounds(results: Results, model: str) -> list[Part]:
    """At each level, most data sets have bounds that admit the paper's alpha and beta."""
    parts = []
    for level, rows in _select(results["bounds"], model, None).groupby("level"):
        alpha, beta = MODELS[model].gpv_parameters[level - 1]
        admitted = (rows["b_alpha"] >= alpha) & (rows["b_beta"] >= beta)
        low, high = wilson(admitted.mean(), len(rows))
        holds = True if low > 0.5 else False if high < 0.5 else None
        parts.append(Part(f"level {level}", f"{admitted.sum()} of {len(rows)} sets", holds))
    return parts


def _outcomes(
    results: Results, model: str, algorithm: str, measure: str, levels: Levels
) -> pd.Series:
    """Give, by data set, the ARI at the true K, or whether an index found that K."""
    table = results["ari" if measure == "ari_at_true_k" else "choices"]
    kept = table["algorithm"] == algorithm
    if measure == "ari_at_true_k":
        return _select(table[kept], model, levels)["ari"]
    return _select(table[kept & (table["index"] == measure)], model, levels)["hit"]


def _select(table: pd.DataFrame, model: str, levels: Levels) -> pd.DataFrame:
    wanted = levels or range(1, len(MODELS[model].noise) + 1)
    rows = table[(table["model"] == model) & table["level"].isin(wanted)]
    if absent := sorted(set(wanted) - set(rows["level"])):
        raise NotRunError(f"this run leaves out {model}'s levels {', '.join(map(str, absent))}")
    return rows.set_index(["level", "set"])


def _deviations(values: pd.Series) -> pd.Series:
    by_level = values.groupby("level")
    return (values - by_level.transform("mean")).abs()[by_level.transform("size") > 1]


def _lead(label: str, ours: pd.Series, theirs: pd.Series) -> Part:
    differences = ours.astype(float) - theirs.astype(float)
    return is_positive(label, differences.mean(), paired_difference(differences), NEGLIGIBLE)


def _rise(
    step: list[list[int]],
    lower: pd.Series,
    higher: pd.Series,
    negligible: float = NEGLIGIBLE,
    prefix: str = "",
) -> Part:
    first, second = (f"{levels[0]}-{levels[-1]}" if levels[1:] else levels[0] for levels in step)
    label = f"{prefix}levels {second} minus {first}"
    return is_positive(
        label, higher.mean() - lower.mean(), mean_difference(higher, lower), negligible
    )
