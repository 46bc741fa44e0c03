"""Judge `recommend`, and each single index on a k-means sweep."""

from collections.abc import Iterable, Iterator

import pandas as pd

from clustval.algorithms import cluster
from clustval.geometry import Geometry
from clustval.indices import best_k, score
from clustval.kbenchmark.cases import MAX_K, Case, Row
from clustval.recommendation import recommend

OURS = "recommend"
SILHOUETTES = {
    "pearson_silhouette": "Silhouette, Pearson",
    "leading_silhouette": "Silhouette, leading PCs",
}


def judge_ours(cases: Iterable[Case]) -> pd.DataFrame:
    """Give a row for each case and method. Our objects in no cluster count as one more cluster."""
    rows = []
    for case in cases:
        answer = recommend(case.X, case.objects, MAX_K)
        rows.append(
            case.judge(OURS, answer.labels)
            | {"separable": case.separable, "objects": case.objects, "n": len(case.X)}
            | {"confidence": answer.confidence, "p_no_clusters": answer.p_no_clusters}
        )
        rows.extend(_judge_indices(case))
    return pd.DataFrame(rows)


def _judge_indices(case: Case) -> Iterator[Row]:
    most = min(MAX_K, len(case.X) // 3)
    geometry, leading = Geometry(case.centred), Geometry(case.leading_points)
    sweep = cluster(geometry, "kmeans", range(2, most + 2))
    scores = score(geometry, sweep, neighbours=[most + 1])
    pearson = score(case.centred, sweep, "silhouette", metric="correlation", neighbours=[most + 1])
    for name, values in [*scores.items(), ("pearson_silhouette", pearson["silhouette"])]:
        yield case.judge(str(name), sweep.get(best_k(values)))
    sweep = cluster(leading, "kmeans", range(2, most + 1))
    k = best_k(score(leading, sweep, "silhouette")["silhouette"])
    yield case.judge("leading_silhouette", sweep.get(k))
