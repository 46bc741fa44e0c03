"""Exact sums of the smallest pairwise distances, without holding or sorting them all."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from clustval.arrays import Floats, Labels
from clustval.distances import Distances

# A float's leading bits number its bin, so bins stay narrow even beside a far outlier.
_BITS_PER_OCTAVE = 10
_SHIFT = 52 - _BITS_PER_OCTAVE
_BINS = 40 << _BITS_PER_OCTAVE
_MERGE_AT = 2**22


def sums_of_smallest(distances: Distances, counts: Labels) -> Floats:
    """Sum the `count` smallest distances, for each count.

    One pass fills a histogram; a second collects the values of the bins in which a count ends.
    """
    ceiling = np.float64(distances.from_squared(4.01 * distances.squared_radii.max()))
    first_bin = (int(ceiling.view(np.int64)) >> _SHIFT) - _BINS + 1

    histogram = np.zeros((_BINS, 2))
    for _, _, part in distances.map_tiles(lambda r, c, tile: _fill(tile, r == c, first_bin)):
        histogram += part
    through = histogram.cumsum(axis=0)
    bins = np.searchsorted(through[:, 0], counts)
    count_below, sum_below = (through[bins] - histogram[bins]).T

    values, repeats = _values_in(distances, bins, first_bin)
    wanted = np.unique(bins)
    skipped = (histogram[wanted, 0].cumsum() - histogram[wanted, 0])[np.searchsorted(wanted, bins)]
    ranks, sums = np.r_[0, repeats.cumsum()], np.r_[0, (values * repeats).cumsum()]
    ends = skipped + counts - count_below
    return sum_below + np.interp(ends, ranks, sums) - np.interp(skipped, ranks, sums)


def _values_in(distances: Distances, bins: Labels, first_bin: int) -> tuple[Floats, Floats]:
    """Give the distinct distances in these bins, rising, and how often each occurs."""
    wanted = np.zeros(_BINS, bool)
    wanted[bins] = True
    values, repeats = np.empty(0), np.empty(0)
    waiting: list[Floats] = []

    def merge() -> tuple[Floats, Floats]:
        new, counts = np.unique(np.concatenate(waiting), return_counts=True)
        waiting.clear()
        places = np.searchsorted(values, new)
        known = np.r_[values, np.inf][places] == new
        repeats[places[known]] += counts[known]
        places, new, counts = places[~known], new[~known], counts[~known]
        return np.insert(values, places, new), np.insert(repeats, places, counts)

    for _, _, part in distances.map_tiles(lambda r, c, t: _collect(t, r == c, first_bin, wanted)):
        # Discrete data repeat a few distances millions of times, so repeats are counted.
        if sum(map(len, waiting)) > _MERGE_AT:
            values, repeats = merge()
        waiting.append(part)
    return merge()


@njit(cache=True, nogil=True)
def _fill(tile: Floats, diagonal: bool, first_bin: int) -> Floats:
    histogram, bits = np.zeros((_BINS, 2)), tile.view(np.int64)
    for i in range(len(tile)):
        for j in range(i if diagonal else tile.shape[1]):
            place = max((bits[i, j] >> _SHIFT) - first_bin, 0)
            histogram[place, 0] += 1
            histogram[place, 1] += tile[i, j]
    return histogram


@njit(cache=True, nogil=True)
def _collect(tile: Floats, diagonal: bool, first_bin: int, wanted: NDArray[np.bool_]) -> Floats:
    found, count, bits = np.empty(tile.size), 0, tile.view(np.int64)
    for i in range(len(tile)):
        for j in range(i if diagonal else tile.shape[1]):
            found[count] = tile[i, j]
            count += wanted[max((bits[i, j] >> _SHIFT) - first_bin, 0)]
    return found[:count].copy()
