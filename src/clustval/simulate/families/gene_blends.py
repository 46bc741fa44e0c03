"""Random blends of the faults that sets of genes have. For tuning only."""

import numpy as np
from numpy.random import Generator
from scipy.spatial.distance import pdist, squareform

from clustval.arrays import UNCLUSTERED, Floats, Labels, standardise_rows
from clustval.simulate.families.parts import autoregressive, distinct_shapes, smooth_curves


def blend_genes(rng: Generator) -> tuple[Floats, Labels]:
    """Draw up to about 2,000 genes, with each fault present in about a quarter of the sets."""
    k, d = max(1, int(rng.integers(0, 13))), int(np.exp(rng.uniform(np.log(7), np.log(50))))
    smooth, nested, sized, stretched, uneven, scattered, idle = rng.random(7) < 0.25

    def draw(n: int) -> Floats:
        return smooth_curves(rng, n, d) if smooth else rng.standard_normal((n, d))

    typical = np.exp(rng.uniform(np.log(20), np.log(130))) * (4 if k == 1 else 1)
    sizes = 8 + (typical * rng.dirichlet(np.full(k, rng.choice([1, 10, 100]))) * k).astype(int)
    classes = np.repeat(np.arange(k), sizes)
    n, groups = len(classes), nested * rng.uniform(1, 2) * draw(2 + k // 4)
    means = distinct_shapes(k, lambda: rng.choice(groups) + draw(1)[0])[classes]
    means *= rng.lognormal(0, 0.45 * sized, (n, 1)) * (k > 1 or rng.random() < 0.3)
    noise = blend_noise(rng, 2 * n, d)
    for _ in range(stretched * rng.integers(1, 4)):
        noise[:n] += rng.standard_normal((n, 1)) * draw(k)[classes] * rng.uniform(0.1, 0.5)
    noise[:n] *= rng.lognormal(0, 0.3 * uneven, (k, 1))[classes]
    spread = rng.uniform(0.05, 0.3 - 0.1 * (nested or smooth)) * np.sqrt(d) / noise.std()
    strays = standardise_rows(draw(n)) * (rng.random((n, 1)) < scattered / (1 + idle))
    strays = strays[: int((k > 1 and (scattered or idle)) * n * rng.random())]
    X = np.vstack([means, strays]) + spread * noise[: n + len(strays)]
    return X, np.r_[classes, np.full(len(strays), UNCLUSTERED)]


def blend_crowds(rng: Generator) -> tuple[Floats, Labels]:
    """Draw many small clusters, some of them kin, with the closest ones barely apart."""
    k, d = int(rng.integers(4, 13)), int(np.exp(rng.uniform(np.log(6), np.log(80))))
    classes = np.repeat(np.arange(k), 5 + rng.negative_binomial(4, 4 / rng.uniform(10, 50), k))
    related, scattered = rng.random(2) < (0.4, 0.25)
    shapes = list(distinct_shapes(2 if related else k, lambda: rng.standard_normal(d)))
    while len(shapes) < k:
        parent, step = shapes.pop(rng.integers(len(shapes))), rng.uniform(0.3, 0.8)
        shapes += list(standardise_rows(parent + step * rng.standard_normal((2, d))))
    gaps = np.sort(squareform(pdist(shapes)), axis=1)[:, 1]
    strays = standardise_rows(autoregressive(rng, len(classes), d, rng.uniform(0, 0.7)))
    strays = strays[: int(scattered * len(classes) * rng.random())]
    means = np.vstack([np.array(shapes)[classes], strays])
    noise = blend_noise(rng, len(means), d)
    spread = min(gaps.min() / rng.uniform(2.8, 4.5), np.median(gaps) / 3.8) / noise.std()
    return means + spread * noise, np.r_[classes, np.full(len(strays), UNCLUSTERED)]


def blend_noise(rng: Generator, n: int, d: int) -> Floats:
    """Draw noise that may be correlated, heavy, skewed, spotted or uneven between columns."""
    correlated, factored, heavy, skewed, spotted, patchy = rng.random(6) < 0.18
    noise = autoregressive(rng, n, d, correlated * rng.uniform(0.3, 0.85))
    if skewed:
        noise = rng.choice([-1, 1]) * (np.exp(rng.uniform(0.2, 0.6) * noise) - 1)
        noise = (noise - noise.mean()) / noise.std()
    if heavy:
        freedom = rng.uniform(3, 6)
        noise /= np.sqrt(rng.chisquare(freedom, (n, rng.choice([1, d]))) / freedom)
    if factored:
        noise += rng.standard_normal((n, 2)) @ rng.normal(0, rng.uniform(0, 0.8, (2, 1)), (2, d))
    if spotted:
        spots = rng.normal(rng.choice([-6, 0, 6]), 4, (n, d))
        noise += spots * (rng.random((n, d)) < rng.uniform(0.005, 0.04))
    return noise * rng.lognormal(0, 0.3 * patchy, d)


def blend_spikes(rng: Generator) -> tuple[Floats, Labels]:
    """Draw very skewed noise; in half the sets, each cluster is a marker of one column."""
    d, sign = int(rng.integers(5, 20)), rng.choice([-1, 1])
    k = int(rng.choice([1, rng.integers(2, min(d, 12) + 1)]))
    classes = rng.integers(k, size=int(rng.integers(200, 1500)))
    noise = rng.gamma(rng.uniform(0.7, 4), size=(len(classes), d))
    noise = sign * (np.log(noise) if rng.random() < 0.4 else noise)
    return (k > 1) * rng.uniform(4, 10) * np.eye(d)[classes] + noise / noise.std(), classes


def blend_losses(rng: Generator) -> tuple[Floats, Labels]:
    """Draw tight clusters in which some values were lost, and set to a floor or the gene's mean."""
    k, d = int(rng.integers(2, 11)), int(rng.integers(8, 30))
    classes = rng.integers(k, size=k * int(rng.integers(25, 110)))
    shapes = distinct_shapes(k, lambda: rng.standard_normal(d))
    X = rng.normal(shapes[classes], rng.uniform(0.03, 0.12) * np.sqrt(d))
    filled = -rng.uniform(2, 5) if rng.random() < 0.6 else X.mean(axis=1, keepdims=True)
    return np.where(rng.random(X.shape) < rng.uniform(0.01, 0.08), filled, X), classes


def blend_delays(rng: Generator) -> tuple[Floats, Labels]:
    """Draw waves or pulses whose timing varies within a cluster; with one cluster, it is free."""
    k, time = max(1, int(rng.integers(-1, 7))), np.linspace(0, 1, int(rng.integers(12, 30)))
    classes = rng.integers(k, size=int(rng.integers(40, 130)) * max(k, 3))
    spread = rng.uniform(0.05, 0.3) if k > 1 else 0.5
    jitter = rng.uniform(-1, 1, len(classes)) if k == 1 or rng.random() < 0.5 else None
    jitter = rng.normal(0, 0.5, len(classes)) if jitter is None else jitter
    delays = time - (classes + 0.5 + spread * jitter)[:, None] / k
    pulses = np.exp(-0.5 * (delays / rng.uniform(0.07, 0.2)) ** 2)
    means = standardise_rows(pulses if rng.random() < 0.6 else np.sin(2 * np.pi * delays))
    return rng.normal(means, rng.uniform(0.1, 0.7)), classes


def blend_factors(rng: Generator) -> tuple[Floats, Labels]:
    """Draw few genes in tight clusters, or any number of genes that load freely on factors."""
    k, d = max(1, int(rng.integers(-3, 5))), int(rng.integers(5, 25))
    classes = (
        np.arange(int(np.exp(rng.uniform(np.log(4 * k + 4), np.log(60 if k > 1 else 800))))) % k
    )
    if k > 1:
        shapes = distinct_shapes(k, lambda: rng.standard_normal(d))
        shapes[1] = -shapes[0] if rng.random() < 0.3 else shapes[1]
        return rng.normal(shapes[classes], rng.uniform(0.01, 0.15) * np.sqrt(d)), classes
    factors = rng.normal(0, rng.uniform(0.5, 2), (rng.choice([0, 1, 1, 2]), d))
    return rng.normal(rng.standard_normal((len(classes), len(factors))) @ factors), classes


def blend_gradients(rng: Generator) -> tuple[Floats, Labels]:
    """Draw a few large groups, within which profiles change by degrees along curved paths."""
    k, d = int(rng.integers(2, 7)), int(rng.integers(10, 30))
    classes = np.repeat(np.arange(k), np.exp(rng.uniform(np.log(60), np.log(600), k)).astype(int))
    means = distinct_shapes(k, lambda: rng.standard_normal(d))[classes]
    for _ in range(rng.integers(1, 4)):
        place = rng.beta(rng.choice([1, 2]), rng.choice([1, 3]), (len(classes), 1)) * 2 - 1
        along, bend = rng.standard_normal((2, k, d))[:, classes] * rng.uniform(0.1, 0.45)
        means += place * along + place**2 * bend
    means *= rng.lognormal(0, 0.3, (len(classes), 1))
    return rng.normal(means, rng.uniform(0.04, 0.16) * np.sqrt(d)), classes
