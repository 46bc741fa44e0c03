"""From the caller's labels to the partitions that the indices read."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from clustval.arrays import UNCLUSTERED, Labels
from clustval.errors import InputError
from clustval.geometry import Geometry
from clustval.indices.partition import Batch, Partition


def arrange(
    geometry: Geometry,
    partitions: Mapping[Any, ArrayLike],
    neighbours: set[Hashable],
    gpv_parameters: tuple[float | None, float | None],
) -> dict[Any, Partition | None]:
    """Gather partitions of the same objects into batches, and those of a group into sweeps."""
    batches: dict[bytes, Batch] = {}
    sweeps: dict[Hashable, list[Partition]] = defaultdict(list)
    parts: dict[Any, Partition | None] = {}
    for key, labels in partitions.items():
        codes, k, kept = _encode(key, labels, geometry.n)
        part = None
        if len(codes) >= 2:
            objects = b"" if kept is None else kept.tobytes()
            if objects not in batches:
                subset = geometry if kept is None else Geometry(geometry.X[kept], geometry.metric)
                batches[objects] = Batch(subset, *gpv_parameters)
            sweep = sweeps[objects, key[:-1] if isinstance(key, tuple) else ()]
            part = Partition(batches[objects], codes, k, sweep)
            part.candidate = key not in neighbours
            sweep.append(part)
            if part.candidate and 1 < k < part.n:
                part.batch.partitions.append(part)
        if key not in neighbours:
            parts[key] = part
    return parts


def _encode(key: Hashable, labels: ArrayLike, n: int) -> tuple[Labels, int, NDArray[Any] | None]:
    """Give codes from 0, their number, and which objects have one (None: all)."""
    values = labels if isinstance(labels, np.ndarray) else np.asarray(labels, dtype=object)
    if values.shape != (n,):
        raise InputError(
            f"Partition {key!r} has labels of shape {values.shape}, but X has {n} objects (rows); "
            "give one label per row."
        )
    if values.dtype.kind == "i" and values.min() == 0 and (k := int(values.max()) + 1) <= n:
        codes = np.ascontiguousarray(values, np.int64)
        if np.count_nonzero(np.bincount(codes)) == k:
            return codes, k, None  # the usual case, which spares a tenth of a quick index's time
    codes, names = pd.factorize(values)
    if codes.min() < 0:
        raise InputError(
            f"Partition {key!r} has no label at row {codes.argmin()} (counting from 0); "
            "use -1 for an object that is in no cluster."
        )
    outside = [code for code, name in enumerate(names) if name in (UNCLUSTERED, str(UNCLUSTERED))]
    if not outside:
        return codes, len(names), None
    kept = ~np.isin(codes, outside)
    return pd.factorize(codes[kept])[0], len(names) - len(outside), kept
