"""Bi-CoPaM: a consensus of partitions, as tight as is asked (Abu-Jamous et al. 2013)."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from clustval.arrays import UNCLUSTERED, Labels
from clustval.errors import InputError


def bicopam(partitions: Iterable[ArrayLike], threshold: float) -> Labels:
    """Keep each object in its top cluster if that leads by `threshold` of the votes; else -1.

    This is difference-threshold binarisation. Clusters are numbered as the first partition's are
    sorted, and a tie for the top is never a lead.

    >>> bicopam([[0, 0, 1, 1], [1, 1, 0, 0], [0, 1, 1, 1]], threshold=0.6)
    array([ 0, -1,  1,  1])
    """
    if not 0 <= threshold <= 1:
        raise InputError(f"The threshold is a share of the votes, from 0 to 1, not {threshold}.")
    voters = list(partitions)
    votes = count_votes(voters)
    ranked = np.sort(np.pad(votes, ((1, 0), (0, 0))), axis=0)
    lead = max(1, np.ceil(round(threshold * len(voters), 9)))
    return np.where(ranked[-1] - ranked[-2] >= lead, votes.argmax(axis=0), UNCLUSTERED)


def count_votes(partitions: list[ArrayLike]) -> Labels:
    """Count votes by cluster (row) and object, matching each partition to the votes before it."""
    arrays = [np.asarray(labels) for labels in partitions]
    if not arrays or any(a.ndim != 1 or a.shape != arrays[0].shape for a in arrays):
        raise InputError("Bi-CoPaM needs one or more partitions, each with one label per object.")
    memberships = [np.unique(a[a != UNCLUSTERED])[:, None] == a for a in arrays]
    k = max(map(len, memberships))
    votes = np.zeros((k, len(arrays[0])), np.int64)
    for earlier, membership in enumerate(memberships):
        ballot = np.pad(membership, ((0, k - len(membership)), (0, 0))).astype(np.int64)
        votes += ballot[_match(votes, earlier * ballot)] if earlier else ballot
    return votes


def _match(reference: Labels, candidates: Labels) -> Labels:
    """Pair rows by the min-min rule: the closest pair first, then the closest of the rest."""
    costs = np.array([((candidates - row) ** 2).sum(axis=1) for row in reference], dtype=float)
    partners = np.empty(len(reference), np.int64)
    for _ in reference:
        row, candidate = np.unravel_index(costs.argmin(), costs.shape)
        partners[row] = candidate
        costs[row, :] = costs[:, candidate] = np.inf
    return partners
