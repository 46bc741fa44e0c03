"""Every algorithm at every K, scored by every index."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clustval.algorithms import ALGORITHMS, cluster
from clustval.analysis.settings import Settings
from clustval.arrays import Floats, Labels, flat_rows
from clustval.centroids import find_centroids, nearest_centres
from clustval.errors import ClustvalError, MissingRError
from clustval.geometry import Geometry
from clustval.indices import INDICES, best_k, score
from clustval.indices.agreement import adjusted_rand
from clustval.seeds import rng_for

MOST_SWEPT = 3000  # the indices cost N^2 for each partition

Key = tuple[str, int]


@dataclass(frozen=True)
class Sweep:
    """Partitions of all the objects, and their scores on the `swept` objects that were fitted."""

    partitions: dict[Key, Labels]
    scores: pd.DataFrame  # algorithm, k, clusters, a column per index, note
    failures: dict[Key, str]
    ks: range
    swept: int
    gpv_parameters: tuple[float | None, float | None]

    def best_ks(self) -> pd.DataFrame:
        """Give each index's best K (a row each) for each algorithm (a column each)."""
        by_algorithm = self.scores.set_index("k").groupby("algorithm", sort=False)
        return pd.DataFrame(
            {name: [best_k(rows[index]) for index in INDICES] for name, rows in by_algorithm},
            index=list(INDICES),
            dtype=object,
        )


def run_sweep(
    points: Floats, settings: Settings, truth: Labels | None, progress: Callable[[str], None]
) -> Sweep:
    """Sweep the points, or a seeded subsample of them. In `truth`, -1 is an unknown class."""
    chosen = np.sort(rng_for("sweep", settings.seed).permutation(len(points))[:MOST_SWEPT])
    geometry = Geometry(points[chosen])
    ks = range(2, min(max(settings.max_k, settings.k or 0), geometry.n - 1) + 1)
    fitted: dict[Key, Labels] = {}
    failures: dict[Key, str] = {}
    for name in settings.algorithms:
        progress(f"Running {ALGORITHMS[name].title} for K = 2 to {ks[-1]}")
        _fit(geometry, name, [1, *ks, ks.stop], settings.seed, fitted, failures)

    progress(f"Scoring with {len(INDICES)} indices")
    table = score_all(geometry, fitted, neighbours=[key for key in fitted if key[1] not in ks])
    notes = table.pop("note").to_dict() | failures
    keys = [(name, k) for name in settings.algorithms for k in ks]
    partitions = {key: _extend(points, chosen, fitted[key]) for key in keys if key in fitted}
    gpv_parameters, table.attrs = table.attrs["gpv_parameters"], {}
    rows = dict(zip(table.index, table.to_numpy(), strict=True))
    scores = pd.DataFrame([rows.get(key, np.full(len(INDICES), np.nan)) for key in keys])
    scores.columns = table.columns
    scores.insert(0, "algorithm", [name for name, _ in keys])
    scores.insert(1, "k", [k for _, k in keys])
    scores.insert(2, "clusters", [fitted[key].max() + 1 if key in fitted else 0 for key in keys])
    if truth is not None:
        scores["ari"] = [agreement(truth, partitions.get(key)) for key in keys]
    scores["note"] = [notes[key] for key in keys]
    failures = {key: reason for key, reason in failures.items() if key[1] in ks}
    return Sweep(partitions, scores, failures, ks, geometry.n, gpv_parameters)


def score_all(geometry: Geometry, partitions: dict, neighbours: list | None = None) -> pd.DataFrame:
    """Score with every index, adding a `note` that says why any is undefined."""
    has_flat_row = flat_rows(geometry.X).any()
    names = [name for name in INDICES if name != "gpv" or not has_flat_row]
    table = score(geometry, partitions, names, neighbours=neighbours or ())
    notes: dict = {key: {} for key in table.index}
    for (key, name), reason in table.attrs["reasons"].items():
        notes[key].setdefault(reason, []).append(name)
    if has_flat_row:
        table.insert(list(INDICES).index("gpv"), "gpv", np.nan)
        for reasons in notes.values():
            reasons["a flat profile has no correlation"] = ["gpv"]
    table["note"] = [
        "; ".join(f"{', '.join(names)}: {reason}" for reason, names in reasons.items())
        for reasons in notes.values()
    ]
    return table


def agreement(truth: Labels, labels: Labels | None) -> float:
    """Give the adjusted Rand index over the objects whose class is known."""
    return np.nan if labels is None else adjusted_rand(truth[truth >= 0], labels[truth >= 0])


def _fit(
    geometry: Geometry,
    name: str,
    ks: list[int],
    seed: int,
    fitted: dict[Key, Labels],
    failures: dict[Key, str],
) -> None:
    """Fit all Ks in one call; if that breaks, find out which Ks break it."""
    try:
        partitions = cluster(geometry, name, ks, seed)
    except MissingRError:
        raise
    except (ClustvalError, ArithmeticError, ValueError) as error:
        if len(ks) == 1:
            failures[name, ks[0]] = " ".join(str(error).split())
        else:
            for k in ks:
                _fit(geometry, name, [k], seed, fitted, failures)
        return
    fitted.update({(name, k): labels for k, labels in partitions.items()})
    failures.update({(name, k): reason for k, reason in partitions.failures.items()})


def _extend(points: Floats, chosen: Labels, labels: Labels) -> Labels:
    """Give each object outside the subsample the cluster with the nearest mean."""
    if len(chosen) == len(points):
        return labels
    centred = points - points[chosen].mean(axis=0)
    centres = find_centroids(centred[chosen], labels, int(labels.max()) + 1)[0]
    everyone = nearest_centres(centred, centres)
    everyone[chosen] = labels
    return everyone
