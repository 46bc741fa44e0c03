"""How the results move under the readings that the GPV paper leaves open."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from clustval.geometry import Geometry
from clustval.indices import best_k, gpv_bounds, score
from clustval.papers.aernc import ari_at_true_k, choose_ks
from clustval.papers.claims import judge
from clustval.papers.design import MODELS
from clustval.papers.results import Results
from clustval.papers.simulation import draw_set
from clustval.papers.tables import partitions_in, read_table

_ALPHAS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_BETAS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)


def verdicts_by_reading(
    claims: Sequence[Mapping[str, Any]],
    readings: Mapping[str, Mapping[str, Any]],
    real_tables: Mapping[str, Any],
    left_out: Mapping[str, str],
) -> pd.DataFrame:
    """Judge the claims under each reading, and mark those whose verdict is not the main one.

    A reading has its `config`, and shards that include its `scores` and `bounds`.
    """
    tables = []
    for name, reading in readings.items():
        config, sets = reading["config"], reading["config"]["sensitivity"]["sets"]
        scores, bounds = read_table(reading["scores"]), read_table(reading["bounds"])
        max_k = scores["model"].map({model: config[model.lower()]["max_k"] for model in MODELS})
        wanted = scores["algorithm"].isin(config["algorithms"]) & (scores["k"] <= max_k)
        scores = scores[wanted & (scores["set"] < sets)]
        simulated = {
            "choices": choose_ks(scores),
            "ari": ari_at_true_k(scores),
            "bounds": bounds[bounds["set"] < sets].drop_duplicates(["model", "level", "set"]),
        }
        results = Results({**real_tables, **simulated}, config, left_out)
        tables.append(judge(claims, results)[0].assign(reading=name))
    table = pd.concat(tables, ignore_index=True)
    main = table[table["reading"] == "main"].set_index("id")["verdict"]
    table["moved"] = table["verdict"] != table["id"].map(main)
    return table[["id", "reading", "verdict", "moved", "claim", "ours"]]


def parameter_grid(study: Mapping[str, Any], level: int, labels: pd.DataFrame) -> pd.DataFrame:
    """Give GPV's AERNC at one level over a grid, and at the paper's, automatic and best pairs."""
    model = MODELS[study["model"]]
    labels = labels[labels["k"] <= study["max_k"]]
    trials = defaultdict(list)
    for number, rows in labels[labels["algorithm"] == study["algorithms"][0]].groupby("set"):
        geometry = Geometry(draw_set(study, level, number)[0])
        partitions = {k: part for (_, k), part in partitions_in(rows).items()}
        settings = [("grid", *pair) for pair in product(_ALPHAS, _BETAS)]
        settings += [("paper", *model.gpv_parameters[level - 1])]
        settings += [("automatic", *gpv_bounds(geometry).parameters)]
        for place, (setting, alpha, beta) in enumerate(settings):
            k = best_k(score(geometry, partitions, "gpv", alpha=alpha, beta=beta)["gpv"])
            trials[place, setting].append((alpha, beta, k == model.true_k))
    table = pd.DataFrame(
        [
            (setting, *np.median(rows, axis=0)[:2], np.mean(rows, axis=0)[2], len(rows))
            for (_, setting), rows in trials.items()
        ],
        columns=["setting", "alpha", "beta", "aernc", "n"],
    )
    cells = table[table["setting"] == "grid"]
    # Of the cells that tie for best, the most central is marked.
    tied = cells.loc[cells["aernc"] == cells["aernc"].max(), ["alpha", "beta"]]
    best = cells.loc[[((tied - tied.mean()) ** 2).sum(axis=1).idxmin()]].assign(setting="best")
    return pd.concat([table, best]).assign(model=study["model"], level=level)
