"""Judge the papers' claims, which resources/claims.yaml lists with their tests."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from clustval.papers.claims import genetic, real, simulated
from clustval.papers.claims.verdicts import NOT_RUN, Part, verdict
from clustval.papers.results import NotRunError, Results

_FAMILIES = {"simulated": simulated, "real": real, "genetic": genetic}
_CLAIM_COLUMNS = ("id", "paper", "section", "claim", "stated")
_OUTCOMES = {True: "yes", False: "no", None: "open"}


def judge(
    claims: Iterable[Mapping[str, Any]], results: Results
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give a table of claims with their verdicts, and a table of their parts."""
    rows, part_rows = [], []
    for claim in claims:
        row = {column: claim.get(column, "") for column in _CLAIM_COLUMNS}
        try:
            parts = [part for test in claim["tests"] for part in _run(test, results)]
        except NotRunError as reason:
            rows.append(row | {"ours": str(reason), "verdict": NOT_RUN})
            continue
        ours = "; ".join(f"{part.label}: {part.ours}" for part in parts)
        rows.append(row | {"ours": ours, "verdict": verdict(parts)})
        part_rows += [(claim["id"], part.label, part.ours, _OUTCOMES[part.holds]) for part in parts]
    return pd.DataFrame(rows), pd.DataFrame(part_rows, columns=["id", "part", "ours", "holds"])


def _run(test: Mapping[str, Any], results: Results) -> list[Part]:
    arguments = dict(test)
    family, name = arguments.pop("test").split(".")
    return getattr(_FAMILIES[family], name)(results, **arguments)
