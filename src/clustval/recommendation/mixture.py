"""A mixture of directions: K shapes, free amplitudes, one noise covariance and a background."""

from dataclasses import dataclass

import numpy as np

from clustval.arrays import Floats
from clustval.recommendation.angles import AMPLITUDES, BINS, angle_tables, expect, unit_rows
from clustval.recommendation.background import Background
from clustval.recommendation.noise import Noise, estimate_noise
from clustval.recommendation.occam import shape_cost, size_cost

_POOLING = 15  # objects' worth of weight that draws a cluster's amplitudes to the common ones
_STEPS_PER_ROUND = 3


@dataclass(frozen=True, eq=False)
class Mixture:
    """`shapes` are whitened unit rows; `weights` has a row per shape, a column per amplitude.

    `background` weighs the objects in no cluster: pure noise, then each kind in `Background`.
    """

    shapes: Floats
    weights: Floats
    background: Floats
    noise: Noise

    @classmethod
    def around(cls, shapes: Floats, strays: float) -> "Mixture":
        """Start from these shapes and spherical noise. If `strays` is 0, there never are any."""
        weights = np.full((len(shapes), AMPLITUDES), (1 - strays) / len(shapes) / AMPLITUDES)
        background = strays * np.array([0.35, 0.35, 0.2, 0.05, 0.05])
        return cls(shapes, weights, background, Noise(np.eye(shapes.shape[1])))

    def tables(self) -> Floats:
        """Mix `angle_tables` with each cluster's weights."""
        by_amplitude = angle_tables(self.shapes.shape[1]).reshape(AMPLITUDES, -1)
        return (self.weights @ by_amplitude).reshape(len(self.shapes), BINS, -1)


@dataclass(frozen=True, eq=False)
class Fit:
    """A fitted mixture, its log marginal likelihood, and what its last E step found."""

    mixture: Mixture
    evidence: float
    white: Floats
    density: Floats
    shares: Floats
    pulls: Floats
    resultants: Floats

    @property
    def k(self) -> int:
        """The number of clusters."""
        return len(self.resultants)


class Fitter:
    """Fits mixtures to one set of unit rows."""

    def __init__(self, points: Floats, columns: Floats) -> None:
        self.points, self.columns = points, columns
        self._background = Background(points, columns)
        self._strays = self._background.log_densities(points)
        self._densities = np.ascontiguousarray(angle_tables(points.shape[1])[:, :, 0].T)

    def improve(self, mixture: Mixture, rounds: int) -> Fit:
        """Run EM. Each round takes a few steps, and the noise is updated between rounds."""
        n, dimensions = self.points.shape
        last = -np.inf
        for done in range(1, rounds + 1):
            white, jacobian = mixture.noise.apply(self.points)
            others = _in_white_space(self._strays, jacobian)
            for _ in range(_STEPS_PER_ROUND):
                density, shares, pulls, lengths, energies, histogram = expect(
                    white @ mixture.shapes.T, mixture.tables(), mixture.background @ others
                )
                counts = mixture.weights * (histogram @ self._densities)
                strays = mixture.background * (others @ (1 / density))
                sums = pulls.T @ white + 1e-9 * mixture.shapes
                resultants = np.sqrt(np.einsum("ij,ij->i", sums, sums))
                shapes = sums / resultants[:, None]
                background = (strays + 0.05 * mixture.background.any()) / n
                mixture = Mixture(shapes, _pool(counts) / n, background, mixture.noise)
            likelihood = (np.log(density) + jacobian).sum() - mixture.noise.cost
            if done == rounds or abs(likelihood - last) < max(0.3, n / 2000):
                break
            last = likelihood
            scatter = (white.T * (lengths + dimensions * mixture.background[0] / density)) @ white
            scatter -= (shapes.T * (2 * resultants - energies)) @ shapes
            mixture = _with_new_noise(mixture, scatter, max(n - strays[1:].sum(), 1))
        cost = shape_cost(shapes, resultants) + size_cost(counts.sum(axis=1), strays.sum())
        return Fit(mixture, likelihood - cost, white, density, shares, pulls, resultants)

    def assign(self, mixture: Mixture, points: Floats) -> tuple[Floats, Floats]:
        """Give any points' shares in the clusters (the rest is background), and their cosines."""
        white, jacobian = mixture.noise.apply(points)
        cosines = white @ mixture.shapes.T
        others = _in_white_space(self._background.log_densities(points), jacobian)
        return expect(cosines, mixture.tables(), mixture.background @ others)[1], cosines


def _in_white_space(log_densities: Floats, jacobian: Floats) -> Floats:
    """Give the density of every kind of background; that of pure noise is uniform."""
    return np.vstack([np.ones(len(jacobian)), np.exp(np.minimum(log_densities - jacobian, 200))])


def _pool(counts: Floats) -> Floats:
    sizes = counts.sum(axis=1, keepdims=True) + 1e-6
    common = counts.sum(axis=0) + 0.01
    return (counts + _POOLING * common / common.sum()) * sizes / (sizes + _POOLING)


def _with_new_noise(mixture: Mixture, white_scatter: Floats, n: float) -> Mixture:
    back = np.linalg.inv(mixture.noise.whiten)
    noise = estimate_noise(back.T @ white_scatter @ back, n)
    shapes = unit_rows(mixture.shapes @ back @ noise.whiten)
    return Mixture(shapes, mixture.weights, mixture.background, noise)
