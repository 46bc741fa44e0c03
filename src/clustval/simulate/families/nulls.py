"""Families with no clusters."""

from numpy.random import Generator

from clustval.arrays import Floats, Labels
from clustval.simulate.families.parts import autoregressive, classes_of, logged_counts, width
from clustval.simulate.families.samples import free_variation


def independent(rng: Generator, freedom: float, k: int) -> tuple[Floats, Labels]:
    """Student's t noise, around a profile that all genes share in half the sets."""
    classes, d = classes_of(rng, k, 100, 400), width(rng)
    shared = rng.integers(2) * rng.standard_normal(d)
    return shared + rng.standard_t(freedom, (len(classes), d)), classes


def correlated(rng: Generator, rho: float, k: int) -> tuple[Floats, Labels]:
    """Autoregressive noise, with up to three factors on which genes load freely."""
    classes, d, factors = classes_of(rng, k, 100, 400), width(rng), rng.integers(4)
    common = rng.standard_normal((len(classes), factors)) @ rng.normal(0, rho, (factors, d))
    return common + autoregressive(rng, len(classes), d, rho), classes


def programmes(rng: Generator, strength: float, k: int) -> tuple[Floats, Labels]:
    """Samples in which gene programmes vary freely."""
    classes = classes_of(rng, k, 25, 120)
    return free_variation(rng, len(classes), strength), classes


def counts(rng: Generator, variation: float, k: int) -> tuple[Floats, Labels]:
    """Logged counts of unchanging genes, in libraries of uneven depth."""
    classes = classes_of(rng, k, 100, 400)
    log_means = rng.uniform(1.5, 7, (len(classes), 1)) + rng.normal(0, 0.2, width(rng))
    return logged_counts(rng, log_means, variation), classes
