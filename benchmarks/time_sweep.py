"""All 12 indices on 45 partitions of one 500 x 24 set"""

import numpy as np
from measure import best_time, header, peer_time, row
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score, silhouette_score

import clustval
from clustval.algorithms import sweep
from clustval.simulate.cycles import simulate_cycles

CLUSTERCRIT = """for (i in seq_len(nrow(labels))) clusterCrit::intCriteria(
    X, as.integer(labels[i, ]),
    c("Calinski_Harabasz", "Davies_Bouldin", "Dunn", "Silhouette", "PBM", "C_index",
      "SD_Scat", "SD_Dis", "S_Dbw"))"""
SKLEARN = (silhouette_score, calinski_harabasz_score, davies_bouldin_score)


def main() -> None:
    header(
        "S2 noise",
        "ours, ms",
        "clusterCrit's nine, ms",
        "ratio",
        "scikit-learn's three, ms",
        "ratio",
    )
    for noise in (0.5, 2.1):
        compare(noise)


def compare(noise: float) -> None:
    X = simulate_cycles(np.random.default_rng(11), noise)[0]
    parts = sweep(X, ["kmeans", "kmedoids", "hc_complete", "som", "mclust"], range(2, 11))
    ours = best_time(lambda: clustval.score(X, parts), budget=4)
    crit = peer_time(CLUSTERCRIT, X=X, labels=np.array(list(parts.values())) + 1)
    sklearn = best_time(lambda: [f(X, labels) for labels in parts.values() for f in SKLEARN])
    row(noise, 1e3 * ours, 1e3 * crit, crit / ours, 1e3 * sklearn, sklearn / ours)
