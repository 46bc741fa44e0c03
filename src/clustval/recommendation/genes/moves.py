"""Starts with one cluster fewer than a fit has, or one more."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from clustval.arrays import Floats, Labels, unit_rows
from clustval.recommendation.genes.angles import nearest_bins
from clustval.recommendation.genes.mixture import Fit, Mixture

_SURPRISES_TRIED, _WORST_TRIED = 16, 64
_FOUNDERS = 5
_MOST_HUDDLES = 600


def smaller(fit: Fit) -> Iterator[Mixture]:
    """Yield the two cheapest merges and the cheapest drop, the most promising first."""
    old, r = fit.mixture, fit.resultants
    sums = old.shapes * r[:, None]
    first, second = np.triu_indices(fit.k, 1)
    joined = sums[first] + sums[second]
    merges = r[first] + r[second] - np.linalg.norm(joined, axis=1)
    drops = -(np.log(np.maximum(1 - fit.shares, 1e-15)) + fit.shares).sum(axis=0)
    moves = [(drops.min(), drops.argmin(), None)]
    moves += [(0.7 * merges[pair], second[pair], pair) for pair in merges.argsort()[:2]]
    for _, gone, pair in sorted(moves, key=lambda move: move[0]):
        shapes, weights = old.shapes.copy(), old.weights.copy()
        if pair is not None:
            shapes[first[pair]] = unit_rows(joined[[pair]])
            weights[first[pair]] += weights[gone]
        yield replace(old, shapes=np.delete(shapes, gone, 0), weights=np.delete(weights, gone, 0))


def larger(fit: Fit, huddles: Labels) -> Iterator[Mixture]:
    """Yield the two best splits along a cluster's longest axis, and one wholly new cluster."""
    old, white, pulls = fit.mixture, fit.white, np.ascontiguousarray(fit.pulls.T)
    axes = white[(fit.shares * (1 - white @ old.shapes.T)).argmax(axis=0)]
    for step in range(8):
        if step:
            axes = (pulls * (axes @ white.T)) @ white
        axes = unit_rows(axes - (axes * old.shapes).sum(axis=1, keepdims=True) * old.shapes)
    sums = old.shapes * fit.resultants[:, None]
    for _ in range(4):
        half = (pulls * (axes @ white.T > 0)) @ white + 1e-6 * sums
        axes = unit_rows(half) - unit_rows(sums - half)
    gains = np.linalg.norm(half, axis=1) + np.linalg.norm(sums - half, axis=1) - fit.resultants
    sizes = fit.shares.sum(axis=0)
    # Halving even a round cluster gains about this much for each member.
    first = int((gains - 0.4 * sizes).argmax())
    # Two small clusters that were joined gain little in all, but much for their size.
    others = [c for c in np.argsort(-gains / (sizes + 2 * _FOUNDERS)).tolist() if c != first]
    for c in [first, *others[:1]]:
        shapes = np.vstack([old.shapes, sums[c] - half[c]])
        shapes[c] = half[c]
        weights = np.vstack([old.weights, old.weights[c] / 2])
        weights[c] /= 2
        yield replace(old, shapes=unit_rows(shapes), weights=weights)
    yield _with_new_cluster(fit, huddles)


def _with_new_cluster(fit: Fit, huddles: Labels) -> Mixture:
    """Grow trial clusters from huddles, the rest held fixed; keep the best.

    Those are tried that the fit explains worst, or that are far tighter than it expects.
    """
    old, white, n = fit.mixture, fit.white, len(fit.white)
    density, pull = (old.tables().sum(axis=0) / old.weights.sum()).T[:2]
    founders = white[huddles]
    shapes = unit_rows(founders.sum(axis=1))
    squares = (1 - np.einsum("ijk,ik->ij", founders, shapes) ** 2).clip(1e-6)
    explained = np.log(fit.density[huddles]).sum(axis=1)
    surprise = -(white.shape[1] - 1) / 2 * np.log(squares).sum(axis=1) - explained
    worst = np.argsort(explained)[: len(huddles) // 3 + 1]
    tried = np.argsort(-surprise)[:_SURPRISES_TRIED], worst[:: 1 + len(worst) // _WORST_TRIED]
    shapes = shapes[np.union1d(*tried)]
    weight = np.full((len(shapes), 1), huddles.shape[1] / n)
    for survivors in (24, 12, 6, 1):
        bins = nearest_bins(shapes @ white.T)
        own = weight * density[bins]
        total = own + (1 - weight) * fit.density
        shapes = unit_rows((weight * pull[bins] / total) @ white + 1e-9 * shapes)
        weight = np.clip((own / total).mean(axis=1, keepdims=True), 1e-6, 0.9)
        kept = np.argsort(-np.log(total).sum(axis=1))[:survivors]
        shapes, weight = shapes[kept], weight[kept]
    common = old.weights.sum(axis=0) / old.weights.sum()
    weights = np.vstack([old.weights * (1 - weight), common * weight])
    return replace(old, shapes=np.vstack([old.shapes, shapes]), weights=weights)


def find_huddles(white: Floats) -> Labels:
    """Give a row for each of some objects, with itself and its nearest neighbours."""
    seeds, size = white[:: 1 + len(white) // _MOST_HUDDLES], min(_FOUNDERS, len(white) // 2)
    return np.argpartition(-seeds @ white.T, size - 1, axis=1)[:, :size]
