"""Sum up the benchmark's rows."""

from typing import Any

import numpy as np
import pandas as pd

from clustval.intervals import wilson
from clustval.kbenchmark.ours import OURS
from clustval.kbenchmark.peers import PEERS
from clustval.kbenchmark.real import TUNING_SETS
from clustval.simulate.families import FAMILIES

_SET = ["name", "level", "replicate"]
_CONFIDENCE_BINS = (0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 1)


def summarise(rows: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Give the benchmark's tables by name, from a row per data set and method."""
    ours = rows[rows["method"] == OURS]
    rows = rows.drop(columns="separable").merge(ours[[*_SET, "separable"]], on=_SET)
    rows["right"] = rows["k"] == rows["true_k"]
    simulated = rows[rows["level"] != "real"]
    simulated = simulated.assign(held_out=[FAMILIES[name].held_out for name in simulated["name"]])
    real = rows.assign(held_out=~rows["name"].isin(TUNING_SETS)).query("level == 'real'")
    own = simulated[simulated["method"] == OURS]
    return {
        "methods": _by_method(simulated),
        "families": _by_family(own),
        "calibration": _calibration(own),
        "real": real[["name", "held_out", "true_k", "method", "k", "ari"]],
    }


def _by_method(rows: pd.DataFrame) -> pd.DataFrame:
    """The slow peers see only some of the sets, so all methods are also judged on just those."""
    seen_by_peers = rows["method"].isin(PEERS).groupby([rows[key] for key in _SET]).transform("any")
    clustered = rows["true_k"] > 1
    separable = clustered & rows["separable"].astype(bool)
    genes = rows["name"].map(lambda name: FAMILIES[name].objects == "genes")
    scopes = {
        "all": rows["true_k"] > 0,
        "held-out families": rows["held_out"],
        "separable": separable,
        "separable, held-out families": separable & rows["held_out"],
        "separable, held-out genes": separable & rows["held_out"] & genes,
        "separable, held-out samples": separable & rows["held_out"] & ~genes,
        "no clusters": ~clustered,
        "no clusters, held-out families": ~clustered & rows["held_out"],
    }
    tables = [
        _shares(rows[chosen & among], ["method"]).assign(sets=sets, scope=scope)
        for sets, among in (("every", ~rows["method"].isin(PEERS)), ("with peers", seen_by_peers))
        for scope, chosen in scopes.items()
    ]
    table = pd.concat(tables, ignore_index=True)
    return table[["sets", "scope", "method", "right", "low", "high", "n", "ari"]]


def _by_family(own: pd.DataFrame) -> pd.DataFrame:
    keys = ["name", "held_out", "level"]
    separable = own.astype({"separable": float}).groupby(keys, sort=False)["separable"].mean()
    return _shares(own, keys).assign(separable=separable.to_numpy())


def _calibration(own: pd.DataFrame) -> pd.DataFrame:
    binned = own.assign(stated=pd.cut(own["confidence"], _CONFIDENCE_BINS)).sort_values("stated")
    means = binned.groupby("stated", sort=False, observed=True)["confidence"].mean()
    return _shares(binned, ["stated"]).assign(confidence=means.to_numpy()).drop(columns="ari")


def _shares(rows: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Give the share of right Ks in each group, with its 95% interval, and the mean ARI."""
    columns: dict[str, Any] = {"right": ("right", "mean"), "n": ("right", "size")}
    table = rows.groupby(keys, sort=False, observed=True).agg(**columns, ari=("ari", "mean"))
    low, high = wilson(table["right"].to_numpy(float), np.asarray(table["n"]))
    return table.assign(low=low, high=high).reset_index()
