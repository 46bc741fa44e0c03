"""The multi-objective genetic K-means algorithm, and its baseline."""

from typing import Any

from clustval.algorithms.mokga.evolution import Front, Settings, evolve
from clustval.arrays import Labels
from clustval.geometry import Geometry

__all__ = ["Front", "Settings", "evolve", "mokga"]


def mokga(
    geometry: Geometry, ks: list[int], seed: int, *, published: bool = False, **settings: Any
) -> dict[int, Labels]:
    """Give the partitions of one run's front; `settings` are those of `Settings`.

    The default is the refined search, which needs few generations.
    """
    span = ks[-1] - ks[0] + 1
    defaults: dict[str, Any] = {"population": max(100, 4 * span)}
    if not published:
        defaults = {"refined": True, "population": max(12, 2 * span), "max_generations": 4}
    front = evolve(geometry, ks[-1], Settings(**defaults | settings), min_k=ks[0], seed=seed)
    return front.partitions
