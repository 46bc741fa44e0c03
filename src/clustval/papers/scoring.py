"""The score stage, for simulated and real data."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from clustval.geometry import Geometry
from clustval.indices import gpv_bounds, score
from clustval.indices.agreement import adjusted_rand
from clustval.papers.design import GROUP_1, MODELS, REAL_MAX_K
from clustval.papers.simulation import draw_set
from clustval.papers.tables import CLASS, features, partitions_in


def score_set(
    geometry: Geometry,
    labels: pd.DataFrame,
    max_k: int,
    truth: ArrayLike | None,
    gpv_parameters: tuple[float, float] | None,
) -> pd.DataFrame:
    """Give a row per algorithm and K up to `max_k`; one that failed to fit is all NaN."""
    partitions = partitions_in(labels)
    alpha, beta = gpv_parameters or gpv_bounds(geometry).parameters
    beyond = [key for key in partitions if key[1] > max_k]
    scores = score(geometry, partitions, alpha=alpha, beta=beta, neighbours=beyond)
    fitted = [partitions[key] for key in scores.index]
    scores.attrs = {}
    scores["ari"] = [np.nan if truth is None else adjusted_rand(truth, part) for part in fitted]
    scores["k_obtained"] = [float(part.max() + 1) for part in fitted]
    asked = pd.MultiIndex.from_frame(labels.loc[labels["k"] <= max_k, ["algorithm", "k"]])
    return scores.reindex(asked).reset_index()


def bounds_row(geometry: Geometry) -> dict[str, float]:
    """Give GPV's bounds (NaN if there are none) and the parameters that follow from them."""
    bounds = gpv_bounds(geometry)
    values = np.array([bounds.alpha, bounds.beta, *bounds.parameters], dtype=float)
    return dict(zip(("b_alpha", "b_beta", "auto_alpha", "auto_beta"), values, strict=True))


def score_shard(
    study: Mapping[str, Any], level: int, labels: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give the scores of a shard's partitions, and the bounds of its data sets."""
    parameters = MODELS[study["model"]].gpv_parameters[level - 1]
    scores, bounds = [], []
    for number, rows in labels.groupby("set"):
        X, truth = draw_set(study, level, number)
        geometry, name = Geometry(X), {"model": study["model"], "level": level, "set": number}
        scores.append(score_set(geometry, rows, study["max_k"], truth, parameters).assign(**name))
        bounds.append(name | bounds_row(geometry))
    return pd.concat(scores, ignore_index=True), pd.DataFrame(bounds)


def score_real(
    name: str, prepared: pd.DataFrame, labels: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give the scores of a real data set's partitions, and its bounds."""
    geometry = Geometry(features(prepared))
    scores = score_set(geometry, labels, REAL_MAX_K, prepared.get(CLASS), GROUP_1.get(name))
    return scores, pd.DataFrame([bounds_row(geometry)])
