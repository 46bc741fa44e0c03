"""The sets to which `recommend`'s coefficients are fitted, and the evidence in each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from clustval.arrays import Floats
from clustval.indices.agreement import adjusted_rand
from clustval.kbenchmark.cases import MAX_K, Case
from clustval.kbenchmark.real import TUNING_SETS, labelled_path, read_case
from clustval.recommendation.choose import SURVEYS
from clustval.recommendation.evidence import Evidence
from clustval.seeds import rng_for
from clustval.simulate.families import FAMILIES, LEVELS, gene_blends, sample_blends, simulate_family

_REPLICATES = (6, 16, 36, 36)  # by level: easy sets teach little
_BLENDS = {
    gene_blends.blend_genes: ("genes", 600),
    gene_blends.blend_crowds: ("genes", 450),
    gene_blends.blend_spikes: ("genes", 40),
    gene_blends.blend_losses: ("genes", 120),
    gene_blends.blend_delays: ("genes", 100),
    gene_blends.blend_factors: ("genes", 150),
    gene_blends.blend_gradients: ("genes", 40),
    sample_blends.blend_samples: ("samples", 550),
    sample_blends.blend_tables: ("samples", 250),
    sample_blends.blend_stages: ("samples", 80),
    sample_blends.blend_replicates: ("samples", 150),
}
_SUBSETS = 4
_FAIR_TO_A_CONTINUUM = (1, 3, 4, 5, 6)  # no clusters, or a few slices of it
_REAL_WEIGHTS = {"genes": 10, "samples": 3}  # few real sets of genes have labels
_NULL_WEIGHT, _INSEPARABLE_WEIGHT = 3, 0.3


@dataclass(frozen=True, eq=False)
class Trial:
    """A tuning set's evidence. `merit` rates each K from 1: if it is true or, if real, by ARI."""

    evidence: Evidence
    true_k: int
    merit: Floats
    weight: float


def tuning_cases(run: Path) -> Iterator[Case]:
    """Yield the simulated tuning sets, then each real one with subsets and clouds like them."""
    for name, family in FAMILIES.items():
        for level, count in enumerate(() if family.held_out else _REPLICATES):
            for replicate in range(count):
                drawn = simulate_family(name, level, ("tune", replicate))
                yield Case(name, *drawn, family.objects, LEVELS[level], replicate)
    for blend, (objects, count) in _BLENDS.items():
        for replicate in range(count):
            drawn = blend(rng_for(blend.__name__, replicate))
            yield Case(blend.__name__, *drawn, objects, "blend", replicate)
    for case in (read_case(labelled_path(run, name)) for name in TUNING_SETS):
        yield case
        rng, k = rng_for("subsets", case.name), case.true_k
        for replicate in range(1, _SUBSETS + 1):
            if case.objects == "samples" and k > 3:
                kept = np.isin(case.classes, rng.permutation(k)[: rng.integers(3, min(k, 6))])
            else:
                kept = rng.random(len(case.X)) < 0.75
            yield replace(case, X=case.X[kept], classes=case.classes[kept], replicate=replicate)
            if case.objects == "samples":
                yield _cloud_like(case.X[kept], rng)


def _cloud_like(X: Floats, rng: Generator) -> Case:
    """Draw one Gaussian cloud of samples with the covariance of real ones."""
    cloud = rng.standard_normal((len(X), len(X))) @ (X - X.mean(axis=0)) / np.sqrt(len(X))
    return Case("cloud", cloud, np.zeros(len(X), int), "samples", "blend")


def run_trial(case: Case) -> Trial:
    """Gather the evidence in one set."""
    found = SURVEYS[case.objects](case.X, MAX_K, rng_for("calibrate"))
    ks = np.arange(1, found.top + 1)
    if case.level == "real":
        ari = np.array([adjusted_rand(case.classes, found.candidate(k).nearest) for k in ks[1:]])
        merit = np.r_[0, np.exp(10 * (ari - ari.max()))]
        return Trial(found.evidence, case.true_k, merit, _REAL_WEIGHTS[case.objects])
    if case.name == gene_blends.blend_delays.__name__ and case.true_k == 1:
        fair = np.isin(ks, _FAIR_TO_A_CONTINUUM).astype(float)
        return Trial(found.evidence, 1, fair, _NULL_WEIGHT)
    # Claiming clusters where there are none is the graver error.
    weight = _NULL_WEIGHT if case.true_k == 1 else 1 if case.separable else _INSEPARABLE_WEIGHT
    return Trial(found.evidence, case.true_k, 1.0 * (ks == case.true_k), weight)
