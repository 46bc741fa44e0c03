"""A run's tables by name, as the claims, figures and report read them."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from clustval.papers.tables import read_table


class NotRunError(Exception):
    """Something was left out of the run; the message says what and why."""


class Results:
    """`tables` holds paths, lists of paths or data frames; `left_out` has reasons by data set."""

    def __init__(
        self,
        tables: Mapping[str, Any],
        config: Mapping[str, Any],
        left_out: Mapping[str, str] | None = None,
    ) -> None:
        self.tables, self.config, self.left_out = dict(tables), config, left_out or {}
        self.algorithms: list[str] = list(config["algorithms"])

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in self.tables:
            data_set = name.split("_")[0]
            raise NotRunError(self.left_out.get(data_set, f"{data_set} was left out of this run"))
        if not isinstance(self.tables[name], pd.DataFrame):
            self.tables[name] = read_table(self.tables[name])
        return self.tables[name]

    def algorithm(self, role: str) -> str:
        """Name the algorithm that plays one of the paper's five; "hc" is the first linkage run."""
        for name in self.algorithms:
            if role in (name, name.split("_")[0]):
                return name
        raise NotRunError(f"{role} is not among this run's algorithms")

    def by_algorithm(self, name: str) -> pd.DataFrame:
        """Give a table's rows for the run's algorithms, in their order."""
        table = self[name]
        return pd.concat([table[table["algorithm"] == algorithm] for algorithm in self.algorithms])
