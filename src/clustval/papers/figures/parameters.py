"""The figure of GPV's sensitivity to its parameters."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from clustval.papers.design import MODELS
from clustval.papers.results import Results
from clustval.plots.style import HIGHLIGHT, panels

_MARKS: dict[str, dict[str, Any]] = {
    "paper": {"marker": "o", "mfc": HIGHLIGHT, "ms": 8, "label": "The paper's"},
    "automatic": {"marker": "D", "mfc": "white", "ms": 6, "label": "Automatic (median pair)"},
    "best": {"marker": "*", "mfc": "black", "ms": 10, "label": "Best on the grid"},
}


def grid(results: Results, model: str) -> tuple[Figure, str]:
    """Show AERNC over alpha and beta, a panel per noise level."""
    table = results["grid"].query("model == @model")
    levels = table.groupby("level")
    figure, axes = panels(len(levels), columns=4 if model == "S1" else 5, size=(2.9, 2.7))
    for panel, (level, rows) in zip(axes, levels, strict=True):
        cells = rows[rows["setting"] == "grid"].pivot(index="beta", columns="alpha", values="aernc")
        mesh = panel.pcolormesh(*np.meshgrid(cells.columns, cells.index), cells, vmin=0, vmax=1)
        marked = rows[rows["setting"] != "grid"].set_index("setting")
        for name, look in _MARKS.items():
            panel.plot(*marked.loc[name, ["alpha", "beta"]], ls="", mec="grey", mew=0.6, **look)
        scores = " / ".join(f"{marked.loc[name, 'aernc']:.2f}" for name in _MARKS)
        name = f"PP{level}" if model == "S2" else f"Noise {MODELS[model].noise[level - 1]}"
        panel.set_title(f"{name}: {scores}", fontsize=9.5)
        panel.set(xlabel="alpha", ylabel="beta")
    figure.colorbar(mesh, ax=axes, label="AERNC", shrink=0.6)
    basis = "titles give the AERNC of the paper's / the automatic / the best setting"
    return figure, f"{table['n'].min()} data sets per level; {basis}"
