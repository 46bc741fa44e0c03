"""Fill each gene's few gaps from the genes that are most like it."""

import numpy as np

from clustval.arrays import Floats

NEIGHBOURS = 10
_MOST_DONORS = 4000
_BLOCK = 256


def fill_missing(values: Floats) -> Floats:
    """Predict a gene's gaps from the mean shape of its best-correlated genes.

    The shape is fitted to the gene's own level and amplitude by least squares.
    """
    known = ~np.isnan(values)
    centred = np.nan_to_num(values - np.nanmean(values, axis=1, keepdims=True))
    shapes = centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-300)
    # Genes with the same gap look most alike and tell least, so whole genes are preferred.
    whole = known.all(axis=1)
    donors = np.flatnonzero(whole) if whole.mean() > 0.2 else np.arange(len(values))
    donors = donors[:: -(-len(donors) // _MOST_DONORS)]
    count = min(NEIGHBOURS, max(1, len(donors) // 4))
    filled, gapped = values.copy(), np.flatnonzero(~whole)
    for start in range(0, len(gapped), _BLOCK):
        rows = gapped[start : start + _BLOCK]
        likeness = np.where(rows[:, None] == donors, -np.inf, shapes[rows] @ shapes[donors].T)
        nearest = donors[np.argpartition(-likeness, count - 1, axis=1)[:, :count]]
        template = shapes[nearest].sum(axis=1) / np.maximum(known[nearest].sum(axis=1), 1)
        template -= template.mean(axis=1, where=known[rows], keepdims=True)
        spread = (template**2).sum(axis=1, where=known[rows], keepdims=True)
        slope = (template * centred[rows]).sum(axis=1, keepdims=True) / np.maximum(spread, 1e-3)
        guess = np.nanmean(values[rows], axis=1, keepdims=True) + slope * template
        filled[rows] = np.where(known[rows], values[rows], guess)
    return filled
