"""MCLUST beside plain mclustBIC with the same ten models and start, in the same R"""

import time

import numpy as np
from measure import header, row

import clustval
from clustval.algorithms import sweep
from clustval.algorithms.mclust import DIAGONAL_MODELS, FULL_MODELS
from clustval.arrays import renumber
from clustval.papers.design import MODELS
from clustval.papers.simulation import draw_set
from clustval.rbridge import call_r

FIT = """function(X, ks, models)
    mclustBIC(X, ks, models, initialization = list(hcPairs = hc(X, "VVV", use = "VARS")),
              verbose = FALSE)"""
LABELS = """function(X, ks, models) {
    start <- proc.time()[[3]]
    table <- (%s)(X, ks, models)
    seconds <- proc.time()[[3]] - start
    c(seconds, sapply(ks, function(k) summary(table, X, G = k)$classification))
}"""
SETS_PER_LEVEL = {"S2": 7, "S1": 2}  # 819 and 266 fits
KS = {"S2": range(2, 11), "S1": range(2, 21)}


def main() -> None:
    header(
        "model",
        "plain, s per set",
        "ours / plain",
        "all algorithms and indices / plain",
        "identical",
    )
    everything(draw_set({"model": "S2", "seed": 0, "phases": "even"}, 1, 0)[0], range(2, 4))
    for model, count in SETS_PER_LEVEL.items():
        study = {"model": model, "seed": 77, "phases": "even", "scale": "log"}
        levels = range(1, len(MODELS[model].noise) + 1)
        sets = (draw_set(study, level, number)[0] for level in levels for number in range(count))
        plain, ours, whole, same = np.mean([compare(X, KS[model]) for X in sets], axis=0)
        fits = count * len(levels) * len(KS[model])
        row(model, plain, ours / plain, whole / plain, f"{round(same * fits)} of {fits}")


def compare(X: np.ndarray, ks: range) -> tuple[float, float, float, float]:
    answer = np.array(call_r(LABELS % FIT, X, ks, DIAGONAL_MODELS + FULL_MODELS, purpose="mclust"))
    ours, whole, partitions = everything(X, ks)
    theirs = answer[1:].reshape(len(ks), -1)
    same = [
        (renumber(labels) == partitions["mclust", k]).all()
        for k, labels in zip(ks, theirs, strict=True)
    ]
    return answer[0], ours, whole, np.mean(same)


def everything(X: np.ndarray, ks: range) -> tuple[float, float, dict]:
    start, geometry = time.perf_counter(), clustval.Geometry(X)
    partitions = sweep(geometry, ["mclust"], ks)
    mixtures = time.perf_counter() - start
    partitions |= sweep(geometry, ["kmeans", "kmedoids", "hc_complete", "som"], ks)
    clustval.score(geometry, partitions)
    return mixtures, time.perf_counter() - start, partitions
