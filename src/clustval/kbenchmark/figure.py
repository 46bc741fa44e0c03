"""The benchmark in one figure."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clustval.kbenchmark.ours import OURS, SILHOUETTES
from clustval.kbenchmark.peers import PEERS
from clustval.plots.style import COLOURS, finish, lettered, panels, title_of
from clustval.simulate.families import FAMILIES, LEVELS

_TITLES = {OURS: "clustval.recommend"} | PEERS | SILHOUETTES


def draw_benchmark(tables: Mapping[str, pd.DataFrame]) -> Figure:
    """Draw accuracy by method and by family, ARI on real data, and the calibration."""
    figure, axes = panels(6, columns=3, size=(5.0, 5.0))
    methods = tables["methods"].query("scope == 'all'")
    compared = methods[methods["sets"] == "with peers"]
    _draw_accuracy(axes[0], methods if compared.empty else compared)
    _draw_real(axes[1], tables["real"])
    _draw_calibration(axes[2], tables["calibration"])
    families = tables["families"]
    by_kind = families.groupby(families["name"].map(_kind), sort=False)
    for panel, (kind, rows) in zip(axes[3:], by_kind, strict=False):
        _draw_families(panel, rows, str(kind))
    for place, panel in enumerate(axes):
        panel.set_title(lettered(place) + panel.get_title(), fontsize=10)
    return finish(figure, "Choosing the number of clusters")


def _draw_bars(panel: Axes, values: pd.Series) -> None:
    names = list(values.index)
    colours = [COLOURS[0] if n == OURS else COLOURS[3] if n in PEERS else "#bbbbbb" for n in names]
    panel.barh([_TITLES.get(name, title_of(name)) for name in names], values, color=colours)
    panel.set_xlim(0, 1)


def _draw_accuracy(panel: Axes, rows: pd.DataFrame) -> None:
    rows = rows.set_index("method").sort_values("right")
    _draw_bars(panel, rows["right"])
    panel.hlines(np.arange(len(rows)), rows["low"], rows["high"], color="black", linewidth=1)
    panel.set_title(f"The true K, in {rows['n'].max():,} simulated sets")
    panel.set_xlabel("Share of sets, with 95% interval", fontsize=9)


def _draw_real(panel: Axes, rows: pd.DataFrame) -> None:
    means = rows.groupby("method")["ari"].mean().sort_values()
    _draw_bars(panel, means)
    if not (unseen := rows[rows["held_out"]]).empty:
        label = f"The {unseen['name'].nunique()} real sets to which no coefficient was fitted"
        own = unseen.groupby("method")["ari"].mean().reindex(means.index)
        panel.plot(own, np.arange(len(means)), "kd", markeredgecolor="white", label=label)
    panel.set_title(f"The known classes of {rows['name'].nunique()} real sets")
    panel.set_xlabel("Mean adjusted Rand index", fontsize=9)


def _kind(name: str) -> str:
    family = FAMILIES[name]
    return family.objects.capitalize() if family.most_clusters > 1 else "No clusters"


def _draw_families(panel: Axes, rows: pd.DataFrame, kind: str) -> None:
    table = rows.pivot(index="name", columns="level", values="right")
    table = table.loc[[name for name in FAMILIES if name in table.index], list(LEVELS)]
    panel.imshow(table, cmap="Purples", vmin=0, vmax=1.2, aspect="auto")
    for (row, column), share in np.ndenumerate(table.to_numpy()):
        colour = "white" if share > 0.65 else "black"
        panel.text(column, row, f"{share:.0%}", ha="center", va="center", size=7.5, color=colour)
    titles = [FAMILIES[name].title + " *" * FAMILIES[name].held_out for name in table.index]
    panel.set_yticks(range(len(table)), titles, fontsize=8)
    panel.set_xticks(range(len(LEVELS)), LEVELS)
    panel.grid(False)
    panel.set_title(f"{kind}: the true K, of {rows['n'].max()} sets a cell")
    panel.set_xlabel("Noise (* marks a family kept out of tuning)", fontsize=9)


def _draw_calibration(panel: Axes, rows: pd.DataFrame) -> None:
    panel.plot([0, 1], [0, 1], color="#999999", linestyle="--", linewidth=1)
    panel.vlines(rows["confidence"], rows["low"], rows["high"], color=COLOURS[0], linewidth=1)
    panel.plot(rows["confidence"], rows["right"], "o", color=COLOURS[0])
    panel.set_title(f"recommend's confidence, in {rows['n'].sum():,} sets")
    panel.set_xlabel("Stated chance that K is right", fontsize=9)
    panel.set_ylabel("Share that was right", fontsize=9)
