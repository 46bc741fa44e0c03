"""Turn each real data set into the objects that its paper clustered.

A prepared set is a table of objects by features, with known classes in the column `class`.
"""

from pathlib import Path

import numpy as np
import pandas as pd

from clustval.arrays import flat_rows, standardise_rows
from clustval.papers.tables import CLASS
from clustval.papers.upstream import read_upstream

_INTENSITY_FLOOR = 20
_CYCLE_MINUTES = 60
_CONTROL_SPOTS = r"(?i)<?blank>?|empty|[np][12]|.* control"


def prepare_real(name: str, path: str | Path) -> pd.DataFrame:
    """Read and prepare one set: samples on the log scale, or standardised complete genes."""
    matrix, classes = read_upstream(name, path)
    if name in ("leukemia", "leukemia50"):
        matrix = np.log2(matrix.clip(lower=_INTENSITY_FLOOR))
    if name == "leukemia50":
        matrix = _informative_genes(matrix, np.array(classes) == "AML", 50)
    if name == "nci60":
        matrix = _top(matrix, matrix.var(axis=1), 728)
    if name in ("leukemia", "leukemia50", "nci60"):
        objects = matrix.T.set_axis([f"gene{i}" for i in range(len(matrix))], axis=1)
    elif name == "cdc28":
        objects = matrix  # standardised by its publishers
    else:
        genes = np.log2(matrix) if name == "iyer" else matrix.dropna()
        genes = genes[~flat_rows(genes.to_numpy())]
        genes = pd.DataFrame(standardise_rows(genes.to_numpy()), genes.index, genes.columns)
        objects = _periodic_genes(genes, 500) if name == "alpha38" else genes
    objects = objects.copy()
    objects.attrs = {}
    return objects.assign(**{CLASS: classes}) if classes else objects


def _top(matrix: pd.DataFrame, merit: pd.Series, count: int) -> pd.DataFrame:
    return matrix.iloc[np.sort(np.argsort(-merit.to_numpy(), kind="stable")[:count])]


def _periodic_genes(matrix: pd.DataFrame, count: int) -> pd.DataFrame:
    """Keep the standardised genes with the largest Fourier amplitude at the cell cycle's period.

    On raw log ratios, a quarter of the top genes would be there for one wild spot.
    """
    genes = matrix[~matrix.index.str.fullmatch(_CONTROL_SPOTS)]
    wave = np.exp(2j * np.pi * genes.columns.astype(float).to_numpy() / _CYCLE_MINUTES)
    return _top(genes, (genes @ wave).abs(), count)


def _informative_genes(matrix: pd.DataFrame, is_aml: np.ndarray, count: int) -> pd.DataFrame:
    """Keep Golub's best markers of each class, by signal over noise."""
    aml, others = matrix.loc[:, is_aml], matrix.loc[:, ~is_aml]
    signal = (others.mean(axis=1) - aml.mean(axis=1)) / (others.std(axis=1) + aml.std(axis=1))
    return pd.concat([_top(matrix, sign * signal.fillna(0), count // 2) for sign in (1, -1)])
