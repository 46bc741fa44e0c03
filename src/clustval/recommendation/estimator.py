"""`recommend` as a scikit-learn estimator."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import validate_data

from clustval.recommendation.choose import recommend


class AutoCluster(ClusterMixin, BaseEstimator):
    """Cluster the rows of X, choosing the number of clusters.

    The parameters are those of `clustval.recommend`, with `n_clusters` for `k` and `random_state`
    for `seed`. As elsewhere in scikit-learn, rows are samples unless you say "genes".

    Attributes:
        labels_: Each row's cluster, or -1 if it is in none.
        n_clusters_: The number of clusters; 1 means that there are none.
        recommendation_: The whole `Recommendation`, with the evidence.
    """

    def __init__(
        self,
        *,
        objects: str = "samples",
        max_k: int = 15,
        n_clusters: int | None = None,
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.objects = objects
        self.max_k = max_k
        self.n_clusters = n_clusters
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Choose the number of clusters and assign the rows; `y` is ignored."""
        fewest = 3 if self.objects == "genes" else 1
        matrix = validate_data(self, X, ensure_min_samples=2, ensure_min_features=fewest)
        seed = self.random_state
        if not isinstance(seed, int | np.integer):
            seed = check_random_state(seed).randint(2**31 - 1)
        self.recommendation_ = recommend(matrix, self.objects, self.max_k, seed, self.n_clusters)
        self.labels_ = self.recommendation_.labels
        self.n_clusters_ = self.recommendation_.k
        return self
