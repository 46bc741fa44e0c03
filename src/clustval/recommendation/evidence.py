"""From the terms of the evidence at each K to each K's support, and to a confidence."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from scipy.special import expit, log_expit, logit, logsumexp, softmax

from clustval.arrays import Floats
from clustval.recommendation.weights import WEIGHTS, Weights

_CLEARLY_BETTER = 8  # in log evidence
_CLEAR_VALLEY = 4


@dataclass(frozen=True, eq=False)
class Evidence:
    """What objects too few for a second cluster have; the subclasses weigh their terms.

    `gains` in log evidence over one cluster, `valleys`, `per_k` and `elbow` have a row for each K
    from 2. `overall` holds the terms of the whole set.
    """

    objects: ClassVar[str]
    gains: Floats
    valleys: Floats
    per_k: Floats
    overall: Floats
    elbow: Floats

    @staticmethod
    def none() -> "Evidence":
        """Give the evidence where only K = 1 was fitted."""
        return Evidence(*np.empty((5, 0)))

    @staticmethod
    def combine(scores: Floats, log_odds: Floats, elbow: Floats) -> Floats:
        """Give the share of each K from 1, from the weighted terms of one set or a row for each."""
        raise NotImplementedError

    def support(self, weights: Weights | None = None) -> Floats:
        """Give the share of each K from 1."""
        if not self.gains.size:
            return np.ones(1)
        weights = weights or WEIGHTS[self.objects]
        log_odds = np.atleast_1d(self.overall @ weights.overall)
        return self.combine(self.per_k @ weights.per_k, log_odds, self.elbow)

    @property
    def best_k(self) -> int:
        """The K with the most support."""
        return int(self.support().argmax()) + 1

    def confidence(self, k: int) -> float:
        """Give the probability that the data have `k` clusters."""
        shares = self.support()
        if k > len(shares):
            return 0.0
        if len(shares) == 1:
            return 0.5
        best = self.best_k
        right = float(expit(self.confidence_terms(shares) @ WEIGHTS[self.objects].confidence))
        # The calibration holds for the best K; any other gets no more than its share of the doubt.
        others = max(np.delete(shares, best - 1).sum(), 0.05)
        return right if k == best else min(right, (1 - right) * shares[k - 1] / others)

    def confidence_terms(self, support: Floats) -> Floats:
        """Give 1, the best K's log odds, whether it is 1, its valley, and what more would gain."""
        k = int(support.argmax()) + 1
        odds = logit(np.clip(support[k - 1], 1e-6, 0.999))
        valley = 0 if k == 1 else np.clip(self.valleys[k - 2], 0, 6)
        return np.array([1, odds, k == 1, valley, np.log1p(self._shortfall(k) / _CLEARLY_BETTER)])

    def runs_together(self, k: int) -> bool:
        """Tell whether `k` clusters are barely separated, and more would fit clearly better."""
        if not 1 < k <= len(self.gains):
            return False
        return bool(self._shortfall(k) > _CLEARLY_BETTER and self.valleys[k - 2] < _CLEAR_VALLEY)

    @property
    def p_no_clusters(self) -> float:
        """The inverse of the Bayes factor, which by Markov's inequality bounds a p-value."""
        if not self.gains.size:
            return 1.0
        return float(np.exp(min(0, -logsumexp(self.gains, b=1 / len(self.gains)))))

    def _shortfall(self, k: int) -> float:
        gains = np.r_[0, self.gains][k - 1 :]
        return gains.max() - gains[0]


class GeneEvidence(Evidence):
    """`per_k` tells whether K is separated; `overall`, whether genes vary by degrees instead."""

    objects = "genes"

    @staticmethod
    def combine(scores: Floats, log_odds: Floats, elbow: Floats) -> Floats:
        graded = np.concatenate([np.zeros_like(log_odds), elbow], axis=-1)
        return expit(-log_odds) * finest_separated(scores) + expit(log_odds) * graded


@dataclass(frozen=True, eq=False)
class SampleEvidence(Evidence):
    """`overall` tells whether there are clusters; `per_k` shares that out. There is no `elbow`.

    `agreement` has the adjusted Rand index of each two Ks' partitions.
    """

    objects = "samples"
    agreement: Floats

    def support(self, weights: Weights | None = None) -> Floats:
        """Among rival Ks, favour the one whose partition the others agree with."""
        shares = super().support(weights)
        backed = shares[1:] * (self.agreement.clip(0.01) @ shares[1:]) ** 2
        return np.r_[shares[0], backed / backed.sum() * shares[1:].sum()]

    @staticmethod
    def combine(scores: Floats, log_odds: Floats, elbow: Floats) -> Floats:
        shares = expit(log_odds) * softmax(scores, axis=-1)
        return np.concatenate([expit(-log_odds), shares], axis=-1)

    @property
    def p_no_clusters(self) -> float:
        """Weighting the genes flatters the mixtures, so the fitted odds limit the Bayes factor."""
        log_odds = float(self.overall @ WEIGHTS[self.objects].overall)
        return max(super().p_no_clusters, float(np.exp(min(0, -log_odds))))


def finest_separated(log_odds: Floats) -> Floats:
    """Give each K from 1 the probability that it is separated, and that no larger K is."""
    none_from = np.cumsum(log_expit(-log_odds)[..., ::-1], axis=-1)[..., ::-1]
    certain = np.zeros((*log_odds.shape[:-1], 1))
    separated = np.concatenate([certain, log_expit(log_odds)], axis=-1)
    return np.exp(separated + np.concatenate([none_from, certain], axis=-1))
