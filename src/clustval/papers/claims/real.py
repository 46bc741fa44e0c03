"""Tests of the GPV paper's claims about real data. These involve no sampling, so none is open."""

import numpy as np

from clustval.indices import best_k
from clustval.papers.claims.verdicts import Part
from clustval.papers.design import CDC28_SIZES, SUBSET_K, SUBSET_SIZES
from clustval.papers.real_summaries import (
    Q_FINDERS,
    cdc28_partitions,
    indicated_k,
    q_genes,
    q_phase,
    sizes_of,
    slashed,
)
from clustval.papers.results import Results
from clustval.papers.tables import CLASS
from clustval.plots.style import title_of

_BOUND_TOLERANCE = 0.05
_SIZE_TOLERANCE = 3  # genes
_SUBSET_TOLERANCE = 0.25


def bounds_are(results: Results, data_set: str, b_alpha: float, b_beta: float) -> list[Part]:
    """Both bounds are within 0.05 of the paper's."""
    ours = results[f"{data_set}_bounds"].iloc[0]
    return [
        Part(
            name,
            "none: one mode only" if np.isnan(ours[name]) else f"{ours[name]:.2f}",
            abs(ours[name] - stated) <= _BOUND_TOLERANCE,
        )
        for name, stated in (("b_alpha", b_alpha), ("b_beta", b_beta))
    ]


def indicate(
    results: Results, data_set: str, indices: list[str], k: int, miss: bool = False
) -> list[Part]:
    """Each index indicates K or, if `miss`, another."""
    found = {index: indicated_k(results, data_set, index) for index in indices}
    return [Part(title_of(i), f"K = {ours}", (ours == k) != miss) for i, ours in found.items()]


def most_indicate(results: Results, data_set: str, indices: list[str], k: int) -> list[Part]:
    """More than half of the indices indicate K."""
    count = sum(indicated_k(results, data_set, index) == k for index in indices)
    return [Part(f"K = {k}", f"{count} of {len(indices)} indices", 2 * count > len(indices))]


def disagree(results: Results, data_set: str, indices: list[str]) -> list[Part]:
    """No K is indicated by more than half of the indices."""
    found = [indicated_k(results, data_set, index) for index in indices]
    agreeing = max(map(found.count, found))
    ours = ", ".join(f"{title_of(index)} {k}" for index, k in zip(indices, found, strict=True))
    return [Part("best K", ours, 2 * agreeing <= len(indices))]


def right_on_subsets(
    results: Results, data_set: str, indices: list[str], tight: bool, loose: bool
) -> list[Part]:
    """Each index indicates four clusters on just the subsets stated."""
    parts = []
    for index in indices:
        found = [indicated_k(results, f"{data_set}_{s}", index) for s in ("tight", "loose")]
        holds = [k == SUBSET_K for k in found] == [tight, loose]
        parts.append(Part(title_of(index), f"K = {found[0]} tight, {found[1]} loose", holds))
    return parts


def subset_sizes(results: Results, data_set: str) -> list[Part]:
    """Each subset's cluster sizes, in order of size, are within a quarter of Table 1's."""
    parts = []
    for subset, stated in SUBSET_SIZES[data_set].items():
        ours = results[f"{data_set}_{subset}_data"][CLASS].value_counts().tolist()
        holds = np.allclose(ours, sorted(stated, reverse=True), rtol=_SUBSET_TOLERANCE)
        parts.append(Part(subset, slashed(ours), holds))
    return parts


def cluster_sizes(results: Results, algorithm: str) -> list[Part]:
    """Every cluster's size is within three genes of Table 3's."""
    partitions, name, parts = cdc28_partitions(results), results.algorithm(algorithm), []
    for (role, k), stated in CDC28_SIZES.items():
        if role == algorithm:
            ours = sizes_of(partitions[name, k])
            holds = len(ours) == k and np.abs(np.subtract(ours, stated)).max() <= _SIZE_TOLERANCE
            parts.append(Part(f"K = {k}", slashed(ours), holds))
    return parts


def q_phase_found(results: Results) -> list[Part]:
    """The Q phase is in just those rows of Table 3 where the paper has it."""
    partitions, parts = cdc28_partitions(results), []
    for role, k in CDC28_SIZES:
        name = results.algorithm(role)
        size = q_phase(results, partitions[name, k]).sum()
        ours = f"{size} genes" if size else "absent"
        parts.append(
            Part(f"{title_of(name)}, K = {k}", ours, (size > 0) == ((role, k) in Q_FINDERS))
        )
    return parts


def q_phase_size(results: Results, size: int) -> list[Part]:
    """The union of the Q phases is within three genes of the stated size."""
    ours = q_genes(results).sum()
    return [Part("union", f"{ours} genes", abs(ours - size) <= _SIZE_TOLERANCE)]


def ranks_high(results: Results, index: str, partitions: list[tuple[str, int]]) -> list[Part]:
    """On cdc-28, each partition is in the index's top quarter over all algorithms and Ks."""
    values = results.by_algorithm("cdc28_scores").set_index(["algorithm", "k"])[index]
    ranks = values.rank(ascending=False, method="min")
    keys = [(results.algorithm(role), k) for role, k in partitions]
    return [
        Part(
            f"{title_of(name)}, K = {k}",
            f"rank {ranks[name, k]:.0f} of {len(ranks)}",
            ranks[name, k] <= len(ranks) / 4,
        )
        for name, k in keys
    ]


def best_partition(results: Results, index: str, algorithm: str, k: int) -> list[Part]:
    """On cdc-28, the index's best value over all algorithms and Ks is at this partition."""
    values = results.by_algorithm("cdc28_scores").set_index(["algorithm", "k"])[index]
    name, ours = best_k(values)
    return [
        Part(
            "best",
            f"{title_of(name)}, K = {ours}",
            (name, ours) == (results.algorithm(algorithm), k),
        )
    ]
