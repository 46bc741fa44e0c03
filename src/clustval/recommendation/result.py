"""What `recommend` returns, and how to describe it in a paper."""

from dataclasses import dataclass

from clustval.arrays import Floats, Labels

METHOD_SUMMARY = (
    "For each number of clusters, a mixture of projected normal distributions (Wang and Gelfand "
    "2013) with one shared noise covariance and a background for scattered objects was fitted. "
    "The number was chosen by the mixtures' marginal likelihoods and the dip in density between "
    "neighbouring clusters and, for samples, by silhouette widths (Rousseeuw 1987) on the leading "
    "principal components, against a Gaussian null with the same covariance. Where clusters ran "
    "together, k-means gave the partition. The stability of each cluster was measured in "
    "subsamples (Hennig 2007)."
)
REFERENCES = (
    "Hennig C (2007). Cluster-wise assessment of cluster stability. Computational Statistics and "
    "Data Analysis 52:258-271.",
    "Rousseeuw PJ (1987). Silhouettes: a graphical aid to the interpretation and validation of "
    "cluster analysis. Journal of Computational and Applied Mathematics 20:53-65.",
    "Wang F, Gelfand AE (2013). Directional data analysis under the general projected normal "
    "distribution. Statistical Methodology 10:113-127.",
)


@dataclass(frozen=True, eq=False)
class Recommendation:
    """A number of clusters, its partition and the evidence.

    Attributes:
        k: The number of clusters; 1 means that there are none.
        labels: Each object's cluster, from 0 (the largest) to k - 1, or -1 if it is in none.
        nearest: Each object's nearest cluster, also for those in none.
        membership: The probability that each object belongs to its nearest cluster.
        stability: How well each cluster is found again in resampled data, from 0 to 1.
        support: Each K's share of the support; the shares sum to 1.
        confidence: The calibrated probability that `k` is right.
        runner_up: The next best K, if any has support.
        p_no_clusters: The p-value of the evidence against "no clusters".
        at_edge: Whether `k` is the largest K that was allowed.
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
