"""Fit every K to the samples, and partition them at one."""

import numpy as np
from numpy.random import Generator
from scipy.linalg import orth

from clustval.arrays import Floats, Labels
from clustval.centroids import find_centroids, nearest_centres
from clustval.recommendation.evidence import Evidence
from clustval.recommendation.partition import Candidate
from clustval.recommendation.samples.axes import MANY_GENES, centre, coordinates
from clustval.recommendation.samples.mixture import Fit, Fitter
from clustval.recommendation.samples.rivals import compare, plain_views
from clustval.recommendation.samples.search import fit_every_k
from clustval.recommendation.samples.split import split_evidence
from clustval.recommendation.samples.terms import weigh
from clustval.recommendation.selection import select
from clustval.recommendation.survey import Survey
from clustval.recommendation.ward import compact_partitions, ward_cuts

_MOST_PAIRS = 8  # small experiments are often done in duplicate
_THINNEST = 0.1  # of the variance along an axis, as one more object would add


class SampleSurvey(Survey):
    """Each sample is a point on the leading principal axes."""

    def __init__(self, matrix: Floats, max_k: int, rng: Generator) -> None:
        rows = centre(matrix)
        selection = select(rows, "samples", rng)
        points, spikes = coordinates(rows, selection.fitted)
        super().__init__(points, selection, max_k, _MOST_PAIRS)
        spreads = np.maximum(self.fitted_points.std(axis=0), 1e-300)
        self._standardised = points / spreads
        # The more an axis stands above the last, the less of it is noise; exact repeats have none.
        noise = spreads[-1] if 2 * self.distinct > len(self.fitted_points) else 0
        floors = np.maximum((noise / spreads) ** 4, 1e-6)
        self._fitter = Fitter(self._standardised[selection.fitted], floors)
        self._fits: dict[int, Fit] = {}
        self._better_views: dict[int, Floats] = {}
        self.evidence = Evidence.none()
        if self.top > 1:
            self._fit(rows, spikes)

    def _fit(self, rows: Floats, spikes: int) -> None:
        points, fitted = self.fitted_points, self.selection.fitted
        self._fits = fit_every_k(self._fitter, points, spikes, self.top)
        fits, counted = list(self._fits.values()), spikes if rows.shape[1] >= MANY_GENES else None
        views = plain_views(rows, fitted) if counted and counted > 1 else []
        rivals = compare([fit.labels for fit in fits], points, [view[fitted] for view in views])
        split = 0.0 if counted is None else split_evidence(rows[fitted], points)
        self.evidence = found = weigh(fits, rivals, points, self._fitter.points, counted, split)
        sources = enumerate(found.best_sources(), 2)
        self._better_views = {k: views[source - 1] for k, source in sources if source}

    def candidate(self, k: int) -> Candidate:
        """Take the mixture's partition, unless a view has a better one or a cluster is empty."""
        stray = np.isin(np.arange(len(self.points)), self.selection.outliers).astype(float)
        fit, view = self._fits.get(k), self._better_views.get(k)
        if view is not None and len(np.unique(view[self.selection.fitted].round(9), axis=0)) >= k:
            return self._by_k_means(view, k, stray)
        if fit is None or len(np.unique(fit.labels)) < k:
            return self._by_k_means(self.points, k, stray)

        def refit(among: Labels) -> Labels:
            fitter = Fitter(self._fitter.points[among], self._fitter.floors)
            most = min(k, len(among))
            spaces = self.fitted_points[among], fitter.points[:, : fit.axes]
            starts = [ward_cuts(space, [most])[most] for space in spaces]
            return fitter.best([*starts, fit.labels[among]], k, fit.axes).labels

        shares = fit.assign(self._standardised)
        shares[self.selection.fitted] = fit.shares
        return Candidate(shares.argmax(axis=1), shares, stray, refit)

    def _by_k_means(self, view: Floats, k: int, stray: Floats) -> Candidate:
        points = view[self.selection.fitted]

        def k_means(among: Labels) -> Labels:
            most = min(k, len(np.unique(points[among], axis=0)))
            return compact_partitions(points[among], [most])[most]

        labels = k_means(np.arange(len(points)))
        centres = find_centroids(points, labels, k)[0]
        nearest = nearest_centres(view, centres)
        nearest[self.selection.fitted] = labels
        # The shares come from the space that the centres span.
        spanned = (view - points.mean(axis=0)) @ orth((centres - centres.mean(axis=0)).T)
        spanned /= spanned[self.selection.fitted].std(axis=0)
        axes = spanned.shape[1]
        fitter = Fitter(spanned[self.selection.fitted], np.full(axes, _THINNEST))
        return Candidate(nearest, fitter.describe(labels, k, axes).assign(spanned), stray, k_means)
