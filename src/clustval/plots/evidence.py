"""The evidence for a number of clusters."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from clustval.indices import INDICES
from clustval.plots.clusters import GREY
from clustval.plots.curves import draw_index_against_k
from clustval.plots.margins import set_margins
from clustval.plots.style import COLOURS, panels


def plot_support(support: Mapping[int, float], chosen: int) -> Figure:
    """Draw each K's share of the support."""
    figure, (panel,) = panels(1, size=(10.5, 1.6))
    ks = sorted(support)
    colours = [COLOURS[0] if k == chosen else GREY for k in ks]
    panel.bar(ks, [support[k] for k in ks], color=colours, width=0.7)
    panel.set_xticks(ks, ["none" if k == 1 else str(k) for k in ks])
    panel.set_xlabel("Number of clusters, K", fontsize=9)
    panel.set_ylabel("Support", fontsize=9)
    panel.set_ylim(0, 1)
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.grid(False, axis="x")
    return set_margins(figure, 0.75, 0.55)


def plot_indices(scores: pd.DataFrame, chosen: int) -> Figure:
    """Draw every index against K, a line per algorithm, with the chosen K marked."""
    names = [name for name in ("ari", *INDICES) if name in scores]
    figure, axes = panels(len(names), 3, (3.5, 2.0))
    for at, (panel, name) in enumerate(zip(axes, names, strict=True)):
        draw_index_against_k(panel, scores, name, markersize=3)
        if panel.get_yscale() == "log":
            panel.minorticks_off()
            panel.yaxis.set_major_formatter("{x:g}")
        else:
            panel.yaxis.set_major_locator(MaxNLocator(3))
        panel.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        panel.margins(y=0.1)
        panel.set_xlim(1.5, scores["k"].max() + 0.5)
        if at < len(names) - 3:
            panel.set_xlabel("")
        if chosen > 1:
            panel.axvline(chosen, color="#e4e4e4", lw=9, zorder=0)
    figure.legend(
        *axes[0].get_legend_handles_labels(), loc="lower center", ncols=8, frameon=False, fontsize=9
    )
    return set_margins(figure, 0.6, 0.9, (0.6, 0.6))
