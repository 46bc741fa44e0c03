"""Fit every K, and gather the evidence for each."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy.special import expit, logsumexp

from clustval.arrays import Floats, Labels
from clustval.recommendation import support
from clustval.recommendation.embedding import Embedding, embed
from clustval.recommendation.mixture import Fit, Fitter
from clustval.recommendation.search import fit_every_k
from clustval.recommendation.separation import weakest_valley
from clustval.recommendation.silhouettes import (
    compact_partitions,
    compare_with_gaussian,
    silhouettes,
)
from clustval.recommendation.support import WEIGHTS, Weights

_ALWAYS_FITTED = 15  # a smaller max_k limits the answer, not the search
_OBJECTS_PER_CLUSTER = 3
_MOST_PAIRS = 8  # small experiments are often done in duplicate
_CLEARLY_BETTER = 8  # in log evidence
_CLEAR_VALLEY = 4


@dataclass(frozen=True, eq=False)
class Evidence:
    """`terms` and `valleys` have a row for each K from 2; only samples have `clustered`."""

    terms: Floats
    valleys: Floats
    clustered: Floats | None
    p_no_clusters: float

    def support(self, weights: Weights = WEIGHTS) -> Floats:
        """Give the share of each K from 1."""
        if self.clustered is None:
            return support.finest_separated(self.terms @ weights.separated)
        return support.sample_support(self.terms, self.clustered, weights)

    def confidence(self, k: int) -> float:
        """Give the probability that the data have `k` clusters."""
        shares = self.support()
        if k > len(shares):
            return 0.0
        if len(shares) == 1:
            return 0.5  # too few objects to try a second cluster
        best = int(shares.argmax()) + 1
        weights = WEIGHTS.gene_confidence if self.clustered is None else WEIGHTS.sample_confidence
        right = float(expit(support.confidence_terms(shares, self.valleys, best) @ weights))
        # The calibration holds for the best K; any other gets no more than its share of the doubt.
        others = max(np.delete(shares, best - 1).sum(), 0.05)
        return right if k == best else min(right, (1 - right) * shares[k - 1] / others)


@dataclass(frozen=True, eq=False)
class Survey:
    """The best mixture at each K from 1 and, for samples, the most compact partition from 2."""

    embedding: Embedding
    fitter: Fitter
    fits: dict[int, Fit]
    compact: dict[int, Labels]
    evidence: Evidence

    @property
    def fullest(self) -> Fit:
        """The mixture with the most evidence, whether or not its clusters are separated."""
        return max(self.fits.values(), key=lambda fit: fit.evidence)

    def runs_together(self, k: int) -> bool:
        """Whether `k` clusters are barely separated, and more would fit clearly better."""
        if not 1 < k < self.fullest.k:
            return False
        shortfall = self.fullest.evidence - self.fits[k].evidence
        return shortfall > _CLEARLY_BETTER and self.evidence.valleys[k - 2] < _CLEAR_VALLEY


def survey(matrix: Floats, objects: str, max_k: int, rng: Generator) -> Survey:
    """Fit up to one more cluster than `max_k`, where there are objects enough."""
    embedding = embed(matrix, objects, rng)
    points = embedding.points[embedding.fitted]
    most = max(len(points) // _OBJECTS_PER_CLUSTER, 2 if len(points) > 3 else 1)
    if objects == "samples":
        most = max(most, min(len(points) // 2, _MOST_PAIRS))
    top = min(max(max_k, _ALWAYS_FITTED) + 1, most, embedding.distinct)
    fitter = Fitter(embedding.directions[embedding.fitted], embedding.columns)
    fits = fit_every_k(fitter, top, rng)
    if top == 1:
        nothing = Evidence(np.empty((0, len(WEIGHTS.separated))), np.empty(0), None, 1.0)
        return Survey(embedding, fitter, fits, {}, nothing)
    marginals = np.array([fit.evidence for fit in fits.values()])
    valleys = np.array([weakest_valley(fits[k]) for k in range(2, top + 1)])
    # By Markov's inequality, the inverse of a Bayes factor bounds a p-value.
    p = float(np.exp(min(0, marginals[0] - logsumexp(marginals[1:], b=1 / (top - 1)))))
    if objects == "genes":
        sizes = [fits[k].shares.sum(axis=0) for k in range(2, top + 1)]
        terms = support.separation_terms(marginals, valleys, sizes, len(points))
        return Survey(embedding, fitter, fits, {}, Evidence(terms, valleys, None, p))
    compact = compact_partitions(points, range(2, top + 1))
    smallest = np.array([np.bincount(labels).min() for labels in compact.values()], float)
    widths = silhouettes(points, compact.values())
    terms = support.sample_terms(marginals, widths, smallest, points.var(axis=0))
    z, p_gaussian = compare_with_gaussian(points, top, rng)
    clustered = support.clustered_terms(marginals, valleys, z)
    evidence = Evidence(terms, valleys, clustered, min(1, 2 * p, 2 * p_gaussian))
    return Survey(embedding, fitter, fits, compact, evidence)
