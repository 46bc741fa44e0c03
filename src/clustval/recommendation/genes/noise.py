"""A covariance for the noise, only as far from spherical as the data can support."""

import math
from dataclasses import dataclass

import numpy as np
from numba import njit

from clustval.arrays import Floats

_MOST_FACTORS = 10
_FLOOR = 1e-3  # of the largest variance; else a flat cloud could mimic noiseless clusters


@dataclass(frozen=True, eq=False)
class Noise:
    """`whiten` makes the noise spherical; `cost` is the log evidence spent on estimating it."""

    whiten: Floats
    log_determinant: float = 0.0
    cost: float = 0.0

    def apply(self, points: Floats) -> tuple[Floats, Floats]:
        """Give the whitened directions, and the log Jacobian of that map at each."""
        white = points @ self.whiten
        lengths = np.sqrt(np.einsum("ij,ij->i", white, white))
        return white / lengths[:, None], self.log_determinant - points.shape[1] * np.log(lengths)


def estimate_noise(covariance: Floats, n: float, floor: float = _FLOOR) -> Noise:
    """Keep the strong factors, and shrink the other variances towards each other."""
    observed, axes = np.linalg.eigh(covariance)
    observed = np.maximum(observed, floor * observed[-1] + 1e-300)
    variances, cost = _shrink(observed / observed.mean(), float(n))
    return Noise(axes / np.sqrt(variances), -0.5 * np.log(variances).sum(), cost)


def fit_cloud(points: Floats) -> Noise:
    """Fit one angular Gaussian to all directions, by Tyler's iteration."""
    n, dimensions = points.shape
    noise = Noise(np.eye(dimensions))
    for _ in range(8):
        squares = ((points @ noise.whiten) ** 2).sum(axis=1)
        noise = estimate_noise((points.T / squares) @ points, n)
    return noise


@njit(cache=True)
def _shrink(observed: Floats, n: float) -> tuple[Floats, float]:
    """Choose the factors, and the weight m of an inverse-Wishart prior, by marginal likelihood."""
    p = len(observed)
    best, chosen, trial = -np.inf, np.zeros(p), np.zeros(p)
    for rest in range(p, max(p - _MOST_FACTORS - 1, 1), -1):
        typical = 0.0
        for j in range(rest):
            typical += math.log(observed[j]) / rest
        typical = math.exp(typical)
        if rest < p and observed[rest] < typical * (1 + math.sqrt(p / n)) ** 2:
            break  # chance alone spreads the variances this far
        for power in range(1, 11):
            m, level = rest + 3.0**power, typical
            for _ in range(4):
                seen = prior = 0.0
                for j in range(rest):
                    seen += observed[j] / (n * observed[j] + m * level)
                    prior += 1 / (n * observed[j] + m * level)
                level = seen / prior
            evidence = 0.5 * m * rest * math.log(m * level / 2)
            for j in range(rest):
                trial[j] = (n * observed[j] + m * level) / (n + m)
                evidence += math.lgamma((n + m - j) / 2) - math.lgamma((m - j) / 2)
                evidence -= 0.5 * (n + m) * math.log((n + m) * trial[j] / 2)
            for j in range(rest, p):
                # A factor pays for its direction and its size, by Laplace's approximation.
                trial[j] = observed[j]
                sharpness = n * (observed[j] - level) ** 2 / (observed[j] * level * j)
                evidence -= 0.5 * (j * (1 + math.log(1 + sharpness)) + math.log(n))
                evidence -= 0.5 * n * (math.log(observed[j]) + 1)
            if evidence > best:
                best, chosen, trial = evidence, trial, chosen
    cost = -best
    for j in range(p):
        cost -= 0.5 * n * (math.log(chosen[j]) + observed[j] / chosen[j])
    return chosen, cost
