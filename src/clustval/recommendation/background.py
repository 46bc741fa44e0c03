"""Densities for objects in no cluster."""

import numpy as np

from clustval.arrays import Floats
from clustval.recommendation.angles import amplitudes, angle_tables, nearest_bins, unit_rows
from clustval.recommendation.noise import fit_cloud

_WILD = 3  # standard deviations


class Background:
    """Four kinds of stray: a draw from the whole cloud, one with a wild value, and ones skewed up
    or down, in which one value leans that way by any amount.

    `columns` holds the direction of each column of the data. Without the last three kinds, skewed
    noise, or the genes that have a bad spot on the same array, would pass for clusters.
    """

    def __init__(self, points: Floats, columns: Floats) -> None:
        self._cloud = fit_cloud(points)
        self._cost = self._cloud.cost / len(points)  # each stray pays its part
        self._columns = unit_rows(columns @ self._cloud.whiten)
        sizes, densities = amplitudes(points.shape[1]), angle_tables(points.shape[1])[:, :, 0]
        self._wild = np.average(densities, axis=0, weights=(sizes >= _WILD) / sizes**2)
        self._leaning = np.average(densities, axis=0, weights=1 / sizes**2)

    def log_densities(self, points: Floats) -> Floats:
        """Give a row for each kind of stray, and a column for each point."""
        white, jacobian = self._cloud.apply(points)
        cosines, cloud = white @ self._columns.T, jacobian - self._cost
        if not cosines.size:
            return np.array([cloud] * 4)
        up, down = nearest_bins(cosines), nearest_bins(-cosines)
        kinds = [(self._wild[up] + self._wild[down]) / 2, self._leaning[up], self._leaning[down]]
        return np.vstack([cloud, cloud + np.log(np.mean(kinds, axis=2))])
