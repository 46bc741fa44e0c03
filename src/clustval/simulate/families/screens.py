"""Families whose objects are genes, modelled on time series, crosses and fractionations."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import UNCLUSTERED, Floats, Labels
from clustval.simulate.families.parts import (
    Drawn,
    autoregressive,
    classes_of,
    distinct_shapes,
    logged_counts,
    smooth_curves,
)


def yeast_shocks(rng: Generator, noise: float, k: int) -> Drawn:
    """Log ratios to time zero after several shocks, which all share a general stress response."""
    classes, (shocks, times) = _regulons(rng, k), rng.integers([3, 5], [7, 9])
    minutes = np.geomspace(5, 120, times)

    def response() -> Floats:
        peak = rng.lognormal(3.2, 0.5) * rng.lognormal(0, 0.3, (shocks, 1))
        height = rng.normal(rng.normal(0, 0.8), 1, (shocks, 1))
        return (height * minutes / peak * np.exp(1 - minutes / peak)).ravel()

    classes = np.r_[classes, np.full(int(len(classes) * rng.uniform(0, 0.1)), UNCLUSTERED)]
    n, d = len(classes), shocks * times
    means = distinct_shapes(k, response)[classes] * rng.lognormal(0, 0.3, (n, 1))
    means[classes == UNCLUSTERED] = 0
    own = autoregressive(rng, n * shocks, times, 0.4) - rng.normal(0, 0.5, (n * shocks, 1))
    return means + noise * own.reshape(n, d) * rng.lognormal(0, 0.2, d), classes


def circadian_organs(rng: Generator, noise: float, k: int) -> Drawn:
    """Two days of rhythms in two to four organs; every time point is a different animal."""
    classes, organs = _regulons(rng, k), int(rng.integers(2, 5))
    angles = np.linspace(0, 4 * np.pi, 16 if organs > 2 else 24, endpoint=False)

    def rhythm() -> Floats:
        phase = angles - rng.vonmises(rng.uniform(-np.pi, np.pi), 1.5, (organs, 1))
        wave = np.cos(phase) + rng.uniform(0, 0.4) * np.cos(2 * phase)
        return (rng.gamma(2, 1, (organs, 1)) * wave).ravel()

    n, waves = len(classes), distinct_shapes(k, rhythm).reshape(k, organs, -1)[classes]
    waves += rng.normal(0, 0.2, (n, 1, 1)) * np.gradient(waves, angles, axis=2)  # early or late
    damping = np.exp(-angles * rng.uniform(0, 0.04))
    means = (
        waves * damping * rng.lognormal(0, 0.3, (n, 1, 1)) * rng.lognormal(0, 0.2, (n, organs, 1))
    )
    animal = rng.normal(0, 0.4, (n, 1, len(angles)))
    own = rng.normal(animal + rng.normal(0, 0.2, (n, organs, 1)), 0.9, means.shape)
    return rng.normal(8, 1.5, (n, 1)) + 0.5 * (means + noise * own).reshape(n, -1), classes


def ribosome_footprints(rng: Generator, noise: float, k: int) -> Drawn:
    """Log fold changes in mRNA and in the shallower footprints, which inherit those of mRNA."""
    classes, conditions = _regulons(rng, k), int(rng.integers(5, 13))

    def control() -> Floats:
        weights = np.sqrt(rng.dirichlet([1, 1]))[:, None]
        return np.cumsum(weights * rng.standard_normal((2, conditions)), axis=0).ravel()

    n, shapes = len(classes), distinct_shapes(k, control).reshape(k, 2, conditions)
    own = np.cumsum(rng.normal(0, [[0.8], [0.6]], (n, 2, conditions)), axis=1)
    length_bias = rng.normal(0, 0.25, (n, 1, 1)) * rng.standard_normal((2, conditions))
    change = rng.gamma(9, 0.07, (n, 1, 1)) * shapes[classes] + 0.6 * noise * (own + length_bias)
    level = rng.normal(6, 1.1, (n, 1, 1)) + rng.normal([[0], [-1]], 0.4, (n, 2, 1))
    untreated = logged_counts(rng, level, 0.08)
    return (logged_counts(rng, level + change, 0.1) - untreated).reshape(n, -1), classes


def linkage_hotspots(rng: Generator, noise: float, k: int) -> Drawn:
    """Targets of distant regulators in the offspring of a cross; many have a local variant too."""
    classes, offspring = _regulons(rng, k), int(rng.integers(40, 81))
    n, markers = len(classes), 800
    alleles = np.cumprod(rng.choice([1, -1], (markers, offspring), p=[0.94, 0.06]), axis=0)
    alleles *= rng.choice([1, -1], offspring)
    regulators = distinct_shapes(k, lambda: rng.normal(alleles[rng.integers(markers)], 0.6))
    distant = (0.4 + rng.gamma(3, 0.2, (n, 1))) * regulators[classes]
    local = alleles[rng.integers(markers, size=n)] * rng.laplace(0, 0.4, (n, 1))
    local *= rng.random((n, 1)) < 0.3
    culture = rng.normal(0, 0.2, (n, 3)) @ rng.standard_normal((3, offspring))
    own = rng.standard_t(7, (n, offspring)) * rng.lognormal(-0.2, 0.2, (n, 1))
    return 0.4 * (distant + noise * (local + culture + own)), classes


def gradient_fractions(rng: Generator, noise: float, k: int) -> Drawn:
    """Logged shares of each transcript along replicate density gradients, above a free pool."""
    classes, (runs, fractions) = _regulons(rng, k), rng.integers([1, 12], [4, 21])
    n, depth = len(classes), np.linspace(0, 1, fractions)

    def sediment() -> Floats:
        peaks, widths = rng.uniform([0, 0.06], [1, 0.16], (2, 2)).T[..., None]
        return rng.dirichlet([1.5, 1.5]) @ np.exp(-0.5 * ((depth - peaks) / widths) ** 2)

    shapes = distinct_shapes(k, sediment)
    bound = (shapes - shapes.min(axis=1, keepdims=True))[classes]
    free = rng.gamma(3, 0.1, (n, 1)) * np.exp(-3 * depth) + rng.lognormal(-0.9, 0.3, (n, 1))
    own = 0.25 * smooth_curves(rng, n, fractions)[:, None]
    handling = autoregressive(rng, n * runs, fractions, 0.3).reshape(n, runs, -1)
    recovery = rng.lognormal(0, 0.12, (runs, fractions))
    amounts = (bound + free)[:, None] * recovery * np.exp(noise * (own + handling))
    return np.log2(amounts / amounts.sum(axis=2, keepdims=True)).reshape(n, -1), classes


def self_hybridisations(rng: Generator, artefact: float, k: int) -> Drawn:
    """No clusters: one RNA against itself, with dye, intensity and position biases."""
    classes, d = classes_of(rng, k, 150, 900), int(rng.integers(8, 41))
    n = len(classes)
    brightness, row, column = rng.standard_normal(n), *rng.triangular(-2.4, 0, 2.4, (2, n))
    traits = np.column_stack([brightness, 0.3 * (brightness**2 - 1), row, column])
    array_bias = traits @ rng.normal(0, 0.5, (4, d))
    dye_bias = rng.normal(0, 0.5, (n, 1)) * np.resize([1, -1], d)
    spot_error = rng.standard_t(6, (n, d)) * np.sqrt(0.5 + 0.3 * np.exp(-brightness))[:, None]
    ratios = artefact * (array_bias + dye_bias) + spot_error * rng.lognormal(0, 0.2, d)
    return 0.25 * (ratios - np.median(ratios, axis=0)), classes


def drifting_cultures(rng: Generator, memory: float, k: int) -> Drawn:
    """No clusters: logged counts of genes that wander independently in a few chemostats."""
    classes, (vessels, times) = classes_of(rng, k, 150, 900), rng.integers([2, 5], [5, 15])
    n, d = len(classes), vessels * times
    wander = autoregressive(rng, n * vessels, times, memory).reshape(n, d)
    growth = autoregressive(rng, vessels, times, memory).ravel()
    drift = wander + rng.normal(0, 0.4 * memory, (n, 1)) * growth
    depth = rng.normal(0, 0.25, d)
    log_means = rng.normal(5.5, 1.3, (n, 1)) + rng.lognormal(-1, 0.35, (n, 1)) * drift
    return logged_counts(rng, log_means + depth, 0.1) - depth / np.log(2), classes


def _regulons(rng: Generator, k: int) -> Labels:
    """Share 150 to 810 genes among k classes, a few of them large and none below ten."""
    spare = rng.integers(max(150, 25 * k), 811) - 10 * k
    shares = rng.dirichlet(np.full(k, rng.uniform(1.5, 5)))
    return np.repeat(np.arange(k), 10 + rng.multinomial(spare, shares))
