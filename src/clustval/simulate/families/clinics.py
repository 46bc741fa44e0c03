"""Families whose objects are samples, modelled on patient cohorts measured on varied platforms."""

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats, Labels
from clustval.simulate.families.parts import Drawn, autoregressive, logged_counts


def spotted_carcinomas(rng: Generator, noise: float, k: int) -> Drawn:
    """Two-colour ratios of subtypes that also differ on average in proliferation and stroma."""
    classes, d = _patients(rng, k), int(rng.integers(400, 1801))
    n = len(classes)
    intrinsic = _signatures(rng, k, d, rng.uniform(60, 130, (k, 1)))
    subtype = rng.lognormal(0, 0.2, (n, 1)) * intrinsic[classes]
    # Proliferation, stroma, lymphocytes and fat each raise a set of genes.
    programmes = np.abs(_signatures(rng, 4, d, 0.05 * d))
    activity = rng.normal(rng.normal(0, 0.4, (k, 4))[classes], 0.5 * noise)
    brightness = rng.standard_normal(d)
    dye_curve = rng.normal(0, 0.08, (n, 2)) @ np.array([brightness, brightness**2 / 2])
    spots = (
        rng.standard_t(5, (n, d)) * np.exp(-0.2 * brightness) * rng.lognormal(-0.3, 0.15, (n, 1))
    )
    ratios = rng.normal(0, 1, d) + subtype + activity @ programmes + noise * (dye_curve + spots)
    return 0.6 * (ratios - np.median(ratios, axis=1, keepdims=True)), classes


def fusion_leukaemias(rng: Generator, noise: float, k: int) -> Drawn:
    """Logged counts of common and rare fusions in two lineages, with varied blast maturity."""
    classes, d = _patients(rng, k, evenness=1.5), int(rng.integers(800, 2001))
    n, lineage = len(classes), (rng.random(k) < 0.35).astype(int)
    fusions = (
        _signatures(rng, k, d, rng.uniform(60, 150, (k, 1))) + _signatures(rng, 2, d, 35)[lineage]
    )
    penetrant = fusions[classes] * rng.gamma(4, 0.25, (n, d))
    maturity = rng.standard_normal((n, 1)) * _signatures(rng, 1, d, 0.06 * d)
    own = rng.lognormal(-0.2, 0.3, d) * rng.standard_normal((n, d))
    level = rng.normal(4, 1.6, d)
    blasts = level + 0.6 * (penetrant + noise * (maturity + own + 0.3 * _factors(rng, n, d)))
    marrow, share = level + _signatures(rng, 1, d, 0.15 * d), rng.beta(2, 14, (n, 1))
    mixed = np.logaddexp(blasts + np.log1p(-share), marrow + np.log(share))
    depth = rng.normal(0, 0.3, (n, 1))
    return np.log2((2 ** logged_counts(rng, mixed + depth, 0.1) - 1) / np.exp(depth) + 1), classes


def methylation_classes(rng: Generator, noise: float, k: int) -> Drawn:
    """M values of CpG islands, mostly off or on, which classes switch to differing degrees."""
    classes, islands, probes = _patients(rng, k), int(rng.integers(150, 501)), 4
    n, d = len(classes), islands * probes
    normal = rng.normal(rng.choice([-2.2, 1.8], islands, p=[0.6, 0.4]), 0.6)
    towards_other_state = -np.sign(normal)
    switched = 1.2 * np.abs(_signatures(rng, k, islands, rng.uniform(15, 40, (k, 1))))
    erosion = rng.normal(0, 0.15, (n, 1)) * rng.exponential(1, islands)
    change = switched[classes] + noise * (erosion + rng.gumbel(-0.4, 0.7, (n, islands)))
    offsets = rng.normal(0, 0.4, d)
    tumour = np.repeat(normal + towards_other_state * change, probes, axis=1) + offsets
    tumour += rng.normal(0, 0.5 * noise, (n, d))
    purity, stroma = rng.beta(14, 4, (n, 1)), np.repeat(normal, probes) + offsets
    beta = purity / (1 + np.exp(-tumour)) + (1 - purity) / (1 + np.exp(-stroma))
    methylated, unmethylated = np.array([beta, 1 - beta]) + rng.gamma(5, 0.006, (2, n, d))
    return np.log2(methylated / unmethylated), classes


def targeted_panels(rng: Generator, noise: float, k: int) -> Drawn:
    """Barcode counts of genes chosen by pathway, above background, scaled by housekeepers."""
    classes, d = _patients(rng, k, evenness=6), int(rng.integers(200, 601))
    n, pathways = len(classes), int(rng.integers(12, 26))
    loadings = np.eye(pathways)[:, rng.integers(pathways, size=d)] * rng.normal(0.6, 0.4, d)
    activity = rng.normal(rng.normal(0, 0.6, (k, pathways))[classes], 0.35 * noise)
    markers = _signatures(rng, k, d, 20)[classes]
    biology = activity @ loadings + markers + rng.normal(0, noise * rng.gamma(12, 0.07, d), (n, d))
    rna_input = rng.normal(0, 0.5, (n, 1))
    bound = np.exp(rng.normal(5, 1.5, d) + 0.6 * biology + rna_input)
    counts = rng.poisson(bound + rng.gamma(6, 2, d))
    housekeepers = rng.normal(rna_input, 0.06 * noise)
    return np.log2(counts + 1.0) - housekeepers / np.log(2), classes


