"""From the evidence at each K to each K's share of the support, and to a confidence."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, log_expit, logit, softmax

from clustval.arrays import Floats

_NATS = 8  # the unit in which differences of log evidence are measured
_PARSIMONY = 3  # what each further cluster of genes must add to the evidence
_SMALL_CLUSTER = 10
_ALLOWANCE = 8  # what each further cluster of samples is spared, since few objects prove little


@dataclass(frozen=True)
class Weights:
    """Coefficients of the terms below, fitted by `python -m clustval.kbenchmark.calibrate`."""

    separated: tuple[float, ...]
    sample_k: tuple[float, ...]
    samples_clustered: tuple[float, ...]
    gene_confidence: tuple[float, ...]
    sample_confidence: tuple[float, ...]


WEIGHTS = Weights(
    separated=(-1.77, 0.9, 0.67, 0.85, 2.81),
    sample_k=(5.8, 4.1, -2.01, 3.76),
    samples_clustered=(-4.78, 0.82, 0.25, 0.65),
    gene_confidence=(-1.94, 0.53, 1.45, 0.55),
    sample_confidence=(-1.05, 0.64, 0.42, 0.22),
)


def separation_terms(evidence: Floats, valleys: Floats, sizes: list[Floats], n: int) -> Floats:
    """Give a row for each K from 2, whose clusters hold `sizes` of the n genes.

    The terms are 1, lost evidence, gained evidence x valley, valley, and how tiny the smallest
    cluster is. Any two clumps picked from a crowd of strays have a valley between them, so there
    it counts for less.
    """
    net = evidence - _PARSIMONY * np.arange(len(evidence))
    gain = (net[1:] - np.maximum.accumulate(net)[:-1]) / _NATS
    smallest, members = np.array([(each.min(), each.sum()) for each in sizes]).T
    return np.column_stack(
        [
            np.ones(len(gain)),
            gain.clip(-6, 0),
            np.arcsinh(gain.clip(0)) * valleys.clip(-2, 3),
            valleys.clip(-6, 4 * np.minimum(2 * members / n, 1)),
            np.log((smallest / min(_SMALL_CLUSTER, n / 12)).clip(0.2, 1)),
        ]
    )


def finest_separated(log_odds: Floats) -> Floats:
    """Give each K from 1 the probability that it is separated, and that no larger K is."""
    none_from = np.cumsum(log_expit(-log_odds)[::-1])[::-1]
    return np.exp(np.r_[0, log_expit(log_odds)] + np.r_[none_from, 0])


def sample_terms(evidence: Floats, widths: Floats, smallest: Floats, variances: Floats) -> Floats:
    """Give a row for each K from 2: silhouette, evidence, gain at K + 1, and smallest cluster.

    The mixture supposes a few axes of signal over a flat floor of noise. Where the `variances` of
    the axes keep falling, it finds ever finer groups, and so its evidence counts for less.
    """
    trust = (variances[-1] / variances[len(variances) // 2]) ** 2
    allowance = min(_ALLOWANCE, 1.5 * len(variances))  # below what a cluster costs on these axes
    spared = (evidence + allowance * np.arange(len(evidence)))[1:]
    steps = np.diff(evidence)
    return np.column_stack(
        [
            np.log(widths.clip(0.02)),
            trust * np.arcsinh((spared - spared.max()) / _NATS),
            trust * np.arcsinh(np.r_[steps[1:], steps[-1]] / _NATS),
            np.log(smallest.clip(1, 5)),
        ]
    )


def clustered_terms(evidence: Floats, valleys: Floats, z: float) -> Floats:
    """Give 1, z against a Gaussian cloud, and the best mixture's gain over K = 1 and its valley."""
    gain = (evidence[1:].max() - evidence[0]) / _NATS
    valley = np.clip(valleys[: evidence[1:].argmax() + 1].max(), -2, 5)
    return np.array([1, min(z, 12), np.arcsinh(max(gain, -2)), valley])


def sample_support(terms: Floats, clustered: Floats, weights: Weights) -> Floats:
    """Share the probability that there are clusters among the Ks from 2."""
    log_odds = clustered @ weights.samples_clustered
    return np.r_[expit(-log_odds), expit(log_odds) * softmax(terms @ weights.sample_k)]


def confidence_terms(support: Floats, valleys: Floats, k: int) -> Floats:
    """Give 1, K's log odds, whether K is 1, and its valley: a shallow one hints at others."""
    odds = logit(np.clip(support[k - 1], 1e-6, 0.999))
    return np.array([1, odds, k == 1, 0 if k == 1 else np.clip(valleys[k - 2], 0, 6)])
