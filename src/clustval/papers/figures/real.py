"""Figures of the GPV paper's real data."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clustval.arrays import principal_scores
from clustval.papers.real_summaries import q_genes
from clustval.papers.results import Results
from clustval.papers.tables import CLASS, features
from clustval.plots.curves import draw_index_against_k
from clustval.plots.style import COLOURS, HIGHLIGHT, MARKERS, lettered, panels

_PHASES = ("early G1", "late G1", "S", "G2", "M")


def index_curves(results: Results, data_set: str, indices: list[str]) -> tuple[Figure, str]:
    """Show indices against K, a line per algorithm."""
    figure, axes = panels(len(indices), columns=3 if len(indices) < 7 else 4)
    for place, (panel, index) in enumerate(zip(axes, indices, strict=True)):
        table = results.by_algorithm(f"{data_set}_{'fom' if index == 'fom' else 'scores'}")
        draw_index_against_k(panel, table, index, prefix=lettered(place))
    return figure, f"{_size(results, data_set)}; a ring marks each curve's best K"


def subset_curves(results: Results, data_set: str, indices: list[str]) -> tuple[Figure, str]:
    """Show indices against K on the tight and the loose subset."""
    figure, axes = panels(len(indices), columns=4)
    for place, (panel, index) in enumerate(zip(axes, indices, strict=True)):
        for subset, style in (("tight", {}), ("loose", {"linestyle": "--", "mfc": "white"})):
            table = results.by_algorithm(f"{data_set}_{subset}_scores")
            draw_index_against_k(panel, table, index, prefix=lettered(place), **style)
    tight, loose = (len(results[f"{data_set}_{subset}_data"]) for subset in ("tight", "loose"))
    basis = f"solid: tight subset, {tight} genes; dashed: loose subset, {loose} genes"
    return figure, f"2 data sets; {basis}; a ring marks each curve's best K"


def subset_profiles(results: Results, data_set: str) -> tuple[Figure, str]:
    """Show the genes of each consensus cluster."""
    figure, axes = panels(8, columns=4, size=(3.0, 2.3))
    for row, subset in enumerate(("tight", "loose")):
        for column, (name, genes) in enumerate(results[f"{data_set}_{subset}_data"].groupby(CLASS)):
            _profiles(axes[4 * row + column], genes, COLOURS[column], f"{name}, {subset}")
    return figure, "2 data sets; standardised genes, with their mean in black"


def phase_map(results: Results) -> tuple[Figure, str]:
    """Show cdc-28 on its principal components, with the Q phase."""
    figure, axes = panels(2, size=(4.8, 4.0))
    genes, groups = results["cdc28_data"], _phases(results)
    places = principal_scores(features(genes).to_numpy())
    for panel, other in zip(axes, (1, 2), strict=True):
        for place, (name, members) in enumerate(groups.items()):
            look: dict[str, Any]
            look = {"color": COLOURS[place], "marker": MARKERS[place], "s": 14, "alpha": 0.8}
            if name == "Q":
                look = {"color": HIGHLIGHT, "marker": "*", "s": 130, "ec": "black", "lw": 0.5}
            panel.scatter(places[members, 0], places[members, other], label=name, **look)
        panel.set(xlabel="Principal component 1", ylabel=f"Principal component {other + 1}")
    return figure, _size(results, "cdc28")


def phase_profiles(results: Results) -> tuple[Figure, str]:
    """Show the genes of each phase of cdc-28."""
    figure, axes = panels(6, size=(3.4, 2.4))
    for place, (name, members) in enumerate(_phases(results).items()):
        colour = HIGHLIGHT if name == "Q" else COLOURS[place]
        _profiles(axes[place], results["cdc28_data"][members], colour, name)
    return figure, f"{_size(results, 'cdc28')}; the mean is black"


def q_profiles(results: Results) -> tuple[Figure, str]:
    """Show each gene of the Q phase."""
    genes = results["cdc28_data"][_phases(results)["Q"]]
    figure, axes = panels(max(len(genes), 1), columns=4, size=(2.7, 1.8))
    for panel, (name, profile) in zip(axes, features(genes).iterrows(), strict=False):
        panel.plot(profile.index.astype(float), profile, color=HIGHLIGHT, marker="o", ms=3)
        panel.set_title(f"{name} ({genes.loc[name, CLASS]})", fontsize=9)
    return figure, f"1 data set; {len(genes)} genes, standardised, against minutes"


def _phases(results: Results) -> dict[str, np.ndarray]:
    classes, q = results["cdc28_data"][CLASS].to_numpy(), q_genes(results, also=("hc_average",))
    return {name: (classes == name) & ~q for name in _PHASES} | {"Q": q}


def _profiles(panel: Axes, genes: pd.DataFrame, colour: str, title: str) -> None:
    values = features(genes)
    timed = values.columns.str.isdecimal().all()
    places = values.columns.astype(float) if timed else np.arange(1, values.shape[1] + 1)
    panel.plot(places, values.T, color=colour, lw=0.5, alpha=0.25, rasterized=True)
    panel.plot(places, values.mean(), color="black", lw=1.6)
    panel.set_title(f"{title}: {len(values)} genes", fontsize=10)
    panel.set_xlabel("Minutes" if timed else "Array", fontsize=9)


def _size(results: Results, data_set: str) -> str:
    objects, width = features(results[f"{data_set}_data"]).shape
    return f"1 data set, {objects} objects by {width} features"
