"""MOKGA: one genetic search for the best partition at every K (Liu et al. 2005)."""

from dataclasses import dataclass
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from clustval.algorithms.mokga import operators, selection
from clustval.algorithms.mokga.starts import descend, seeded_population
from clustval.arrays import Floats, Labels, as_ks, renumber
from clustval.errors import InputError
from clustval.geometry import Geometry, as_geometry
from clustval.seeds import rng_for


@dataclass(frozen=True)
class Settings:
    """The published algorithm's settings; `refined` adds good starts and a full descent."""

    population: int = 100
    t_dom: int = 10
    crossover: float = 0.8
    mutation: float = 0.005
    threshold: float = 1e-4
    patience: int = 50
    max_generations: int = 1000
    refined: bool = False

    def __post_init__(self) -> None:
        for name in ("population", "t_dom", "patience", "max_generations"):
            value = getattr(self, name)
            if not isinstance(value, Integral) or value < 1:
                raise InputError(f"MOKGA's {name} must be a whole number from 1 up, not {value}.")
        for name in ("crossover", "mutation", "threshold"):
            if not 0 <= getattr(self, name) <= 1:
                raise InputError(f"MOKGA's {name} must be from 0 to 1, not {getattr(self, name)}.")
        if self.t_dom >= self.population:
            raise InputError(
                f"MOKGA's t_dom ({self.t_dom}) must be below its population ({self.population})."
            )


@dataclass(frozen=True)
class Front:
    """The Pareto front: partitions by K, and `history`, the front's {K: TWCV} by generation."""

    partitions: dict[int, Labels]
    history: list[dict[int, float]]
    settled_at: int
    """The last generation in which the front moved by more than the threshold."""

    @property
    def twcv(self) -> dict[int, float]:
        return self.history[-1]


def evolve(
    X: ArrayLike | Geometry,
    max_k: int,
    settings: Settings | None = None,
    *,
    min_k: int = 1,
    seed: int = 0,
) -> Front:
    """Evolve partitions of the rows of X with min_k to max_k clusters; by default, as published."""
    geometry, settings = as_geometry(X), settings or Settings()
    possible = as_ks(range(min_k, max_k + 1), geometry.n)
    if settings.population < len(possible):
        raise InputError(
            f"A population of {settings.population} cannot hold a front of {len(possible)} Ks; "
            "raise it, or narrow the range of K."
        )
    # Crossover depends on the order of the genes, so that order is taken from the data.
    order = geometry.euclidean.squared_radii.argsort(kind="stable")
    points, rng = geometry.euclidean.centred[order], rng_for("mokga", seed)
    if settings.refined:
        members = seeded_population(rng, points, possible, settings.population)
    else:
        drawn = rng.choice(possible, settings.population)
        members = np.array([operators.random_chromosome(rng, geometry.n, k) for k in drawn])
    twcv, ks = operators.objectives(points, members)

    history: list[dict[int, float]] = []
    settled_at = 0
    for generation in range(settings.max_generations + 1):
        kept = selection.survivors(twcv, ks, settings.population)
        members, twcv, ks = members[kept], twcv[kept], ks[kept]
        front = np.flatnonzero(selection.front_ranks(twcv, ks) == 0)
        history.append(dict(sorted(zip(ks[front].tolist(), twcv[front].tolist(), strict=True))))
        if _moved(history[settled_at], history[-1], settings.threshold):
            settled_at = generation
        if generation == min(settled_at + settings.patience, settings.max_generations):
            break
        parents = members[selection.tournament(rng, twcv, ks, settings.t_dom)]
        children = _breed(rng, points, parents, settings)
        children = children[children.max(axis=1) + 1 >= min_k]
        new_twcv, new_ks = operators.objectives(points, children)
        members, twcv, ks = np.r_[members, children], np.r_[twcv, new_twcv], np.r_[ks, new_ks]
    partitions = {int(ks[member]): renumber(members[member][order.argsort()]) for member in front}
    return Front(dict(sorted(partitions.items())), history, settled_at)


def _breed(rng: np.random.Generator, X: Floats, parents: Labels, settings: Settings) -> Labels:
    children = operators.cross(rng, parents, settings.crossover)
    operators.mutate(rng, X, children, settings.mutation)
    operators.kmeans_step(X, children)
    operators.close_gaps(children)
    return np.array([descend(X, child) for child in children]) if settings.refined else children


def _moved(before: dict[int, float], after: dict[int, float], threshold: float) -> bool:
    return before.keys() != after.keys() or any(
        before[k] - after[k] > threshold * before[k] for k in before
    )
