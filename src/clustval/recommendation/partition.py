"""The partition at one K: who belongs where, how surely, and how repeatably.

Separated clusters come from the mixture. Where the data run together, or K was imposed, the
mixture may spend its clusters on minor features, and k-means gives the more useful partition.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from clustval.algorithms.kmeans import refine
from clustval.arrays import UNCLUSTERED, Floats, Labels
from clustval.centroids import find_centroids, nearest_centres, squared_residuals
from clustval.recommendation.angles import unit_rows
from clustval.recommendation.mixture import Fit, Fitter, Mixture
from clustval.recommendation.search import ROUNDS, descend, spread_shapes
from clustval.recommendation.silhouettes import compact_partitions, silhouettes
from clustval.recommendation.stability import Recluster, stability
from clustval.recommendation.survey import Survey

_SILHOUETTE_SLACK = 0.03
_KMEANS_STARTS = 4
_LOOSEST_MEMBERS = 0.1


@dataclass(frozen=True, eq=False)
class Partition:
    """As in `Recommendation`."""

    labels: Labels
    nearest: Labels
    membership: Floats
    stability: Floats


@dataclass(frozen=True, eq=False)
class _Candidate:
    nearest: Labels
    shares: Floats
    recluster: Recluster


def partition_genes(found: Survey, k: int, natural: int, rng: Generator) -> Partition:
    """Assign every gene. Strays are those for which even the fullest mixture has no place."""
    embedding, fullest = found.embedding, found.fullest
    points = embedding.points[embedding.fitted]
    stray = 1 - found.fitter.assign(fullest.mixture, embedding.directions)[0].sum(axis=1)
    if natural == 1 or len(np.unique(points[stray[embedding.fitted] < 0.5], axis=0)) < k:
        stray[:] = 0
    chosen = None
    if natural <= k <= max(natural, fullest.k + 1) and not found.runs_together(k):
        chosen = _by_mixture(found, k, rng)
    if chosen is None:
        members = stray[embedding.fitted] < 0.5

        def k_means(among: Labels) -> Labels:
            inside = among[members[among]]
            centres = _k_means_centres(points[inside if inside.size else among], k, rng)
            return nearest_centres(points[among], centres)

        chosen = _by_compactness(found, k, k_means)
    else:
        stray = np.minimum(stray, 1 - chosen.shares.sum(axis=1))
    stray = np.where(
        _like_members(embedding.points, chosen.nearest, stray < 0.5, k),
        np.minimum(stray, 0.5),
        stray,
    )
    return _finish(found, k, chosen, stray, rng)


def partition_samples(found: Survey, k: int, rng: Generator) -> Partition:
    """Take the mixture's partition if it is nearly as compact as that of k-means."""
    embedding = found.embedding
    points = embedding.points[embedding.fitted]

    def refined_ward(among: Labels) -> Labels:
        most = min(k, len(np.unique(points[among], axis=0)))
        return compact_partitions(points[among], [most])[most]

    chosen = _by_compactness(found, k, refined_ward)
    if modelled := _by_mixture(found, k, rng):
        rivals = [candidate.nearest[embedding.fitted] for candidate in (chosen, modelled)]
        compact_width, modelled_width = silhouettes(points, rivals)
        if modelled_width > compact_width - _SILHOUETTE_SLACK and np.bincount(rivals[1]).min() > 1:
            chosen = modelled
    stray = np.isin(np.arange(len(embedding.points)), embedding.outliers).astype(float)
    return _finish(found, k, chosen, stray, rng)


def _by_mixture(found: Survey, k: int, rng: Generator) -> _Candidate | None:
    """Give None if there is no mixture with `k` clusters that all have members."""
    if k not in found.fits:
        return None
    embedding, mixture = found.embedding, found.fits[k].mixture
    shares, cosines = found.fitter.assign(mixture, embedding.directions)
    nearest = _likeliest(shares, cosines)
    if len(np.unique(nearest[embedding.fitted])) < k:
        return None

    def refit(among: Labels) -> Labels:
        fitter = Fitter(found.fitter.points[among], embedding.columns)
        fits: list[Fit] = [fitter.improve(mixture, ROUNDS), descend(fitter, k + 1, k, rng)[k]]
        fit = max(fits, key=lambda fit: fit.evidence)
        return _likeliest(fit.shares, fit.white @ fit.mixture.shapes.T)

    return _Candidate(nearest, shares, refit)


def _by_compactness(found: Survey, k: int, recluster: Recluster) -> _Candidate:
    """Cluster the fitted objects, extend that to all, and get shares from round clusters."""
    embedding, fitter = found.embedding, found.fitter
    points = embedding.points[embedding.fitted]
    labels = recluster(np.arange(len(points)))
    nearest = nearest_centres(embedding.points, find_centroids(points, labels, k)[0])
    nearest[embedding.fitted] = labels
    shapes = unit_rows(find_centroids(fitter.points, labels, k)[0] + 1e-12)
    mixture = fitter.improve(Mixture.around(shapes, strays=0), 1).mixture
    return _Candidate(nearest, fitter.assign(mixture, embedding.directions)[0], recluster)


def _k_means_centres(points: Floats, k: int, rng: Generator) -> Floats:
    k, runs = min(k, len(np.unique(points, axis=0))), []
    for _ in range(_KMEANS_STARTS):
        labels = refine(points, spread_shapes(points, k, rng))
        centres = find_centroids(points, labels, k)[0]
        runs.append((squared_residuals(points, labels, centres).sum(), centres))
    return min(runs, key=lambda run: run[0])[1]


def _likeliest(shares: Floats, cosines: Floats) -> Labels:
    return np.where(shares.sum(axis=1) > 0.01, shares.argmax(axis=1), cosines.argmax(axis=1))


def _like_members(points: Floats, nearest: Labels, sure: np.ndarray, k: int) -> np.ndarray:
    """Mark the genes that follow their cluster's profile as closely as its looser members do."""
    alike = np.full(len(points), True)
    for c in range(k):
        own = nearest == c
        if (own & sure).any():
            match = points[own] @ points[own & sure].mean(axis=0)
            alike[own] = match >= np.quantile(match[sure[own]], _LOOSEST_MEMBERS)
    return alike


def _finish(found: Survey, k: int, chosen: _Candidate, stray: Floats, rng: Generator) -> Partition:
    """Number the clusters by size; ties go by the order of the fitted objects, not of the rows."""
    fitted, nearest, outside = found.embedding.fitted, chosen.nearest, stray > 0.5
    shares = chosen.shares + 1e-300
    membership = (1 - stray) * shares[np.arange(len(shares)), nearest] / shares.sum(axis=1)
    first = np.argmax(nearest[fitted] == np.arange(k)[:, None], axis=1)
    nearest = np.argsort(np.lexsort([first, -np.bincount(nearest[~outside], minlength=k)]))[nearest]
    labels = np.where(outside, UNCLUSTERED, nearest)
    steadiness = stability(labels[fitted], k, chosen.recluster, rng)
    return Partition(labels, nearest, membership.clip(0, 1), steadiness)
