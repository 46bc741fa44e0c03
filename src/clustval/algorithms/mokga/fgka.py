"""FGKA, MOKGA's baseline: a genetic search at one fixed K (Lu et al. 2004)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from clustval.algorithms.mokga import operators
from clustval.arrays import Labels, as_ks, renumber
from clustval.geometry import Geometry, as_geometry
from clustval.seeds import rng_for


@dataclass(frozen=True)
class Search:
    """The best partition found, and the lowest TWCV so far by generation."""

    labels: Labels
    history: list[float]


def fgka(
    X: ArrayLike | Geometry,
    k: int,
    *,
    population: int = 50,
    mutation: float = 0.01,
    generations: int = 100,
    seed: int = 0,
) -> Search:
    """Search by proportional selection, mutation and the K-means step, without crossover."""
    geometry, rng = as_geometry(X), rng_for("fgka", k, seed)
    as_ks(k, geometry.n)
    points = geometry.euclidean.centred
    members = np.array([operators.random_chromosome(rng, geometry.n, k) for _ in range(population)])
    best, history, worst = members[0], list[float](), 0.0
    for _ in range(generations + 1):
        twcv, ks = operators.objectives(points, members)
        legal = np.where(ks == k, twcv, np.inf)
        if not history or legal.min() < history[-1]:
            best = members[legal.argmin()].copy()
        history.append(min([float(legal.min()), *history[-1:]]))
        # A chromosome with empty clusters may breed, but is less fit than any that has none.
        worst = max(worst, twcv.max()) or 1.0
        fitness = 1.5 * worst - twcv
        fitness = np.where(ks == k, fitness, ks / k * fitness.min())
        members = members[rng.choice(population, population, p=fitness / fitness.sum())]
        operators.mutate(rng, points, members, mutation, least_k=k)
        operators.kmeans_step(points, members)
    return Search(renumber(best), history)
