"""Indices against the number of clusters."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from clustval.indices import INDICES, best_k
from clustval.plots.style import line_style, title_of


def draw_index_against_k(
    panel: Axes, scores: pd.DataFrame, index: str, *, prefix: str = "", **style: Any
) -> None:
    """Draw a line per algorithm and ring its best K.

    `scores` has the columns `algorithm`, `k` and `index`'s name; `style` overrides the lines'.
    """
    for algorithm, rows in scores.groupby("algorithm", sort=False):
        values = rows.set_index("k")[index].sort_index()
        line = line_style(str(algorithm)) | style
        panel.plot(values.index, values, **line)
        best = best_k(values) if index != "fom" else None
        if best is not None:
            panel.plot(best, values[best], "o", ms=10, mfc="none", mec=line["color"], mew=1)
    if index == "krzanowski_lai" and (scores[index] > 0).any():
        panel.set_yscale("log")  # a ratio, whose one spike would flatten the rest
    label_k_axis(panel, prefix, index)


def label_k_axis(panel: Axes, title: str = "", index: str | None = None) -> None:
    """Label the axis of K, and end the title with the index and how to read it."""
    if index == "fom":
        title += f"{title_of(index)} (look for the knee)"
    elif index is not None:
        larger = index not in INDICES or INDICES[index].larger_is_better
        title += f"{title_of(index)} ({'high' if larger else 'low'} is good)"
    panel.set_title(title, fontsize=10)
    panel.set_xlabel("Number of clusters, K", fontsize=9)
    panel.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
