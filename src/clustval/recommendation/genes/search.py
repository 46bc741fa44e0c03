"""Find the best mixture for every K, by merging, dropping, splitting and adding clusters."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from clustval.arrays import Floats, unit_rows
from clustval.recommendation.genes.mixture import Fit, Fitter, Mixture
from clustval.recommendation.genes.moves import find_huddles, larger, smaller
from clustval.recommendation.ward import ward_cuts

_ROUNDS = 6
_SWEEPS = 2
_FEW = 3
_MOSTLY_STRAYS = 0.4
_MOST_LINKED = 1200


def fit_every_k(fitter: Fitter, top: int) -> dict[int, Fit]:
    """Fit K = 1 to `top`. Each fit that improves is offered to its neighbours as a start."""
    best = _descend(fitter, top)
    huddles = find_huddles(max(best.values(), key=lambda fit: fit.evidence).white)
    to_grow, to_shrink = set(best), set(best)

    def offer(starts: Iterator[Mixture]) -> None:
        # Among few clusters, one move changes the noise too, which takes a second round.
        trials = (fitter.improve(start, 1 + (len(start.shapes) < 4)) for start in starts)
        fit = fitter.improve(max(trials, key=lambda trial: trial.evidence).mixture, _ROUNDS)
        gain = fit.evidence - best[fit.k].evidence
        if gain > 0:
            best[fit.k] = fit
        # Far below the peak, a slightly better fit changes no decision.
        if gain > 1 + 0.05 * (best[peak].evidence - fit.evidence):
            to_grow.add(fit.k)
            to_shrink.add(fit.k)

    peak = top
    for _ in range(_SWEEPS):
        for k in range(1, top):
            peak = max(best, key=lambda size: best[size].evidence)
            if k in to_grow and k <= peak + 1:
                to_grow.remove(k)
                offer(larger(best[k], huddles))
        for k in range(min(top, peak + 2), 1, -1):
            if k in to_shrink:
                to_shrink.remove(k)
                offer(smaller(best[k]))
    return dict(sorted(best.items()))


def _descend(fitter: Fitter, top: int) -> dict[int, Fit]:
    """Fit from `top` clusters down to one, by merging and also afresh.

    A fresh start has the noise of the finest fit, which has not yet absorbed any clusters. A few
    clusters also start from round noise, since that noise may have absorbed two opposite ones.
    """
    plain = ward_shapes(fitter.points, sorted({top, *range(2, min(top, _FEW + 1))}))
    finest = fitter.improve(Mixture.around(plain[top]), _ROUNDS)
    if finest.mixture.background[1:].sum() > _MOSTLY_STRAYS:
        # Correlated noise sends every gene to the background, unless it is learnt first.
        learnt = fitter.improve(Mixture.around(plain[top], strays=0), _ROUNDS)
        again = learnt.mixture.restart(ward_shapes(learnt.white, [top])[top])
        finest = max(finest, fitter.improve(again, _ROUNDS), key=lambda fit: fit.evidence)
    fits, shapes = {top: finest}, ward_shapes(finest.white, range(1, top))
    for k in range(top - 1, 0, -1):
        starts = [next(smaller(fits[k + 1])), finest.mixture.restart(shapes[k])]
        starts += [Mixture.around(plain[k])] if k in plain else []
        starts += [_one_cloud(fitter)] if k == 1 else []
        trials = (fitter.improve(start, 2 if k > 2 else _ROUNDS) for start in starts)
        fits[k] = max(trials, key=lambda trial: trial.evidence)
    return fits


def _one_cloud(fitter: Fitter) -> Mixture:
    """Start with nearly all as noise. EM is slow to get there from clusters along its factors."""
    noise = fitter.background.cloud
    centre = unit_rows(noise.apply(fitter.points)[0].mean(axis=0, keepdims=True) + 1e-9)
    return replace(Mixture.around(centre, strays=0.95), noise=noise)


def ward_shapes(points: Floats, ks: Iterable[int]) -> dict[int, Floats]:
    """Cut Ward's tree at each K, then take a few steps of spherical k-means."""
    linked = points[:: 1 + len(points) // _MOST_LINKED]
    found = {}
    for k, cut in ward_cuts(linked, ks).items():
        shapes = unit_rows(np.eye(k)[cut].T @ linked + 1e-9 * linked[0])
        for _ in range(3):
            members = np.eye(k)[(points @ shapes.T).argmax(axis=1)]
            shapes = unit_rows(members.T @ points + 1e-6 * shapes)
        found[k] = shapes
    return found
