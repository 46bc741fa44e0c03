"""Find the values, genes and columns that would mislead a clustering."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clustval.arrays import Floats
from clustval.prepare.scale import size_factors
from clustval.read.numbers import LARGEST_LOG

_FAR_ABOVE_ZERO = 8  # on the log2 scale
_GENES_TO_JUDGE_BY = 50


def undetected(values: Floats) -> NDArray[np.bool_]:
    """Mark the zeros of a table with no other value near zero, as mass spectrometry writes gaps."""
    zeros = (values == 0) | (values == -np.inf)
    if not zeros.any():
        return zeros
    rest = values[np.isfinite(values) & ~zeros]
    if not rest.size or zeros.mean() > 0.3:
        return np.zeros_like(zeros)
    low, high = np.quantile(rest, [0.001, 0.98], method="lower")
    return zeros & (low > (_FAR_ABOVE_ZERO if high < 1.5 * LARGEST_LOG else 2**_FAR_ABOVE_ZERO))


def foreign_columns(values: Floats, logged: bool) -> NDArray[np.bool_]:
    """Mark columns, such as lengths, that dwarf log values or ignore the genes' usual levels."""
    table = pd.DataFrame(values[:: 1 + len(values) // 2000])
    foreign = np.full(values.shape[1], False)
    if logged:
        foreign |= (table.median() > 10 * table.abs().max().median()).to_numpy()
    if len(table) >= _GENES_TO_JUDGE_BY:
        ranks = table.rank(pct=True)
        ranks -= ranks.mean()
        usual = ranks.median(axis=1)
        # A flat column's correlation is NaN, which marks nothing.
        alike = ranks.mul(usual, axis=0).mean() / (ranks.std() * usual.std())
        foreign |= ((alike.abs() < 0.25) & (alike.quantile(0.3) > 0.9)).to_numpy()
    return foreign if 3 * foreign.sum() < len(foreign) else np.zeros_like(foreign)


def faint_genes(counts: Floats, fewest: int) -> NDArray[np.bool_]:
    """Mark genes whose second-highest count would be under `fewest` in one of the small libraries.

    However they are scaled, such counts show how deep each library is. A gene that is high in just
    one sample needs three times as many there.
    """
    factors = size_factors(counts)
    scaled = np.nan_to_num(counts) * np.quantile(factors, 0.25, method="lower") / factors
    second, first = np.sort(scaled, axis=1)[:, -2:].T
    return (second < fewest) & (first < 3 * fewest)
