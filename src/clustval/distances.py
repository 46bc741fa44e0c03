"""Pairwise distances in blocks, so that memory stays bounded at any number of objects."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

import numpy as np
from numba import njit

from clustval.arrays import Floats, Labels
from clustval.threads import map_in_order

Result = TypeVar("Result")

KEPT_OBJECTS = 1024  # up to here the whole matrix is one block, computed once
TILE_SIDE = 384
STRIP_CELLS = 2**21


class Distances:
    """Euclidean distances between the rows of `points` or, if `halved_square`, half their squares.

    The second is 1 - correlation when the rows are centred and of unit length.
    """

    def __init__(self, points: Floats, *, halved_square: bool = False) -> None:
        self.points = points
        self.halved_square = halved_square
        self.n = len(points)
        self.centred = points - points.mean(axis=0)
        self.squared_radii = np.einsum("ij,ij->i", self.centred, self.centred)

    def from_squared(self, squared: float) -> float:
        """Turn a squared Euclidean distance between two points into this kind of distance."""
        return squared / 2 if self.halved_square else float(np.sqrt(squared))

    def map_tiles(
        self, work: Callable[[slice, slice, Floats], Result]
    ) -> Iterator[tuple[slice, slice, Result]]:
        """Apply `work` to the tiles on and above the diagonal; those on it are whole squares."""
        kept = self.n <= KEPT_OBJECTS
        side = self.n if kept else TILE_SIDE
        spans = [slice(start, min(start + side, self.n)) for start in range(0, self.n, side)]

        def visit(tile: tuple[slice, slice]) -> tuple[slice, slice, Result]:
            return *tile, work(*tile, self._matrix if kept else self._block(*tile))

        tiles = [(rows, columns) for i, rows in enumerate(spans) for columns in spans[i:]]
        return map_in_order(visit, tiles)

    def map_rows(self, work: Callable[[Labels, Floats], Result], rows: Labels) -> Iterator[Result]:
        """Apply `work` to strips of the given rows, each with its distances to all objects."""
        if self.n <= KEPT_OBJECTS:
            return iter([work(rows, self._matrix[rows])])
        height = max(16, STRIP_CELLS // self.n)
        strips = [rows[start : start + height] for start in range(0, len(rows), height)]
        return map_in_order(lambda strip: work(strip, self._block(strip, slice(None))), strips)

    def from_object(self, row: int) -> Floats:
        """Give one object's distances to all."""
        return next(self.map_rows(lambda _, strip: strip[0], np.array([row])))

    @cached_property
    def _matrix(self) -> Floats:
        return self._block(slice(None), slice(None))

    def _block(self, rows: slice | Labels, columns: slice) -> Floats:
        # Doubling makes a copy, so BLAS takes its general product, which is the faster here.
        block = (2 * self.centred[rows]) @ self.centred[columns].T
        _products_to_distances(
            block,
            self.points[rows],
            self.points[columns],
            self.squared_radii[rows],
            self.squared_radii[columns],
            self.halved_square,
        )
        return block


@njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def squared_distance(a: Floats, b: Floats) -> float:
    """Sum the squared differences of two vectors."""
    total = 0.0
    for feature in range(len(a)):
        total += (a[feature] - b[feature]) ** 2
    return total


@njit(cache=True, nogil=True)
def _products_to_distances(
    block: Floats, a: Floats, b: Floats, a_norms: Floats, b_norms: Floats, halved_square: bool
) -> None:
    for i in range(len(block)):
        row, norm = block[i], a_norms[i]
        # Close pairs lose their digits to cancellation, so those are measured directly.
        close, floor = 0, 1e-4 * norm
        for j in range(len(row)):
            row[j] = norm + b_norms[j] - row[j]
            close += row[j] <= floor
        if close:
            for j in range(len(row)):
                if row[j] <= floor:
                    row[j] = squared_distance(a[i], b[j])
        if halved_square:
            for j in range(len(row)):
                row[j] *= 0.5
        else:
            for j in range(len(row)):
                row[j] = np.sqrt(row[j])
