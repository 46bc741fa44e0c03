"""Densities for objects in no cluster."""

import numpy as np

from clustval.arrays import Floats
from clustval.recommendation.angles import amplitudes, angle_tables, nearest_bins, unit_rows
from clustval.recommendation.noise import fit_cloud

_SMALLEST_SPIKE = 3  # standard deviations


class Background:
    """Two kinds of stray: a draw from the whole cloud, and such a draw with one wild value.

    `columns` holds the direction of each column of the data. Without the second kind, the genes
    that have a bad spot on the same array would pass for a cluster.
    """

    def __init__(self, points: Floats, columns: Floats) -> None:
        self._cloud = fit_cloud(points)
        self._cost = self._cloud.cost / len(points)  # each stray pays its part
        self._columns = unit_rows(columns @ self._cloud.whiten)
        sizes = amplitudes(points.shape[1])
        tail = (sizes >= _SMALLEST_SPIKE) / sizes**2
        self._spike = tail @ angle_tables(points.shape[1])[:, :, 0] / tail.sum()

    def log_densities(self, points: Floats) -> Floats:
        """Give a row for each kind of stray, and a column for each point."""
        white, jacobian = self._cloud.apply(points)
        cosines = white @ self._columns.T
        spikes = (self._spike[nearest_bins(cosines)] + self._spike[nearest_bins(-cosines)]) / 2
        cloud = jacobian - self._cost
        return np.array(
            [cloud, cloud + np.log(spikes.mean(axis=1))] if spikes.size else [cloud] * 2
        )