def aneuploid_subtypes(rng: Generator, noise: float, k: int) -> Drawn:
    """Genes in genome order; subtypes have typical gains and losses, and tumours private ones."""
    classes, d = _patients(rng, k), int(rng.integers(700, 2001))
    n, position = len(classes), np.linspace(0, 1, d)

    def segments(rows: int, events: int, longest: float) -> Floats:
        centre, reach = rng.random((2, rows, events, 1))
        inside = np.abs(position - centre) < longest * (0.3 + 0.7 * reach) / 2
        return (inside * rng.choice([-0.8, 0.6], (rows, events, 1))).sum(axis=1)

    typical = segments(k, 6, 0.05)[classes] * rng.beta(10, 3, (n, 1))
    dosage = 1.6 * rng.beta(3, 2, d) * (typical + 0.6 * segments(n, 5, 0.04))
    downstream = 0.7 * _signatures(rng, k, d, 50)[classes]
    neighbours = np.hstack(
        [autoregressive(rng, n, len(a), 0.25) for a in np.array_split(position, 22)]
    )
    own = rng.lognormal(0, 0.25, d) * (neighbours + 0.35 * _factors(rng, n, d))
    return rng.normal(7.5, 1.6, d) + dosage + downstream + noise * own, classes


def febrile_patients(rng: Generator, noise: float, k: int) -> Drawn:
    """Blood arrays in infections; severity scales a shared response and each pathogen's own."""
    classes, d = _patients(rng, k, evenness=5), int(rng.integers(500, 2001))
    n = len(classes)
    severity = rng.gamma(20, 0.05, (n, 1))
    responses = _signatures(rng, 1, d, 120) + _signatures(rng, k, d, 55)
    defences = np.abs(_signatures(rng, 3, d, 40))  # interferon, neutrophils and plasmablasts
    arms = rng.normal(rng.normal(1, 0.5, (k, 3))[classes], 0.3 * noise)
    cells = rng.dirichlet([30, 14, 5, 4, 3], n) @ rng.lognormal(0, 0.9, (5, d))
    own = rng.logistic(0, 0.5, (n, d)) * rng.lognormal(0, 0.3, d) + 0.25 * _factors(rng, n, d)
    change = severity * (responses[classes] + arms @ defences) + noise * own
    signal = rng.normal(8, 1.7, d) + np.log2(cells) + 0.5 * change
    return np.logaddexp2(signal, rng.normal(5, 0.2, (n, d))), classes


def autopsy_livers(rng: Generator, damage: float, k: int) -> Drawn:
    """No clusters: logged counts of one organ, with graded ischaemia and decay of the RNA."""
    classes, d = _patients(rng, k), int(rng.integers(400, 2001))
    n = len(classes)
    hours = rng.gamma(6, 1 / 6, (n, 1))
    ischaemia = np.log(hours) * _signatures(rng, 1, d, 0.2 * d)
    decay = (0.5 * hours + rng.gamma(6, 1 / 12, (n, 1)) - 1) * rng.gamma(2, 0.5, d)
    own = rng.standard_t(8, (n, d)) * rng.lognormal(-1, 0.35, d)
    change = damage * (ischaemia - decay + 0.4 * _factors(rng, n, d)) + own
    logged = logged_counts(rng, rng.normal(4.5, 1.6, d) + change, 0.1)
    return logged - logged.mean(axis=1, keepdims=True), classes


def ageing_methylomes(rng: Generator, strength: float, k: int) -> Drawn:
    """No clusters: M values of blood, which vary with cell mix and drift and spread with age."""
    classes, d = _patients(rng, k), int(rng.integers(400, 2001))
    n = len(classes)
    age = rng.beta(4, 4, (n, 1))
    young = rng.normal(rng.choice([-2.2, 0, 2], d), 0.6)
    cell_types = 1 / (1 + np.exp(-young - 2.5 * strength * _signatures(rng, 6, d, 0.15 * d)))
    mixed = rng.dirichlet([24, 7, 4, 3, 3, 2], n) @ cell_types
    clock = 3 * (age - 0.5) * _signatures(rng, 1, d, 0.1 * d)
    drift = (0.7 + 0.6 * age) * rng.lognormal(-1.2, 0.3, d) * rng.standard_normal((n, d))
    logits = np.log(mixed / (1 - mixed)) + strength * (clock + 0.15 * _factors(rng, n, d)) + drift
    return logits * rng.normal(1, 0.02, (n, 1)) / np.log(2), classes


def _patients(rng: Generator, k: int, evenness: float = 3) -> Labels:
    """Share 30 to 200 samples among k classes of at least six."""
    spare = rng.integers(max(30, 12 * k), 201) - 6 * k
    return np.repeat(np.arange(k), 6 + rng.multinomial(spare, rng.dirichlet(np.full(k, evenness))))


def _signatures(rng: Generator, count: int, d: int, genes: float | Floats) -> Floats:
    """Draw sets of changes, up or down and about 1 in size, in about this many of the d genes."""
    sizes = rng.gamma(4, 0.25, (count, d)) * rng.choice([-1, 1], (count, d))
    return sizes * (rng.random((count, d)) < genes / d)


def _factors(rng: Generator, n: int, d: int) -> Floats:
    """Draw unit-variance effects of a dozen continuous factors, each weaker than the last."""
    variances = rng.uniform(0.65, 0.85) ** np.arange(12)
    scores = rng.standard_normal((n, 12)) * np.sqrt(variances / variances.sum())
    return scores @ rng.laplace(0, np.sqrt(0.5), (12, d))
