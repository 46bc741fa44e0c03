"""Densities for objects in no cluster."""

from dataclasses import replace

import numpy as np

from clustval.arrays import Floats, unit_rows
from clustval.recommendation.genes.noise import Noise, estimate_noise, fit_cloud
from clustval.recommendation.genes.tails import Tails

_FEWEST_FOR_SHAPE = 20
_FLOOR = 0.03  # of the largest variance; a thinner cloud could stand in for a tight cluster


class Background:
    """A stray is a draw from the whole cloud of `fitted` points, with any kind of tail.

    `columns` holds the direction of each column of the data.
    """

    def __init__(self, fitted: Floats, columns: Floats) -> None:
        self.cloud = fit_cloud(fitted)
        self._cost = self.cloud.cost / len(fitted)  # each stray pays its part
        self._columns = unit_rows(columns @ self.cloud.whiten)

    def view(self, points: Floats) -> "Strays":
        """See these points as strays."""
        white, jacobian = self.cloud.apply(points)
        tails = Tails(white, self._columns, np.zeros_like(white[:1])).densities[:, 0]
        return Strays(white, jacobian - self._cost + np.log(tails.T))


class Strays:
    """Points in the space where the whole cloud is round, with a log density for each tail.

    Many strays need not spread as the clusters do, so a `warp` of that space fits the plain ones.
    """

    def __init__(self, white: Floats, log_densities: Floats) -> None:
        self._white, self._log_densities = white, log_densities

    def densities(self, warp: Noise | None, jacobian: Floats) -> Floats:
        """Give each kind's density in the clusters' white space; that of pure noise is uniform."""
        logs = self._log_densities - jacobian
        if warp:
            logs[0] += warp.apply(self._white)[1]
        return np.vstack([np.ones(len(jacobian)), np.exp(np.minimum(logs, 200))])

    def refit(self, warp: Noise | None, pure: Floats, plain: Floats) -> Noise | None:
        """Take one of Tyler's steps, given each point's chances of being pure noise or a stray.

        Strays that passed for noise lend their shape, or the cloud could never win them back.
        """
        shares = plain + pure * (plain.sum() < _FEWEST_FOR_SHAPE)
        if shares.sum() < _FEWEST_FOR_SHAPE:
            return None
        white = self._white
        weights = shares / ((white @ warp.whiten) ** 2).sum(axis=1) if warp else shares
        warp = estimate_noise((white.T * weights) @ white, shares.sum(), _FLOOR)
        return replace(warp, cost=warp.cost * plain.sum() / shares.sum())
