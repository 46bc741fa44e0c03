"""From the scores of the simulated sets to how often each index finds the true K."""

import pandas as pd

from clustval.indices import INDICES
from clustval.intervals import wilson
from clustval.papers.design import MODELS

CELL = ["model", "level", "algorithm"]


def summarise(scores: pd.DataFrame, bounds: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Give the study's tables by name: three by data set, and three by noise level."""
    choices, ari = choose_ks(scores), ari_at_true_k(scores)
    return {
        "choices": choices,
        "ari": ari,
        "bounds": bounds,
        "aernc": aernc_table(choices),
        "ari_means": mean_table(ari, CELL, ["ari"]),
        "bound_means": mean_table(bounds, ["model", "level"], ["b_alpha", "b_beta"]),
    }


def choose_ks(scores: pd.DataFrame) -> pd.DataFrame:
    """Give each index's best K for each data set and algorithm; a tie goes to the smallest K."""
    sweep = [*CELL, "set"]
    scores = scores.sort_values([*sweep, "k"], ignore_index=True)
    choices = []
    for name in (*INDICES, "ari"):
        sign = 1 if name == "ari" or INDICES[name].larger_is_better else -1
        merit = scores[sweep].assign(merit=(sign * scores[name]).fillna(float("-inf")))
        best = scores.loc[merit.groupby(sweep)["merit"].idxmax()]
        chosen = best[["k", "k_obtained"]].where(best[name].notna(), 0, axis=0).astype(int)
        choices.append(best[sweep].assign(index=name).join(chosen))
    table = pd.concat(choices, ignore_index=True)
    return table.assign(hit=table["k"] == _true_k(table))


def aernc_table(choices: pd.DataFrame) -> pd.DataFrame:
    """Give the share of hits, with its 95% interval; an undefined index (K = 0) is a miss."""
    marked = choices.assign(
        hit_obtained=choices["k_obtained"] == _true_k(choices), undefined=choices["k"] == 0
    )
    table = marked.groupby([*CELL, "index"], as_index=False).agg(
        aernc=("hit", "mean"),
        n=("hit", "size"),
        aernc_obtained=("hit_obtained", "mean"),
        n_undefined=("undefined", "sum"),
    )
    table["low"], table["high"] = wilson(table["aernc"], table["n"])
    table["noise"] = [MODELS[m].noise[i - 1] for m, i in table[["model", "level"]].to_numpy()]
    return table


def ari_at_true_k(scores: pd.DataFrame) -> pd.DataFrame:
    """Give each data set's ARI at the true K; a failed fit counts 0."""
    rows = scores.loc[scores["k"] == _true_k(scores), [*CELL, "set", "ari"]]
    return rows.fillna({"ari": 0.0}).sort_values([*CELL, "set"], ignore_index=True)


def mean_table(table: pd.DataFrame, by: list[str], columns: list[str]) -> pd.DataFrame:
    """Give the mean, standard deviation and count of each column, by group."""
    summary = table.groupby(by)[columns].agg(["mean", "std", "count"])
    summary.columns = ["_".join(pair) for pair in summary.columns]
    return summary.assign(n=table.groupby(by).size()).reset_index()


def _true_k(table: pd.DataFrame) -> pd.Series:
    return table["model"].map({name: model.true_k for name, model in MODELS.items()})
