"""Families of profiled samples from varied assays."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels
from clustval.simulate.families.parts import Drawn, distinct_shapes, logged_counts


def sorted_populations(rng: Generator, noise: float, k: int) -> Drawn:
    """Low-input counts of related cell populations, sorted imperfectly and amplified unevenly."""
    classes, d = _layout(rng, k, most_genes=1400)
    n, lineages = len(classes), [rng.normal(4, 1.5, d)]
    while len(lineages) < k:
        parent = lineages.pop(int(rng.integers(len(lineages))))
        lineages += [parent + _changes(rng, 1, d, 45)[0] for _ in range(2)]
    pure = np.exp(lineages)
    strays = rng.beta(2, 50, (n, 1))
    mixed = (1 - strays) * pure[classes] + strays * rng.dirichlet(np.ones(k), n) @ pure
    activation = rng.gamma(6, 0.12, (n, 3)) @ _changes(rng, 3, d, 30)
    log_means = np.log(mixed) + noise * (activation + 0.15 * _library_bias(rng, n, d))
    logged = logged_counts(rng, log_means + rng.normal(0, 0.25, (n, 1)), noise)
    return logged - logged.mean(axis=1, keepdims=True) + logged.mean(), classes


def proteomes(rng: Generator, noise: float, k: int) -> Drawn:
    """Protein intensities of subtypes; complexes move together and faint values are imputed."""
    classes, d = _layout(rng, k)
    n, complexes = len(classes), d // 4
    member_of = rng.choice(complexes, d, p=rng.dirichlet(np.ones(complexes)))
    assembled = _changes(rng, k, complexes, 20)[classes] + rng.normal(0, noise / 2, (n, complexes))
    blood = rng.normal(0, 0.5 * noise, (n, 1)) * np.abs(_changes(rng, 1, d, 40))
    peptides = rng.geometric(0.2, d)
    true = rng.normal(23, 1.5, d) + np.log2(peptides) + blood + _changes(rng, k, d, 30)[classes]
    true += rng.uniform(0.6, 1, d) * assembled[:, member_of]
    measured = rng.normal(true, noise * np.sqrt(0.3 + 0.7 / peptides))
    seen = measured > rng.logistic(rng.normal(21, 0.2, (n, 1)), 0.5, (n, d))
    centre, spread = measured[seen].mean(), measured[seen].std()
    return np.where(
        seen, measured, rng.normal(centre - 1.8 * spread, 0.3 * spread, (n, d))
    ), classes


def stressed_plants(rng: Generator, noise: float, k: int) -> Drawn:
    """Leaves under combinations of three stresses, picked over a morning along one bench."""
    classes, d = _layout(rng, k)
    n = len(classes)
    treatments = np.append(0, 1 + rng.permutation(7)[: k - 1])
    applied = ((treatments[:, None] >> np.arange(3)) & 1)[classes]
    felt = applied * rng.lognormal(0, 0.1, (n, 3))
    responses = felt[:, :, None] * (_changes(rng, 3, d, 80) + 0.6 * _changes(rng, 1, d, 60))
    # Where stresses push a gene the same way, the strongest prevails.
    response = responses.max(axis=1).clip(min=0) + responses.min(axis=1).clip(max=0)
    response += (felt * np.roll(felt, 1, axis=1)) @ _changes(rng, 3, d, 25)
    hour = rng.normal(0, 1, (n, 1))
    clock = _changes(rng, 1, d, d / 4) * np.cos(np.pi * hour / 12 + rng.uniform(0, 2 * np.pi, d))
    light = rng.triangular(-1, 0, 1, (n, 1)) * rng.normal(0, 0.3, d)
    own = rng.normal(0, rng.lognormal(0, 0.3, d), (n, d)) * (1 + 0.1 * felt.sum(axis=1))[:, None]
    return rng.normal(8, 2, d) + response + noise * (clock + light + own), classes


def bacterial_media(rng: Generator, noise: float, k: int) -> Drawn:
    """Centred log counts of cultures whose medium switches operons and sets the growth rate."""
    classes, d = _layout(rng, k)
    n, operons, regulators = len(classes), d // 3, 20
    operon_of = np.sort(rng.integers(operons, size=d))
    signals = distinct_shapes(k, lambda: rng.standard_normal(regulators))[classes]
    signals += rng.normal(0, 0.25 * noise, signals.shape)
    bound = signals @ _changes(rng, regulators, operons, 5)
    promoters = np.log(0.05 + 1 / (1 + np.exp(rng.normal(0, 0.7, operons) - 1.5 * bound)))
    promoters += rng.normal(0, 0.6 * noise, promoters.shape)
    growth = rng.uniform(0.5, 1.5, (k, 1))[classes] + rng.normal(0, 0.2 * noise, (n, 1))
    near_origin = np.abs(np.linspace(-1, 1, d))
    log_means = rng.normal(5, 1.2, operons)[operon_of] + promoters[:, operon_of]
    log_means += growth * (0.5 * near_origin + 0.5 * _changes(rng, 1, d, d / 10))
    logged = logged_counts(rng, log_means, 0.5 * noise)
    return logged - logged.mean(axis=1, keepdims=True), classes


def regulatory_network(rng: Generator, coupling: float, k: int) -> Drawn:
    """No clusters: each gene takes a `coupling` part of its variance from two upstream genes."""
    classes, d = _layout(rng, k)
    values = rng.standard_normal((d, len(classes)))
    upstream = (np.arange(d)[:, None] * rng.random((d, 2)) ** 3).astype(int)
    weights = rng.choice([-1, 1], (d, 2), p=[0.3, 0.7]) * rng.dirichlet([2, 2], d)
    for gene in range(5, d):
        drive = weights[gene] @ np.logaddexp(values[upstream[gene]], -2)
        drive -= drive.sum() / len(drive)
        drive /= np.sqrt(drive @ drive / len(drive))
        values[gene] = np.sqrt(coupling) * drive + np.sqrt(1 - coupling) * values[gene]
    return rng.normal(7, 2, d) + rng.lognormal(-0.6, 0.4, d) * values.T, classes


def muscle_biopsies(rng: Generator, strength: float, k: int) -> Drawn:
    """No clusters: counts with nested pathways and library bias, both scaled by `strength`."""
    classes, d = _layout(rng, k)
    n, activity = len(classes), np.zeros((len(classes), d))
    for pathways in (3, 12, 48):
        pathway_of = np.searchsorted(np.sort(rng.random(pathways - 1)), np.linspace(0, 1, d))
        activity += rng.standard_normal((n, pathways))[:, pathway_of] * rng.uniform(0.3, 0.7)
    unusual = np.sqrt(12 / rng.chisquare(12, (n, 1)))
    shared = unusual * activity * rng.normal(0.7, 0.6, d) + 0.4 * _library_bias(rng, n, d)
    return logged_counts(rng, rng.normal(4.5, 1.6, d) + strength * shared, 0.3), classes


def _layout(rng: Generator, k: int, most_genes: int = 2000) -> tuple[Labels, int]:
    """Draw the classes of 24 to 200 samples, at least six in each, and 300 or more genes."""
    n = round(np.exp(rng.uniform(np.log(max(24, 8 * k)), np.log(200))))
    sizes = 6 + rng.multinomial(n - 6 * k, rng.dirichlet(np.full(k, 4)))
    return np.repeat(np.arange(k), sizes), int(rng.integers(300, most_genes + 1))


def _changes(rng: Generator, count: int, d: int, affected: float) -> Floats:
    """Draw `count` rows of log fold changes, each near ±1 on about `affected` of d places."""
    sizes = rng.choice([-1, 1], (count, d)) * rng.lognormal(-0.1, 0.4, (count, d))
    return sizes * (rng.random((count, d)) < affected / d)


def _library_bias(rng: Generator, n: int, d: int) -> Floats:
    """Draw each library's smooth dependence on its genes' GC content and length."""
    gc, length = rng.standard_normal((2, d))
    return rng.standard_normal((n, 3)) @ np.array([0.7 * gc, 0.25 * (gc**2 - 1), 0.6 * length])
