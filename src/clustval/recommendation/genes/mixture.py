"""A mixture of directions: K shapes, free amplitudes, one noise covariance and a background."""

from dataclasses import dataclass, replace

import numpy as np

from clustval.arrays import Floats, Labels, unit_rows
from clustval.recommendation.genes.angles import AMPLITUDES, BINS, angle_tables, expect
from clustval.recommendation.genes.background import Background
from clustval.recommendation.genes.noise import Noise, estimate_noise
from clustval.recommendation.genes.occam import shape_cost, size_cost
from clustval.recommendation.genes.tails import Tails

_POOLING = 15  # objects' worth of weight that draws a cluster's amplitudes to the common ones
_STEPS_PER_ROUND = 3


@dataclass(frozen=True, eq=False)
class Mixture:
    """`shapes` are whitened unit rows; `weights` has a row per shape, a column per amplitude.

    `background` weighs the objects in no cluster: pure noise, then the cloud with each kind of
    tail. `tails` weighs those kinds among the members. `warp` bends the cloud towards the strays.
    """

    shapes: Floats
    weights: Floats
    background: Floats
    tails: Floats
    noise: Noise
    warp: Noise | None = None

    @classmethod
    def around(cls, shapes: Floats, strays: float = 0.1) -> "Mixture":
        """Start from these shapes and spherical noise. If `strays` is 0, there never are any."""
        weights = np.full((len(shapes), AMPLITUDES), (1 - strays) / len(shapes) / AMPLITUDES)
        background = strays * np.array([0.35, 0.35, 0.2, 0.05, 0.05])
        tails = np.array([0.7, 0.2, 0.05, 0.05])
        return cls(shapes, weights, background, tails, Noise(np.eye(shapes.shape[1])))

    def restart(self, shapes: Floats) -> "Mixture":
        """Start from these whitened shapes, keeping the noise, its tails and the warp."""
        return replace(Mixture.around(shapes), noise=self.noise, tails=self.tails, warp=self.warp)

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

    def __init__(
        self, points: Floats, columns: Floats, background: Background | None = None
    ) -> None:
        self.points, self.columns = points, columns
        self.background = background or Background(points, columns)
        self._strays = self.background.view(points)
        self._densities = np.ascontiguousarray(angle_tables(points.shape[1])[:, :, 0].T)

    def among(self, places: Labels) -> "Fitter":
        """Fit some of the points, with the background on which a mixture's warp was learnt."""
        return Fitter(self.points[places], self.columns, self.background)

    def improve(self, mixture: Mixture, rounds: int) -> Fit:
        """Run EM. Each round takes a few steps, and the noise is updated between rounds."""
        n, dimensions = self.points.shape
        last = -np.inf
        for done in range(1, rounds + 1):
            white, jacobian = mixture.noise.apply(self.points)
            others = self._strays.densities(mixture.warp, jacobian)
            for step in range(1, _STEPS_PER_ROUND + 1):
                # Tails are slow to find, but the likelihood needs those of the current shapes.
                if step == _STEPS_PER_ROUND or done == step == 1:
                    tails = self._tails(mixture, white)
                    factors, tamed = tails.factors(mixture.tails), tails.tamed(mixture.tails)
                density, shares, pulls, lengths, energies, histogram = expect(
                    white @ mixture.shapes.T, mixture.tables(), factors, mixture.background @ others
                )
                counts = mixture.weights * (histogram @ self._densities)
                strays = mixture.background * (others @ (1 / density))
                sums = pulls.T @ tamed + 1e-9 * mixture.shapes
                resultants = np.sqrt(np.einsum("ij,ij->i", sums, sums))
                shapes = sums / resultants[:, None]
                background = (strays + 0.05 * mixture.background.any()) / n
                weights = _pool(counts) / n
                mixture = replace(mixture, shapes=shapes, weights=weights, background=background)
            mixture = replace(mixture, tails=tails.reweigh(mixture.tails, shares))
            likelihood = (np.log(density) + jacobian).sum() - mixture.noise.cost
            likelihood -= mixture.warp.cost if mixture.warp else 0
            if done == rounds or abs(likelihood - last) < max(0.3, n / 2000):
                break
            last = likelihood
            pure, plain = mixture.background[:2, None] * others[:2] / density
            scatter = (tamed.T * (lengths + dimensions * pure)) @ tamed
            scatter -= (shapes.T * (2 * resultants - energies)) @ shapes
            mixture = replace(mixture, warp=self._strays.refit(mixture.warp, pure, plain))
            members = max(n - strays[1:].sum(), 1)
            mixture, tamed = _with_new_noise(mixture, tamed, scatter, members)
        sizes = counts.sum(axis=1)
        cost = shape_cost(shapes, resultants, sizes) + size_cost(sizes, strays.sum())
        return Fit(mixture, likelihood - cost, white, density, shares, pulls, resultants)

    def assign(self, mixture: Mixture, points: Floats) -> tuple[Floats, Floats]:
        """Give any points' shares in the clusters (the rest is background), and their cosines."""
        white, jacobian = mixture.noise.apply(points)
        cosines = white @ mixture.shapes.T
        others = self.background.view(points).densities(mixture.warp, jacobian)
        factors = self._tails(mixture, white).factors(mixture.tails)
        return expect(cosines, mixture.tables(), factors, mixture.background @ others)[1], cosines

    def _tails(self, mixture: Mixture, white: Floats) -> Tails:
        return Tails(white, unit_rows(self.columns @ mixture.noise.whiten), mixture.shapes)


def _pool(counts: Floats) -> Floats:
    sizes = counts.sum(axis=1, keepdims=True) + 1e-6
    common = counts.sum(axis=0) + 0.01
    return (counts + _POOLING * common / common.sum()) * sizes / (sizes + _POOLING)


def _with_new_noise(
    mixture: Mixture, white: Floats, white_scatter: Floats, n: float
) -> tuple[Mixture, Floats]:
    """Estimate the noise again, and carry the shapes and the `white` points over to it."""
    back = np.linalg.inv(mixture.noise.whiten)
    noise = estimate_noise(back.T @ white_scatter @ back, n)
    shapes = unit_rows(mixture.shapes @ back @ noise.whiten)
    return replace(mixture, shapes=shapes, noise=noise), unit_rows(white @ (back @ noise.whiten))
