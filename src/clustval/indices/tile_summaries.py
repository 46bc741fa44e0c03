"""Passes over all pairwise distances, each serving a whole batch of partitions."""

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.indices.partition import Batch


def distance_sums(batch: Batch) -> list[Floats]:
    """Give, for each partition, the summed distance from each cluster (row) to each object."""
    stops = np.cumsum([part.k for part in batch.partitions])
    clusters = batch.labels + np.r_[0, stops[:-1]][:, None]

    def work(rows: slice, columns: slice, tile: Floats) -> tuple[Floats, Floats | None]:
        down = _add_rows(tile, clusters, rows.start, stops[-1])
        if rows == columns:
            return down, None
        return down, _add_rows(np.ascontiguousarray(tile.T), clusters, columns.start, stops[-1])

    sums = np.zeros((stops[-1], batch.geometry.n))
    for rows, columns, (down, across) in batch.geometry.distances.map_tiles(work):
        sums[:, columns] += down
        if across is not None:
            sums[:, rows] += across
    return np.split(sums, stops[:-1])


def extremes(batch: Batch) -> list[tuple[Floats, float]]:
    """Give, for each partition, every cluster's distance to the rest, and the widest diameter."""
    labels = batch.labels
    most_clusters = max(part.k for part in batch.partitions)

    def work(rows: slice, columns: slice, tile: Floats) -> tuple[Floats, Floats]:
        return _tile_extremes(tile, labels, rows.start, columns.start, most_clusters)

    nearest, diameters = np.full((len(labels), most_clusters), np.inf), np.zeros(len(labels))
    for _, _, (near, wide) in batch.geometry.distances.map_tiles(work):
        nearest, diameters = np.minimum(nearest, near), np.maximum(diameters, wide)
    return [(nearest[i, : part.k], diameters[i]) for i, part in enumerate(batch.partitions)]


@njit(cache=True, nogil=True)
def _add_rows(tile: Floats, clusters: Labels, first_row: int, n_clusters: int) -> Floats:
    sums = np.zeros((n_clusters, tile.shape[1]))
    for part in range(len(clusters)):
        for i in range(len(tile)):
            total, row = sums[clusters[part, first_row + i]], tile[i]
            for j in range(len(row)):
                total[j] += row[j]
    return sums


@njit(cache=True, nogil=True)
def _tile_extremes(
    tile: Floats, labels: Labels, first_row: int, first_column: int, most_clusters: int
) -> tuple[Floats, Floats]:
    height, width = tile.shape
    nearest, diameters = np.full((len(labels), most_clusters), np.inf), np.zeros(len(labels))
    for part in range(len(labels)):
        # Whole rows fold into their cluster's, which vectorises; columns are sorted out after.
        lows, highs = np.full((most_clusters, width), np.inf), np.zeros((most_clusters, width))
        for i in range(height):
            cluster = labels[part, first_row + i]
            stop = i if first_row == first_column else width
            low, high, row = lows[cluster], highs[cluster], tile[i]
            for j in range(stop):
                low[j] = row[j] if row[j] < low[j] else low[j]
                high[j] = row[j] if row[j] > high[j] else high[j]
        for j in range(width):
            own = labels[part, first_column + j]
            diameters[part] = max(diameters[part], highs[own, j])
            for other in range(most_clusters):
                if other != own:
                    nearest[part, own] = min(nearest[part, own], lows[other, j])
                    nearest[part, other] = min(nearest[part, other], lows[other, j])
    return nearest, diameters
