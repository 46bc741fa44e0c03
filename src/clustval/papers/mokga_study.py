"""The MOKGA paper's experiments: the published algorithm, beside its baselines."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from clustval.algorithms import cluster
from clustval.algorithms.mokga import Settings, evolve
from clustval.algorithms.mokga.fgka import fgka
from clustval.centroids import find_centroids, squared_residuals
from clustval.geometry import Geometry
from clustval.papers.design import Experiment
from clustval.papers.tables import labels_table


def run_experiment(X: ArrayLike, experiment: Experiment, seed: int) -> dict[str, pd.DataFrame]:
    """Give the front's `labels`, its `history`, and the `baselines` at each K."""
    geometry, ks = Geometry(X), range(2, experiment.max_k + 1)
    settings = Settings(population=experiment.population, threshold=experiment.threshold)
    front = evolve(geometry, experiment.max_k, settings, seed=seed)
    refined = cluster(geometry, "mokga", ks, seed)

    baselines = []
    for k in ks:
        rival = fgka(geometry, k, seed=seed).history
        ours = [points.get(k, np.nan) for points in front.history]
        centres = find_centroids(geometry.X, refined[k], k)[0]
        baselines.append(
            {
                "k": k,
                "mokga": ours[-1],
                "fgka": rival[-1],
                "refined": squared_residuals(geometry.X, refined[k], centres).sum(),
                "mokga_generations": _generations(ours, experiment.threshold),
                "fgka_generations": _generations(rival, experiment.threshold),
            }
        )
    history = [
        (age, *point) for age, points in enumerate(front.history) for point in points.items()
    ]
    tables = {
        "labels": labels_table({("mokga", k): part for k, part in front.partitions.items()}, {}),
        "history": pd.DataFrame(history, columns=["generation", "k", "twcv"]),
        "baselines": pd.DataFrame(baselines),
    }
    return {name: table.assign(seed=seed) for name, table in tables.items()}


def _generations(twcv: list[float], threshold: float) -> float:
    """Count the generations until the TWCV is within the threshold of its last value."""
    reached = np.flatnonzero(np.array(twcv) <= twcv[-1] * (1 + threshold))
    return float(reached[0]) if reached.size else np.nan
