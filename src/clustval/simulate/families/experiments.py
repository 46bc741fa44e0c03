"""Further families whose objects are genes, each modelled on a common kind of experiment."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, Labels
from clustval.simulate.families.parts import Drawn, classes_of, distinct_shapes, logged_counts


def tissue_atlas(rng: Generator, noise: float, k: int) -> Drawn:
    """Genes raised in a few tissues, less so in related ones, which also share their noise."""
    classes, d = _classes(rng, k, 0.7), int(rng.integers(20, 55))
    kinship = _kinship(rng.integers(d // 4, size=d), 0.35)
    shapes = distinct_shapes(k, lambda: kinship[rng.permutation(d)[: rng.integers(1, 5)]].max(0))
    means = shapes[classes] * rng.lognormal(0, 0.25, (len(classes), 1))
    scatter = rng.standard_normal(means.shape) @ np.linalg.cholesky(kinship).T
    level = rng.normal(2, 1, (len(classes), 1))
    return np.logaddexp2(0, level + means + noise * scatter), classes


def knockouts(rng: Generator, noise: float, k: int) -> Drawn:
    """Log ratios of regulons in deletion strains, with weak second regulators and false hits."""
    classes, d = _classes(rng, k, 0.6), int(rng.integers(24, 61))
    shapes = distinct_shapes(k, lambda: rng.laplace(size=d) * np.where(rng.random(d) < 0.2, 1, 0.1))
    n, strays = len(classes), int(len(classes) * rng.uniform(0.03, 0.15))
    second = rng.normal(0, 0.15, (n, 1)) * shapes[rng.integers(k, size=n)]
    means = rng.gamma(10, 0.1, (n, 1)) * (shapes[classes] + second)
    means = np.vstack([means, np.zeros((strays, d))])
    slow_growth = rng.normal(0, 0.3, (n + strays, 1)) * rng.exponential(1, d)
    X = means + noise * (slow_growth + rng.laplace(0, 0.7, means.shape))
    return X, np.r_[classes, np.full(strays, UNCLUSTERED)]


def dose_responses(rng: Generator, noise: float, k: int) -> Drawn:
    """Hill curves for four to seven compounds; genes differ in sensitivity and in fold change."""
    classes, compounds = _classes(rng, k, 0.4), int(rng.integers(4, 8))
    doses = np.linspace(-2, 2, rng.integers(5, 9))
    midpoints = rng.uniform(-1, 1, compounds)

    def occupancy(shift: Floats) -> Floats:
        return 1 / (1 + 10 ** (midpoints[:, None] + shift - doses))

    effects = _distinct_effects(rng, k, occupancy(np.zeros(1)))
    sensitivity, size = rng.normal(0, 0.25, (2, len(classes), 1, 1))
    curves = np.exp(size) * effects[classes] * occupancy(sensitivity)
    means = rng.normal(8, 1.5, (len(classes), 1)) + curves.reshape(len(classes), -1)
    return rng.normal(means, noise), classes


def tissue_sections(rng: Generator, noise: float, k: int) -> Drawn:
    """Logged, depth-corrected counts on a grid of spots, with patchy noise for each gene."""
    classes, sides = _classes(rng, k, 0.5), rng.integers(5, 8, 2)
    spots = np.argwhere(np.ones(sides))
    squares = ((spots[:, None] - spots) ** 2).sum(axis=2)

    def domain() -> Floats:
        foci = rng.integers(len(spots), size=rng.integers(1, 3))
        return np.exp(-0.5 * squares[foci].min(axis=0) / rng.uniform(0.9, 1.8) ** 2)

    means = 0.6 * distinct_shapes(k, domain)[classes] * rng.uniform(0.7, 1.3, (len(classes), 1))
    patches = rng.standard_normal(means.shape) @ np.linalg.cholesky(0.35 ** np.sqrt(squares)).T
    depth = rng.lognormal(0, 0.35, len(spots))
    rates = np.exp(rng.normal(3, 0.8, (len(classes), 1)) + means + noise * patches)
    return np.log2(rng.poisson(rates * depth) / depth + 1), classes


def small_arrays(rng: Generator, noise: float, k: int) -> Drawn:
    """Eight to twelve arrays, with probes that cross-hybridise, fade out or saturate."""
    classes, d = _classes(rng, k, 0.5), int(rng.integers(8, 13))
    shapes, n = distinct_shapes(k, lambda: rng.uniform(size=d)), len(classes)
    level = rng.uniform(7, 13, (n, 1))
    target = 2 ** (level + rng.lognormal(0, 0.25, (n, 1)) * shapes[classes])
    foreign = rng.beta(1, 12, (n, 1)) * 2 ** rng.normal(level, 1, (n, d))
    probe_error = noise * np.sqrt(10 / rng.chisquare(10, (n, 1)))
    signal = (target + foreign) * 2 ** rng.normal(0, probe_error, (n, d))
    return np.log2(signal / (1 + signal / 2**16) + rng.gamma(16, 4, (n, d))), classes


def paired_donors(rng: Generator, noise: float, k: int) -> Drawn:
    """Logged counts of donors' cells under several stimuli; donors differ in level and response."""
    classes, (donors, stimuli) = _classes(rng, k, 0.9), rng.integers([3, 6], [7, 10])
    shapes = distinct_shapes(k, lambda: np.r_[0, rng.normal(rng.normal(0, 0.5), 1, stimuli - 1)])
    n = len(classes)
    responses = rng.normal(shapes[classes] - shapes[classes, :1], 0.25 * noise)[:, None]
    strength = rng.lognormal(0, 0.2, (k, donors, 1))[classes] * rng.lognormal(0, 0.3, (n, 1, 1))
    level = rng.normal(rng.normal(5.5, 1.2, (n, 1, 1)), 0.35 * noise, (n, donors, 1))
    own = rng.normal(0, 0.5 * noise, (n, donors, stimuli))
    log_means = level + 0.6 * strength * responses + own
    return logged_counts(rng, log_means.reshape(n, -1), 0.1), classes


