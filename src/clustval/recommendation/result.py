"""What `recommend` returns, and how to describe it in a paper."""

from dataclasses import dataclass

from clustval.arrays import Floats, Labels

_STABILITY = "The stability of each cluster was measured in subsamples (Hennig 2007)."
_HENNIG = (
    "Hennig C (2007). Cluster-wise assessment of cluster stability. Computational Statistics and "
    "Data Analysis 52:258-271."
)
METHOD_SUMMARIES = {
    "genes": "For each number of clusters, a mixture of projected normal distributions (Wang and "
    "Gelfand 2013) was fitted, with one shared noise covariance, heavy tails and a background for "
    "scattered genes. The number was chosen by the mixtures' marginal likelihoods and the dip in "
    "density between neighbouring clusters. Where genes varied by degrees, it was chosen by the "
    f"variance that k-means explained, and k-means gave the partition. {_STABILITY}",
    "samples": "For each number of clusters, a mixture of t distributions with one shared "
    "covariance was fitted to the leading principal components, in which informative genes had "
    "the most weight. The number was chosen by the mixtures' marginal likelihoods, the dip in "
    "density between neighbouring clusters, and silhouette widths (Rousseeuw 1987). A faint "
    "split into two groups was also sought gene by gene. Where the samples held more structure "
    "than the mixtures described, k-means partitions competed too, and the partition was chosen "
    f"that agreed best with the plausible others. {_STABILITY}",
}
REFERENCES = {
    "genes": (
        _HENNIG,
        "Wang F, Gelfand AE (2013). Directional data analysis under the general projected normal "
        "distribution. Statistical Methodology 10:113-127.",
    ),
    "samples": (
        _HENNIG,
        "Rousseeuw PJ (1987). Silhouettes: a graphical aid to the interpretation and validation of "
        "cluster analysis. Journal of Computational and Applied Mathematics 20:53-65.",
    ),
}


@dataclass(frozen=True, eq=False)
class Recommendation:
    """A number of clusters, its partition and the evidence.

    Attributes:
        k: The number of clusters; 1 means that there are none.
        labels: Each object's cluster, from 0 (the largest) to k - 1, or -1 if it is in none.
        nearest: Each object's nearest cluster, also for those in none.
        membership: The probability that each object belongs to its nearest cluster.
        stability: How well each cluster is found again in resampled data, from 0 to 1.
        support: Each K's share of the support; they sum to 1, since the largest K that
            was allowed also has that of any larger.
        confidence: The calibrated probability that `k` is right.
        runner_up: The coarser level where clusters nest; else the next best K, if it has support.
        p_no_clusters: The p-value of the evidence against "no clusters".
        at_edge: Whether the evidence chose the largest K that was allowed.
        notes: Plain sentences on anything that the reader should know.
    """

    k: int
    labels: Labels
    nearest: Labels
    membership: Floats
    stability: Floats
    support: dict[int, float]
    confidence: float
    runner_up: int | None
    p_no_clusters: float
    at_edge: bool
    notes: tuple[str, ...]
