"""Figures of the simulation study."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clustval.papers.aernc import mean_table
from clustval.papers.design import MODELS, PAPER_INDICES
from clustval.papers.results import Results
from clustval.plots.style import COLOURS, HIGHLIGHT, lettered, line_style, panels, title_of


def bounds_by_level(results: Results) -> tuple[Figure, str]:
    """Show both bounds against noise, beside the parameters that the paper chose."""
    table = mean_table(results["bounds"], ["model", "level"], ["b_alpha", "b_beta"])
    figure, axes = panels(2, size=(5.2, 3.6))
    for place, (model, rows) in enumerate(table.groupby("model")):
        panel, design = axes[place], MODELS[str(model)]
        chosen = zip(*design.gpv_parameters, strict=True)
        looks = (("alpha", COLOURS[0], "s", -0.06), ("beta", HIGHLIGHT, "o", 0.06))
        for (name, colour, marker, shift), values in zip(looks, chosen, strict=True):
            bars = rows["level"] + shift, rows[f"b_{name}_mean"], rows[f"b_{name}_std"].fillna(0)
            label = f"Bound on {name}"
            panel.errorbar(*bars, color=colour, marker=marker, ms=4, capsize=3, label=label)
            levels = range(1, len(values) + 1)
            panel.plot(levels, values, ":", color=colour, label=f"The paper's {name}")
        for row in rows[rows["b_alpha_count"] < rows["n"]].itertuples():
            panel.text(row.level, 1.0, f"{row.b_alpha_count}", ha="center", fontsize=8)
        _noise_axis(panel, str(model), f"{lettered(place)}{model}", "Mean and standard deviation")
    counts = table.groupby("model")["n"].first()
    basis = " and ".join(f"{n} data sets per level of {model}" for model, n in counts.items())
    return figure, f"{basis}; where some have no bounds, the number that do stands above"


def algorithms_by_level(results: Results, model: str) -> tuple[Figure, str]:
    """Show how well each algorithm recovers the true clusters."""
    ari = mean_table(results["ari"].query("model == @model"), ["algorithm", "level"], ["ari"])
    aernc = results["aernc"].query("model == @model and `index` == 'ari'")
    figure, (left, right) = panels(2, size=(5.2, 3.6))
    for place, name in enumerate(results.algorithms):
        rows = ari[ari["algorithm"] == name]
        left.plot(rows["level"], rows["ari_mean"], **line_style(name))
        rows, style = aernc[aernc["algorithm"] == name], line_style(name)
        beside = rows["level"] + 0.1 * (place - (len(results.algorithms) - 1) / 2)
        right.plot(beside, rows["aernc"], **style)
        right.vlines(beside, rows["low"], rows["high"], color=style["color"], lw=0.8, alpha=0.45)
    _noise_axis(left, model, f"(a) Agreement with the truth at K = {MODELS[model].true_k}", "ARI")
    _noise_axis(right, model, "(b) How often ARI peaks at the true K", "AERNC")
    return figure, f"{_basis(aernc)}; bars are 95% intervals"


def indices_by_level(results: Results, model: str) -> tuple[Figure, str]:
    """Show each index's AERNC, a panel per algorithm, with the paper's two first."""
    aernc = results["aernc"].query("model == @model")
    names = sorted(results.algorithms, key=lambda name: name not in ("kmeans", "mclust"))
    figure, axes = panels(len(names), size=(4.2, 3.2))
    for place, (panel, name) in enumerate(zip(axes, names, strict=True)):
        for index in (*PAPER_INDICES, "ari"):
            rows = aernc[(aernc["algorithm"] == name) & (aernc["index"] == index)]
            panel.plot(rows["level"], rows["aernc"], **line_style(index))
            if index == "gpv":
                band = rows["level"], rows["low"], rows["high"]
                panel.fill_between(*band, color=HIGHLIGHT, alpha=0.1, lw=0)
        _noise_axis(panel, model, lettered(place) + title_of(name), "AERNC")
    return figure, f"{_basis(aernc)}; the band is GPV's 95% interval"


def _noise_axis(panel: Axes, model: str, title: str, measure: str) -> None:
    noise = MODELS[model].noise
    levels = range(1, len(noise) + 1)
    panel.set_xticks(levels, [f"{value:g}" for value in (noise if model == "S1" else levels)])
    label = "Noise, as standard deviation" if model == "S1" else "Noise, as parameter pair (PP)"
    panel.set(xlabel=label, ylabel=measure, ylim=(-0.04, 1.06))
    panel.set_title(title, fontsize=10)


def _basis(aernc: pd.DataFrame) -> str:
    return f"{aernc['n'].min():,} data sets per level"
