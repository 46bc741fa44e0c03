"""Selection on two objectives, both minimised: variation within clusters, and their number."""

import numpy as np

from clustval.arrays import Floats, Labels


def tournament(rng: np.random.Generator, twcv: Floats, ks: Labels, t_dom: int) -> Labels:
    """Draw a population of parents, passing over any that a whole comparison set dominates."""
    size, winners = len(twcv), np.empty(0, np.int64)
    while len(winners) < size:
        drawn = rng.random((size, size)).argsort(axis=1)
        candidates, rivals = drawn[:, :1], drawn[:, 1 : t_dom + 1]
        beaten = ((twcv[rivals] < twcv[candidates]) & (ks[rivals] < ks[candidates])).all(axis=1)
        winners = np.r_[winners, candidates[~beaten, 0]]
    return winners[:size]


def front_ranks(twcv: Floats, ks: Labels) -> Labels:
    """Number the Pareto fronts from 0. A copy of a point ranks behind it, or copies take over."""
    ranks, lowest = np.empty(len(twcv), np.int64), list[float]()
    for member in np.lexsort((twcv, ks)):
        rank = next((i for i, low in enumerate(lowest) if twcv[member] < low), len(lowest))
        lowest[rank : rank + 1] = [twcv[member]]
        ranks[member] = rank
    return ranks


def survivors(twcv: Floats, ks: Labels, size: int) -> Labels:
    """Keep `size` members, front by front; from the last front, the least crowded."""
    ranks = front_ranks(twcv, ks)
    last = np.sort(ranks)[size - 1]
    kept, contested = np.flatnonzero(ranks < last), np.flatnonzero(ranks == last)
    position = sum((v[contested] - v.min()) / (np.ptp(v) or 1) for v in (twcv, ks))
    order = np.argsort(position, kind="stable")
    padded = np.r_[-np.inf, np.sort(position), np.inf]
    roomiest = order[np.argsort(padded[:-2] - padded[2:], kind="stable")]
    return np.r_[kept, contested[roomiest[: size - len(kept)]]]
