"""The adjusted figure of merit of a real data set."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from clustval.fom import adjusted_fom
from clustval.papers.design import REAL_MAX_K


def fom_table(X: ArrayLike, method: Mapping[str, Any]) -> pd.DataFrame:
    """Give a row per algorithm and K."""
    ks, options = range(2, REAL_MAX_K + 1), method["options"]
    curves = {
        name: adjusted_fom(X, name, ks, method["seed"], **options.get(name, {}))
        for name in method["algorithms"]
    }
    return pd.concat(curves, names=["algorithm"]).reset_index()
