"""Fit every K to the genes, and partition them at one.

Separated clusters come from the mixture. Where the genes run together, or K was imposed, the
mixture may spend its clusters on minor features, and k-means gives the more useful partition.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from clustval.algorithms.kmeans import refine
from clustval.arrays import Floats, Labels, standardise_rows, unit_rows
from clustval.centroids import find_centroids, nearest_centres
from clustval.errors import InputError
from clustval.recommendation.genes.mixture import Fitter, Mixture
from clustval.recommendation.genes.search import fit_every_k, ward_shapes
from clustval.recommendation.genes.terms import weigh
from clustval.recommendation.partition import Candidate
from clustval.recommendation.selection import select
from clustval.recommendation.survey import Survey

_MOST_AXES = 50
_LOOSEST_MEMBERS = 0.1


class GeneSurvey(Survey):
    """Each gene is a direction: its standardised profile, rotated to full rank."""

    def __init__(self, matrix: Floats, max_k: int, rng: Generator) -> None:
        if matrix.shape[1] < 3:
            raise InputError(
                f"Profiles of {matrix.shape[1]} value(s) have no shape to compare; give three or "
                "more columns, or cluster the values as they are with objects='samples'."
            )
        rows = standardise_rows(matrix)
        selection = select(rows, "genes", rng, np.ptp(matrix, axis=1))
        points, columns = _directions(rows, selection.fitted)
        super().__init__(points, selection, max_k)
        self.fitter = Fitter(self.fitted_points, columns)
        self.fits = fit_every_k(self.fitter, self.top)
        self.evidence = weigh(list(self.fits.values()), self.fitter)
        self._fullest = max(self.fits.values(), key=lambda fit: fit.evidence)

    def candidate(self, k: int) -> Candidate:
        """Strays are the genes for which even the fullest mixture has no place."""
        natural = self.evidence.best_k
        stray = 1 - self.fitter.assign(self._fullest.mixture, self.points)[0].sum(axis=1)
        members = self.fitted_points[stray[self.selection.fitted] < 0.5]
        if natural == 1 or len(np.unique(members, axis=0)) < k:
            stray[:] = 0
        chosen = None
        if natural <= k <= min(max(natural, self._fullest.k + 1), self.top):
            chosen = None if self.evidence.runs_together(k) else self._by_mixture(k, stray)
        chosen = chosen or self._by_k_means(k, stray)
        alike = _like_members(self.points, chosen.nearest, chosen.stray < 0.5, k)
        return replace(chosen, stray=np.where(alike, np.minimum(chosen.stray, 0.5), chosen.stray))

    def _by_mixture(self, k: int, stray: Floats) -> Candidate | None:
        """Give None unless all the mixture's clusters have members."""
        mixture = self.fits[k].mixture
        shares, cosines = self.fitter.assign(mixture, self.points)
        nearest = _likeliest(shares, cosines)
        if len(np.unique(nearest[self.selection.fitted])) < k:
            return None

        def refit(among: Labels) -> Labels:
            fitter = self.fitter.among(among)
            white, most = mixture.noise.apply(fitter.points)[0], min(k, len(among))
            starts = mixture, mixture.restart(ward_shapes(white, [most])[most])
            fit = max((fitter.improve(each, 2) for each in starts), key=lambda fit: fit.evidence)
            return _likeliest(fit.shares, fit.white @ fit.mixture.shapes.T)

        return Candidate(nearest, shares, np.minimum(stray, 1 - shares.sum(axis=1)), refit)

    def _by_k_means(self, k: int, stray: Floats) -> Candidate:
        """Cluster the fitted members, extend that to all, and get shares from round clusters."""
        points, members = self.fitted_points, stray[self.selection.fitted] < 0.5

        def centres(among: Labels) -> Floats:
            inside = points[among[members[among]] if members[among].sum() > 1 else among]
            most = min(k, len(np.unique(inside.round(9), axis=0)))
            labels = refine(inside, ward_shapes(inside, [most])[most])
            return find_centroids(inside, labels, most)[0]

        found = centres(np.arange(len(points)))
        start = Mixture.around(unit_rows(found + 1e-12), strays=0)
        mixture = replace(self.fitter.improve(start, 1).mixture, shapes=start.shapes)
        return Candidate(
            nearest_centres(self.points, found),
            self.fitter.assign(mixture, self.points)[0],
            stray,
            lambda among: nearest_centres(points[among], centres(among)),
        )


def _directions(rows: Floats, fitted: Labels) -> tuple[Floats, Floats]:
    """Give the unit points, and the direction of each column among them."""
    _, spread, axes = np.linalg.svd(rows[fitted], full_matrices=False)
    rank = min((spread > 1e-6 * spread[0]).sum(), _MOST_AXES, len(fitted) // 2)
    columns = axes[: max(rank, 2)].T
    points = rows @ columns
    points[~points.any(axis=1), -1] = 1  # at right angles to every axis that was kept
    # Of very many columns, those that the axes barely see can have no tails there.
    seen = np.argsort(-(columns**2).sum(axis=1))[: _MOST_AXES + 1]
    return unit_rows(points), columns[seen]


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
