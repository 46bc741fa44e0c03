"""Ingredients that several families share."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels, standardise_rows

Drawn = tuple[Floats, Labels]

_MOST_ALIKE = 0.8


def classes_of(rng: Generator, k: int, smallest: int = 15, largest: int = 50) -> Labels:
    """Draw k class sizes, and give each object's class."""
    return np.repeat(np.arange(k), rng.integers(smallest, largest + 1, k))


def width(rng: Generator) -> int:
    """Draw a number of columns."""
    return int(rng.integers(10, 25))


def distinct_shapes(k: int, draw: Callable[[], Floats]) -> Floats:
    """Draw k standardised profiles, no two of which correlate above 0.8."""
    shapes: list[Floats] = []
    while len(shapes) < k:
        shape = standardise_rows(draw()[None])[0]
        if all(shape @ other / (len(shape) - 1) < _MOST_ALIKE for other in shapes):
            shapes.append(shape)
    return np.array(shapes)


def random_shapes(rng: Generator, k: int) -> Floats:
    """Draw k profiles with no order among the columns."""
    d = width(rng)
    return distinct_shapes(k, lambda: rng.standard_normal(d))


def smooth_curves(rng: Generator, n: int, d: int) -> Floats:
    """Draw n sums of six cosines, the faster ones weaker."""
    waves = np.arange(1, 7)
    cosines = np.cos(np.pi * waves[:, None] * np.linspace(0, 1, d))
    return rng.standard_normal((n, 6)) / np.sqrt(waves) @ cosines


def autoregressive(rng: Generator, n: int, d: int, rho: float) -> Floats:
    """Draw unit-variance noise whose neighbouring columns correlate by `rho`."""
    lags = np.abs(np.arange(d)[:, None] - np.arange(d))
    return rng.standard_normal((n, d)) @ np.linalg.cholesky(rho**lags).T


def logged_counts(rng: Generator, log_means: Floats, variation: float) -> Floats:
    """Draw negative-binomial counts with this coefficient of variation, and log them."""
    rates = np.exp(log_means) * rng.gamma(variation**-2, variation**2, log_means.shape)
    return np.log2(rng.poisson(rates) + 1.0)
