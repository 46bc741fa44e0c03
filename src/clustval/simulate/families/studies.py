"""Families whose objects are samples, each modelled on a common kind of study."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels
from clustval.simulate.families.parts import Drawn, classes_of, logged_counts

_BLOOD_SHARES = np.array([0.5, 0.2, 0.1, 0.08, 0.07, 0.05])


def single_cells(rng: Generator, noise: float, k: int) -> Drawn:
    """Depth-normalised, logged counts of cell types; more noise means burstier, shallower cells."""
    classes, d = _classes(rng, k), _genes(rng)
    log_rates = rng.normal(0, 1.2, d) + _signatures(rng, k, d, 80, 1.0)[classes]
    log_rates += rng.standard_normal((len(classes), 2)) @ _signatures(rng, 2, d, 50, 0.25)
    rates = np.exp(log_rates) * rng.gamma(noise**-2, noise**2, log_rates.shape)
    counts = rng.poisson(rates * rng.lognormal(0, 0.3, (len(classes), 1)) / noise)
    totals = counts.sum(axis=1, keepdims=True)
    return np.log2(counts / totals * np.median(totals) + 1), classes


def archived_biopsies(rng: Generator, noise: float, k: int) -> Drawn:
    """Diagnoses of varying severity, amid many co-expression modules and some RNA decay."""
    classes, d = _classes(rng, k), _genes(rng)
    n, modules = len(classes), int(rng.integers(15, 41))
    disease = rng.uniform(0.75, 1.25, (n, 1)) * _signatures(rng, k, d, 90, 1.0)[classes]
    shared = rng.standard_normal((n, modules))[:, rng.integers(modules, size=d)]
    decay = rng.gamma(4, 0.5, (n, 1)) * rng.normal(0, 0.15, d)
    own = rng.standard_t(6, (n, d)) * rng.lognormal(0, 0.15, (k, 1))[classes]
    scatter = (0.8 * own + rng.uniform(0, 0.8, d) * shared) * rng.lognormal(0, 0.25, d)
    return rng.normal(7, 2, d) + disease + noise * (scatter - decay), classes


def cell_lines(rng: Generator, noise: float, k: int) -> Drawn:
    """Lineages that share gains and losses of long segments; each line's dosage also drifts."""
    classes, d = _classes(rng, k), _genes(rng)
    n, segments = len(classes), 60
    segment_of = np.sort(rng.integers(segments, size=d))
    altered = rng.permutation(segments)[: 5 * k].reshape(k, 5)
    dosage = np.zeros((k, segments))
    dosage[np.arange(k)[:, None], altered] = rng.choice([-1, 0.6, 1], altered.shape)
    dosage = dosage[classes] + noise * rng.laplace(0, 0.2, (n, segments))
    means = rng.beta(4, 2, d) * dosage[:, segment_of] + _signatures(rng, k, d, 25, 1.2)[classes]
    level = rng.normal(6, 2, d)
    spread = 0.6 + 0.8 / (1 + np.exp(level - 5))
    return rng.normal(level + means, noise * spread), classes


def healthy_blood(rng: Generator, variation: float, k: int) -> Drawn:
    """No clusters: logged counts of blood, with continuous variation in cell types and age."""
    classes, d = classes_of(rng, k, 30, 200), _genes(rng)
    n, types = len(classes), len(_BLOOD_SHARES)
    profiles = np.exp(rng.normal(5, 1.3, d) + _signatures(rng, types, d, d // 6, 1.5))
    shares = _BLOOD_SHARES * rng.lognormal(0, variation, (n, types))
    mixed = shares / shares.sum(axis=1, keepdims=True) @ profiles
    age = rng.standard_normal((n, 1)) * _signatures(rng, 1, d, d // 20, 0.12)
    return logged_counts(rng, np.log(mixed) + age, 0.3), classes


def _classes(rng: Generator, k: int) -> Labels:
    """Share 30 to 200 samples among k classes of at least six."""
    spare = int(rng.integers(max(30, 12 * k), 201)) - 6 * k
    return np.repeat(np.arange(k), 6 + rng.multinomial(spare, rng.dirichlet(np.full(k, 3))))


def _genes(rng: Generator) -> int:
    """Draw a number of genes."""
    return int(rng.integers(500, 2001))


def _signatures(rng: Generator, count: int, d: int, typical: int, size: float) -> Floats:
    """Draw log fold changes on about `typical` of d genes, more of them up than down."""
    changed = rng.random((count, d)) < typical * rng.uniform(0.7, 1.3, (count, 1)) / d
    signs = rng.choice([-1, 1], changed.shape, p=[0.35, 0.65])
    return changed * signs * rng.gamma(3, size / 3, changed.shape)