def related_strains(rng: Generator, heritability: float, k: int) -> Drawn:
    """No clusters: genes vary independently of each other across lines of related strains."""
    classes = classes_of(rng, k, 150, 900)
    lines = np.repeat(np.arange(rng.integers(6, 13)), rng.integers(2, 5))
    n, d = len(classes), len(lines)
    scatter = rng.standard_normal((n, d)) @ np.linalg.cholesky(_kinship(lines, heritability)).T
    gc_bias = rng.standard_normal((n, 1)) * rng.normal(0, 0.08, d)
    level = rng.normal(5, 1.5, (n, 1))
    return logged_counts(rng, level + rng.gamma(6, 0.07, (n, 1)) * scatter + gc_bias, 0.1), classes


def _classes(rng: Generator, k: int, unevenness: float) -> Labels:
    """Share about 150 to 900 genes among k classes of at least 12."""
    spare = int(np.exp(rng.uniform(np.log(150 + 10 * k), np.log(900)))) - 12 * k
    weights = rng.lognormal(0, unevenness, k)
    return np.repeat(np.arange(k), 12 + rng.multinomial(spare, weights / weights.sum()))


def _distinct_effects(rng: Generator, k: int, curves: Floats) -> Floats:
    """Draw k sets of weights on the curves, giving distinct profiles of unit spread."""
    shapes = distinct_shapes(k, lambda: (rng.standard_normal((len(curves), 1)) * curves).ravel())
    profiles = shapes.reshape(k, *curves.shape)
    return (profiles[..., -1:] - profiles[..., :1]) / (curves[:, -1:] - curves[:, :1])


def _kinship(groups: Labels, correlation: float) -> Floats:
    """Give the correlations among columns that are alike only within a group."""
    return correlation * (groups[:, None] == groups) + (1 - correlation) * np.eye(len(groups))
