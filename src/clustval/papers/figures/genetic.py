"""Figures of the MOKGA paper."""

from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clustval.papers.design import EXPERIMENTS
from clustval.papers.results import Results
from clustval.plots.curves import label_k_axis
from clustval.plots.style import COLOURS, line_style, panels

_GENERATIONS = (0, 1, 3, 10, 30, 100)


def fronts(results: Results, data_set: str) -> tuple[Figure, str]:
    """Show the first seed's front by generation, and every seed's last beside the baselines."""
    history, baselines = results[f"{data_set}_history"], results[f"{data_set}_baselines"]
    history = history[history["seed"] == history["seed"].min()]
    last = history["generation"].max()
    shown = [*(age for age in _GENERATIONS if age < last), last]
    figure, (left, right) = panels(2, size=(5.4, 3.8))
    for age, shade in zip(shown, np.linspace(0.9, 0, len(shown)), strict=True):
        rows, colour = history[history["generation"] == age], colormaps["viridis"](shade)
        left.plot(rows["k"], rows["twcv"], "o-", ms=3, lw=1, c=colour, label=f"Generation {age}")
    left.set_ylabel("Total within-cluster variation (TWCV)")

    searches: dict[str, dict[str, Any]] = {
        "mokga": line_style("mokga") | {"label": "MOKGA, as published"},
        "fgka": {"color": COLOURS[6], "marker": "s", "markersize": 4, "label": "FGKA"},
        "refined": {"color": COLOURS[1], "marker": "o", "markersize": 4, "label": "MOKGA, refined"},
    }
    lowest = baselines.groupby("k")[list(searches)].min().min(axis=1)
    for name, style in searches.items():
        excess = 100 * (baselines[name] / baselines["k"].map(lowest) - 1)
        right.plot(excess.groupby(baselines["k"]).median(), **style)
    right.set_ylabel("TWCV above the lowest found (%)")
    label_k_axis(left, "(a) The front of the first seed")
    label_k_axis(right, "(b) Final TWCV, median over seeds")
    return figure, f"1 data set, {baselines['seed'].nunique()} seeds"


def index_curves(results: Results, data_set: str, indices: list[str]) -> tuple[Figure, str]:
    """Show indices along the final fronts."""
    ranks = results[f"{data_set}_ranks"]
    figure, axes = panels(len(indices), size=(3.6, 2.8) if indices[1:] else (7.2, 3.8))
    for panel, index in zip(axes, indices, strict=True):
        values = ranks[ranks["index"] == index].groupby("k")["value"]
        style = line_style(index)
        del style["label"]
        panel.plot(values.median(), **style)
        band = values.min().index, values.min(), values.max()
        panel.fill_between(*band, color=style["color"], alpha=0.15, lw=0)
        _mark_expected(panel, data_set)
        label_k_axis(panel, index=index)
    return figure, f"1 data set; median and range over {ranks['seed'].nunique()} seeds"


def _mark_expected(panel: Axes, data_set: str) -> None:
    for k in EXPERIMENTS[data_set].expected_k:
        panel.axvline(k, color="black", lw=0.9, ls=":", label="The K that the paper expects")
