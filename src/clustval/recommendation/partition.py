"""The partition at one K: who belongs where, how surely, and how repeatably."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from clustval.algorithms.kmeans import refine
from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, nearest_centres
from clustval.recommendation.angles import unit_rows
from clustval.recommendation.mixture import Fit, Fitter, Mixture
from clustval.recommendation.search import ROUNDS, descend
from clustval.recommendation.silhouettes import compact_partitions, silhouettes
from clustval.recommendation.survey import Survey

_RESAMPLES = 6
_RESAMPLED_SHARE = 0.75
_SILHOUETTE_SLACK = 0.03

Recluster = Callable[[Labels], Labels]


@dataclass(frozen=True, eq=False)
class Partition:
    """Each object's nearest cluster, whether it is a stray, and the probability that it belongs."""

    nearest: Labels
    stray: np.ndarray
    membership: Floats
    stability: Floats


def partition_genes(found: Survey, k: int, natural: int, rng: Generator) -> Partition:
    """Assign every gene. Below the `natural` K, clusters are joined rather than left as strays."""
    fitter, embedding = found.fitter, found.embedding
    fullest = max(found.fits.values(), key=lambda fit: fit.evidence)
    stray = 1 - fitter.assign(fullest.mixture, embedding.directions)[0].sum(axis=1)
    fit = found.fits.get(k)
    members = fitter.points[stray[embedding.fitted] < 0.5]
    if k < natural < len(members):
        fitter = Fitter(members, embedding.columns)
        fit = descend(fitter, natural, k, rng, strays=0)[k]
    elif fit is None or k > fullest.k:
        fit = _best(fit, descend(fitter, min(k + 2, len(fitter.points)), k, rng)[k])
    fit = fitter.improve(fit.mixture, ROUNDS)
    shares, cosines = fitter.assign(fit.mixture, embedding.directions)
    # A gene is a stray only if neither this mixture nor the fullest one has a place for it.
    stray = stray if k < natural else np.minimum(stray, 1 - shares.sum(axis=1))
    nearest = _with_k_clusters(embedding.directions, _likeliest(shares, cosines), k)
    membership = (1 - stray) * _own_share(shares, nearest)
    outside = stray > 0.5
    outside &= np.isin(nearest, nearest[~outside])  # no cluster is left empty
    stability = _stability(
        nearest[embedding.fitted],
        ~outside[embedding.fitted],
        _by_mixture(found, fit.mixture, rng),
        rng,
    )
    return Partition(nearest, outside, membership.clip(0, 1), stability)


def partition_samples(found: Survey, k: int, rng: Generator) -> Partition:
    """Take the mixture's partition if it is nearly as compact as that of k-means."""
    embedding, fitter = found.embedding, found.fitter
    points = embedding.points[embedding.fitted]

    def by_compactness(chosen: Labels) -> Labels:
        distinct = len(np.unique(points[chosen], axis=0))
        return compact_partitions(points[chosen], [min(k, distinct)])[min(k, distinct)]

    labels, recluster = by_compactness(np.arange(len(points))), by_compactness
    nearest = nearest_centres(embedding.points, find_centroids(points, labels, k)[0])
    nearest[embedding.fitted] = labels
    shapes = unit_rows(find_centroids(fitter.points, labels, k)[0])
    mixture = fitter.improve(Mixture.around(shapes, strays=0), 1).mixture
    if k in found.fits:
        modelled = _likeliest(*fitter.assign(found.fits[k].mixture, embedding.directions))
        rival = modelled[embedding.fitted]
        if np.bincount(rival, minlength=k).min() > 1:
            compact, fitted = silhouettes(points, [labels, rival])
            if fitted > compact - _SILHOUETTE_SLACK and fitted != compact:
                nearest, mixture = modelled, found.fits[k].mixture
                recluster = _by_mixture(found, mixture, rng)  # type: ignore[assignment]
    stray = np.isin(np.arange(len(nearest)), embedding.outliers)
    membership = _own_share(fitter.assign(mixture, embedding.directions)[0], nearest) * ~stray
    stability = _stability(nearest[embedding.fitted], np.full(len(points), True), recluster, rng)
    return Partition(nearest, stray, membership, stability)


def largest_first(partition: Partition, k: int, order_of_objects: Labels) -> Partition:
    """Renumber by size; ties go to the cluster that comes first among `order_of_objects`."""
    sizes = np.bincount(partition.nearest[~partition.stray], minlength=k)
    first = np.argmax(partition.nearest[order_of_objects] == np.arange(k)[:, None], axis=1)
    order = np.lexsort([first, -sizes])
    nearest = np.argsort(order)[partition.nearest]
    return replace(partition, nearest=nearest, stability=partition.stability[order])


def _best(*fits: Fit | None) -> Fit:
    return max((fit for fit in fits if fit), key=lambda fit: fit.evidence)


def _likeliest(shares: Floats, cosines: Floats) -> Labels:
    return np.where(shares.sum(axis=1) > 0.01, shares.argmax(axis=1), cosines.argmax(axis=1))


def _own_share(shares: Floats, nearest: Labels) -> Floats:
    shares = shares + 1e-300
    return shares[np.arange(len(shares)), nearest] / shares.sum(axis=1)


def _with_k_clusters(points: Floats, labels: Labels, k: int) -> Labels:
    """A mixture with too many components leaves some empty; k-means refills them."""
    centres, sizes = find_centroids(points, labels, k)
    return labels if sizes.all() else refine(points, centres)


def _by_mixture(found: Survey, mixture: Mixture, rng: Generator) -> Recluster:
    """Refit both from `mixture` and from scratch, and keep the better fit."""
    k, strays = len(mixture.shapes), 0.1 * mixture.background.any()

    def recluster(chosen: Labels) -> Labels:
        fitter = Fitter(found.fitter.points[chosen], found.embedding.columns)
        fresh = descend(fitter, min(k + 1, len(chosen)), min(k, len(chosen)), rng, strays)
        fit = _best(fitter.improve(mixture, ROUNDS), fresh.get(k))
        return _likeliest(fit.shares, fit.white @ fit.mixture.shapes.T)

    return recluster


def _stability(labels: Labels, counted: np.ndarray, recluster: Recluster, rng: Generator) -> Floats:
    """Average each cluster's best Jaccard match over subsamples (after Hennig 2007)."""
    k = labels.max() + 1
    matches, seen = np.zeros(k), np.zeros(k)
    for _ in range(_RESAMPLES):
        chosen = rng.permutation(len(labels))[: max(2, round(_RESAMPLED_SHARE * len(labels)))]
        both = np.zeros((k, k))
        np.add.at(both, (labels[chosen], recluster(chosen)), counted[chosen])
        either = both.sum(axis=0) + both.sum(axis=1, keepdims=True) - both
        matches += (both / np.maximum(either, 1)).max(axis=1)
        seen += both.any(axis=1)
    return matches / np.maximum(seen, 1)
