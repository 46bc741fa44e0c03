"""Families whose objects are a few samples, measured on many mostly uninformative genes."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels
from clustval.simulate.families.parts import classes_of, logged_counts

_GENES = 1000


def markers(rng: Generator, noise: float, k: int) -> tuple[Floats, Labels]:
    """Each class shifts about 3% of the genes; genes differ in level and variance."""
    classes = classes_of(rng, k, 6, 25)
    means = rng.normal(8, 2, _GENES) + _shifts(rng, k, 0.03, 1.6)[classes]
    return rng.normal(means, noise * rng.lognormal(0, 0.2, _GENES)), classes


def programmes(rng: Generator, noise: float, k: int) -> tuple[Floats, Labels]:
    """Markers, plus gene programmes that vary freely and samples of uneven quality."""
    classes = classes_of(rng, k, 8, 30)
    return _shifts(rng, k, 0.06, 1.6)[classes] + noise * free_variation(
        rng, len(classes), 1
    ), classes


def tumours(rng: Generator, noise: float, k: int) -> tuple[Floats, Labels]:
    """Logged counts of tumour subtypes, each sample diluted by normal tissue."""
    classes = classes_of(rng, k, 10, 30) if k > 1 else classes_of(rng, 1, 30, 100)
    level = rng.uniform(2, 7, _GENES)
    tumour = np.exp(level + _shifts(rng, k, 0.08, 1.2)[classes])
    normal = np.exp(level + _shifts(rng, 1, 0.1, 1.2))
    purity = rng.beta(8, 3, (len(classes), 1))
    return logged_counts(rng, np.log(purity * tumour + (1 - purity) * normal), noise), classes


def free_variation(rng: Generator, n: int, strength: float) -> Floats:
    """Draw noise with up to eight programmes, each on a random 6% of the genes."""
    count = int(rng.integers(1, 9))
    loadings = _shifts(rng, count, 0.06, strength) / np.sqrt(np.arange(1, count + 1))[:, None]
    own = rng.standard_normal((n, _GENES)) * rng.lognormal(0, 0.12, (n, 1))
    return rng.standard_normal((n, count)) @ loadings + own


def _shifts(rng: Generator, count: int, share: float, size: float) -> Floats:
    return rng.normal(0, size, (count, _GENES)) * (rng.random((count, _GENES)) < share)
