"""The Kaufman start: deterministic seeds that are central and far apart."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.distances import Distances
from clustval.geometry import Geometry


def kaufman_seeds(geometry: Geometry, k: int, *, squared: bool = False) -> list[int]:
    """Give the first k seeds; fewer, if the data hold fewer distinct objects."""
    seeds, more = geometry.keep(
        ("kaufman", squared), lambda: (list[int](), _seeds(geometry.euclidean, squared))
    )
    while len(seeds) < k and (seed := next(more, None)) is not None:
        seeds.append(seed)
    return seeds[:k]


def _seeds(distances: Distances, squared: bool) -> Iterator[int]:
    power = 2 if squared else 1
    seed = int(distances.squared_radii.argmin())
    yield seed
    before = np.zeros(distances.n)
    nearest = distances.from_object(seed) ** power
    gains = np.zeros(distances.n)
    while nearest.any():
        # Only the objects that the last seed captured change anyone's gain.
        moved = np.flatnonzero(nearest != before)
        gains += sum(distances.map_rows(partial(_gain_changes, before, nearest, squared), moved))
        # Two lone neighbours gain the same; the more central wins, so row order cannot matter.
        open_gains = np.where(nearest > 0, gains, -np.inf)
        tied = np.flatnonzero(open_gains >= open_gains.max() - 1e-9 * abs(open_gains.max()))
        seed = int(tied[distances.squared_radii[tied].argmin()])
        yield seed
        before, nearest = nearest, np.minimum(nearest, distances.from_object(seed) ** power)


@njit(cache=True, nogil=True)
def _gain_changes(
    before: Floats, after: Floats, squared: bool, rows: Labels, strip: Floats
) -> Floats:
    changes = np.zeros(strip.shape[1])
    for i in range(len(rows)):
        old, new, row = before[rows[i]], after[rows[i]], strip[i]
        for j in range(len(row)):
            distance = row[j] * row[j] if squared else row[j]
            changes[j] += max(new - distance, 0.0) - max(old - distance, 0.0)
    return changes
