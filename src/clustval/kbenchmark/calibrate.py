"""Fit the coefficients in `recommendation.support`, and print them.

    python -m clustval.kbenchmark.calibrate results/NAME

That run must have made the target `k_benchmark`, which exports the real sets. Of the simulated
families, only those for tuning are used, with seeds of their own.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit, softmax

from clustval.algorithms import cluster
from clustval.arrays import Floats
from clustval.indices.agreement import adjusted_rand
from clustval.kbenchmark.cases import MAX_K, Case
from clustval.kbenchmark.packaged import PACKAGED
from clustval.kbenchmark.real import PAPER_SETS, labelled_path, read_case
from clustval.recommendation.support import WEIGHTS, Weights, confidence_terms, finest_separated
from clustval.recommendation.survey import Evidence, survey
from clustval.seeds import rng_for
from clustval.simulate.families import FAMILIES, LEVELS, simulate_family
from clustval.simulate.families.blends import blend_genes, blend_gradients, blend_samples

_REPLICATES = 6
_BLENDS = {
    blend_genes: ("genes", 200),
    blend_gradients: ("genes", 30),
    blend_samples: ("samples", 200),
}
_SUBSETS = 2
_REAL_WEIGHT = 3
_RIDGE = 0.1
_UNREACHABLE = 0.02  # the chance that no fit finds the true K, so that such sets cannot dominate


@dataclass(frozen=True, eq=False)
class Trial:
    """A tuning set's evidence. `merit` rates each K from 2: if it is true or, if real, by ARI."""

    evidence: Evidence
    true_k: int
    merit: Floats
    real: bool
    weight: float


def tuning_cases(run: Path) -> Iterator[Case]:
    """Yield the simulated tuning sets, then each real one with random subsets of it."""
    for name, family in FAMILIES.items():
        for level, replicate in np.ndindex(len(LEVELS), 0 if family.held_out else _REPLICATES):
            drawn = simulate_family(name, level, ("tune", replicate))
            yield Case(name, *drawn, family.objects, LEVELS[level], replicate)
    for blend, (objects, count) in _BLENDS.items():
        for replicate in range(count):
            drawn = blend(rng_for(blend.__name__, replicate))
            yield Case("blend", *drawn, objects, "blend", replicate)
    for case in (read_case(labelled_path(run, name)) for name in (*PAPER_SETS, *PACKAGED)):
        yield case
        rng, k = rng_for("subsets", case.name), case.true_k
        for _ in range(_SUBSETS):
            if case.objects == "samples" and k > 3:
                kept = np.isin(case.classes, rng.permutation(k)[: rng.integers(3, min(k, 6))])
            else:
                kept = rng.random(len(case.X)) < 0.75
            yield replace(case, X=case.X[kept], classes=case.classes[kept])


def run_trial(case: Case) -> Trial:
    """Gather the evidence on one set."""
    found = survey(case.X, case.objects, MAX_K, rng_for("calibrate"))
    if case.level != "real":
        is_true = np.arange(2, len(found.fits) + 1) == case.true_k
        return Trial(
            found.evidence, case.true_k, 1.0 * is_true, False, 1 if case.separable else 0.4
        )
    fitted, ks = found.embedding.fitted, range(2, len(found.fits) + 1)
    partitions = found.compact or cluster(found.embedding.points[fitted], "kmeans", ks)
    ari = np.array([adjusted_rand(case.classes[fitted], part) for part in partitions.values()])
    return Trial(found.evidence, case.true_k, np.exp(8 * (ari - ari.max())), True, _REAL_WEIGHT)


def fit_weights(trials: list[Trial]) -> Weights:
    """Fit each set of coefficients by penalised maximum likelihood; confidence comes last."""
    genes = [trial for trial in trials if trial.evidence.clustered is None]
    samples = [trial for trial in trials if trial.evidence.clustered is not None]

    def gene_k(trial: Trial, w: Floats) -> float:
        right = finest_separated(trial.evidence.terms @ w) @ np.r_[trial.true_k == 1, trial.merit]
        return trial.weight * np.log(right + _UNREACHABLE)

    def sample_k(trial: Trial, w: Floats) -> float:
        return trial.weight * np.log(softmax(trial.evidence.terms @ w) @ trial.merit + _UNREACHABLE)

    def clustered(trial: Trial, w: Floats) -> float:
        # Claiming clusters where there are none is the graver error.
        log_odds = np.asarray(trial.evidence.clustered) @ w
        return 3 * log_expit(-log_odds) if trial.true_k == 1 else trial.weight * log_expit(log_odds)

    weights = replace(
        WEIGHTS,
        separated=_maximise(gene_k, genes, WEIGHTS.separated),
        sample_k=_maximise(sample_k, samples, WEIGHTS.sample_k),
        samples_clustered=_maximise(clustered, samples, WEIGHTS.samples_clustered),
    )

    def confident(trial: Trial, w: Floats) -> float:
        shares = trial.evidence.support(weights)
        k = int(shares.argmax()) + 1
        log_odds = confidence_terms(shares, trial.evidence.valleys, k) @ w
        return log_expit(log_odds if k == trial.true_k else -log_odds)

    return replace(
        weights,
        gene_confidence=_maximise(confident, genes, WEIGHTS.gene_confidence),
        sample_confidence=_maximise(confident, samples, WEIGHTS.sample_confidence),
    )


def _maximise(
    gain: Callable[[Trial, Floats], float], trials: list[Trial], start: tuple[float, ...]
) -> tuple[float, ...]:
    def loss(w: Floats) -> float:
        return float(_RIDGE * w @ w - sum(gain(trial, w) for trial in trials))

    return tuple(minimize(loss, np.array(start), method="L-BFGS-B").x.round(2).tolist())


if __name__ == "__main__":
    print(fit_weights([run_trial(case) for case in tuning_cases(Path(sys.argv[1]))]))
