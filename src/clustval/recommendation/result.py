"""What `recommend` returns, and how to describe it in a paper."""

from dataclasses import dataclass

from clustval.arrays import Floats, Labels

METHOD_SUMMARY = (
    "Mixtures with one shared covariance and a broad background component for scattered objects "
    "were fitted for each number of clusters and compared by the Bayesian information criterion."
)
REFERENCES = (
    "Schwarz G (1978). Estimating the dimension of a model. Annals of Statistics 6:461-464.",
    "Banfield JD, Raftery AE (1993). Model-based Gaussian and non-Gaussian clustering. "
    "Biometrics 49:803-821.",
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
