"""Score partitions with the indices of the table."""

from collections.abc import Hashable, Iterable, Mapping
from math import isfinite
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from clustval.errors import InputError
from clustval.geometry import Geometry, as_geometry
from clustval.indices.arrangement import arrange
from clustval.indices.bounds import gpv_bounds
from clustval.indices.partition import Partition, UndefinedError
from clustval.indices.table import INDICES


def score(
    X: ArrayLike | Geometry,
    partitions: Mapping[Any, ArrayLike],
    indices: Iterable[str] | str | None = None,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    metric: str | None = None,
    neighbours: Iterable[Hashable] = (),
) -> pd.DataFrame:
    """Score partitions of the rows of X: a row per key, a column per index.

    The partitions are one sweep over K or, where keys are (group, k), one sweep per group. Keys
    in `neighbours` serve Krzanowski-Lai as its next K, and get no row. Label -1 is left out.
    `metric` is "euclidean" (the default) or "correlation"; GPV always uses correlation, with
    `alpha` and `beta` chosen from the data unless given.

    An undefined index is NaN. `.attrs` holds `reasons` by (key, index), `scored_share` by key,
    and `gpv_parameters`.

    >>> X = [[0, 1], [1, 0], [8, 9], [9, 8]]
    >>> score(X, {"pairs": [0, 0, 1, 1]}, ["calinski_harabasz", "dunn"])
           calinski_harabasz  dunn
    pairs              128.0   8.0
    """
    if not isinstance(partitions, Mapping):
        raise InputError("Give the partitions as a dictionary, such as {3: labels}.")
    geometry, names = as_geometry(X, metric), _index_names(indices)
    parameters = _gpv_parameters(geometry, alpha, beta) if "gpv" in names else (None, None)
    parts = arrange(geometry, partitions, set(neighbours), parameters)

    values, reasons = np.full((len(parts), len(names)), np.nan), {}
    for row, (key, part) in enumerate(parts.items()):
        for column, name in enumerate(names):
            values[row, column], reason = _evaluate(name, part)
            if reason:
                reasons[key, name] = reason
    table = pd.DataFrame(values, index=pd.Index(list(parts)), columns=names, copy=False)
    table.attrs = {
        "reasons": reasons,
        "scored_share": {key: part.n / geometry.n if part else 0.0 for key, part in parts.items()},
        "gpv_parameters": parameters,
    }
    return table


def index_score(
    X: ArrayLike | Geometry,
    labels: ArrayLike,
    index: str,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    metric: str | None = None,
) -> float:
    """Give one index of one partition, as `score` would, without the cost of building a table.

    >>> round(index_score([[0, 1], [1, 0], [8, 9], [9, 8]], [0, 0, 1, 1], "dunn"), 6)
    8.0
    """
    geometry, (name,) = as_geometry(X, metric), _index_names(index)
    parameters = _gpv_parameters(geometry, alpha, beta) if name == "gpv" else (None, None)
    return _evaluate(name, arrange(geometry, {"labels": labels}, set(), parameters)["labels"])[0]


def gpv_score(
    X: ArrayLike | Geometry,
    labels: ArrayLike,
    alpha: float | None = None,
    beta: float | None = None,
) -> float:
    """Give the GPV index of one partition: from 0 up, larger is better, NaN if undefined.

    Each of a cluster's most central members (a share `alpha`) adds its mean dissimilarity to the
    nearest outsiders over that to its farthest fellows (a share `beta` of each). Dissimilarity is
    1 - Pearson correlation. A parameter left as None is chosen from the data (Fa and Nandi 2014).

    >>> X = [[1, 2, 3], [1, 2, 4], [3, 2, 1], [4, 2, 1]]
    >>> gpv_score(X, [0, 0, 1, 1]) > gpv_score(X, [0, 1, 0, 1])
    True
    """
    return index_score(X, labels, "gpv", alpha=alpha, beta=beta)


def best_k(values: pd.Series) -> Any:
    """Give the key of the best value in a column of `score`, or None if none is defined.

    A tie goes to the first key. A column that is not one of the indices, such as ARI, is maximised.
    """
    if values.isna().all():
        return None
    row = INDICES.get(str(values.name))
    return values.idxmax() if row is None or row.larger_is_better else values.idxmin()


def _evaluate(name: str, part: Partition | None) -> tuple[float, str | None]:
    """Give the value, or NaN and the reason."""
    if part is None or part.k == 1:
        return np.nan, "there are fewer than two clusters"
    if part.k == part.n:
        return np.nan, "every object is a cluster of its own"
    try:
        value = float(INDICES[name].compute(part))
    except UndefinedError as reason:
        return np.nan, str(reason)
    return (value, None) if isfinite(value) else (np.nan, "the values are too large or too small")


def _index_names(indices: Iterable[str] | str | None) -> list[str]:
    names = [indices] if isinstance(indices, str) else list(INDICES if indices is None else indices)
    for name in names:
        if name not in INDICES:
            raise InputError(f"Unknown index {name!r}; choose from {', '.join(INDICES)}.")
    return names


def _gpv_parameters(
    geometry: Geometry, alpha: float | None, beta: float | None
) -> tuple[float, float]:
    for name, value in (("alpha", alpha), ("beta", beta)):
        if value is not None and not (isinstance(value, Real) and 0 < value <= 1):
            raise InputError(f"{name} must be above 0 and at most 1, not {value!r}.")
    if alpha is None or beta is None:
        chosen = gpv_bounds(geometry).parameters
        return float(alpha or chosen[0]), float(beta or chosen[1])
    return float(alpha), float(beta)
