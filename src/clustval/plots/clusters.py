"""One partition, seen three ways. Labels count from 0, and -1 is in no cluster."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.text import Text

from clustval.arrays import Floats, Labels
from clustval.plots.margins import set_margins
from clustval.plots.style import COLOURS, MARKERS, panels

GREY = "#B8B8B8"
_PALETTE = (*COLOURS[:-1], "#EE7733", "#000000", "#EE3377", "#88CCEE", "#664411")
_MOST_BANDS = 1500  # rows or columns of a heat map; more would be thinner than a pixel


def cluster_colour(label: int) -> str:
    """Give a cluster the colour that it has in every figure."""
    return GREY if label < 0 else _PALETTE[label % len(_PALETTE)]


def plot_profiles(
    points: Floats, labels: Labels, names: Sequence[str], kind: str, unit: str
) -> Figure:
    """Draw each cluster's mean over the named features, with the spread of its members."""
    present = _present(labels)
    columns = min(len(present), 3 if len(present) in (3, 5, 6, 9) else 4)
    figure, axes = panels(len(present), columns, (10.5 / columns, 1.9))
    places = np.arange(points.shape[1])
    quantiles = [0.05, 0.25, 0.75, 0.95]
    bands = np.array([np.quantile(points[labels == n], quantiles, axis=0) for n in present])
    in_clusters = bands[: max(1, int(labels.max()) + 1)]
    low, high = in_clusters.min(), in_clusters.max()
    for at, (panel, label, band) in enumerate(zip(axes, present, bands, strict=True)):
        members, colour = points[labels == label], cluster_colour(label)
        panel.fill_between(places, band[0], band[3], color=colour, alpha=0.15, lw=0)
        panel.fill_between(places, band[1], band[2], color=colour, alpha=0.3, lw=0)
        panel.plot(places, members.mean(axis=0), color=colour, lw=2 if len(places) < 100 else 1)
        count = f"{len(members):,} {kind if len(members) > 1 else kind.removesuffix('s')}"
        panel.set_title(f"{_title(label, present)} ({count})", fontsize=10, loc="left")
        panel.set_xlim(0, places[-1])
        if high > low:
            panel.set_ylim(low - (high - low) / 20, high + (high - low) / 20)
        _name_ticks(panel, names, 48 // columns if at >= len(present) - columns else 0)
        panel.tick_params(labelleft=at % columns == 0)
        panel.locator_params("y", nbins=4)
    figure.supylabel(unit, fontsize=9, x=0.005)
    room = _room_for(axes[-1].get_xticklabels())
    figure.set_figheight(figure.get_figheight() + room - 0.5)
    return set_margins(figure, 0.65, 0.15 + room)


def plot_heatmap(
    points: Floats, labels: Labels, names: Sequence[str], ids: Sequence[str], unit: str
) -> Figure:
    """Draw the objects as rows, cluster by cluster and otherwise in the order given."""
    order = np.argsort(np.where(labels < 0, labels.max() + 1, labels), kind="stable")
    rows, columns = (order[_evenly(len(order))], _evenly(points.shape[1]))
    shown = points[np.ix_(rows, columns)]
    figure = Figure(figsize=(10.5, 6.2))
    strip, panel, key = (figure.add_axes((0, 0, 1, 1)) for _ in range(3))
    middle = 0 if shown.min() < 0 < shown.max() else np.median(shown)
    reach = np.quantile(np.abs(shown - middle), 0.98) or 1
    extent = (-0.5, points.shape[1] - 0.5, len(order) - 0.5, -0.5)
    drawn: Any = {
        "aspect": "auto",
        "interpolation": "nearest",
        "interpolation_stage": "data",
        "extent": extent,
    }
    image = panel.imshow(shown, "RdBu_r", vmin=middle - reach, vmax=middle + reach, **drawn)
    figure.colorbar(image, key).set_label(unit, size=9)
    key.tick_params(labelsize=8.5)
    colours = ListedColormap([cluster_colour(label) for label in range(-1, labels.max() + 1)])
    strip.imshow(labels[rows, None], colours, vmin=-1.5, vmax=labels.max() + 0.5, **drawn)

    present = _present(labels)
    ends = np.cumsum([(labels == label).sum() for label in present])
    middles = ends - np.diff(ends, prepend=0) / 2 - 0.5
    roomy = np.flatnonzero(np.diff(middles, prepend=-np.inf) > len(order) / 50)
    strip.set_yticks(middles[roomy], [_title(present[at], present) for at in roomy], fontsize=9)
    strip.set_xticks([])
    for end in ends[:-1]:
        panel.axhline(end - 0.5, color="black", lw=0.7)
    _name_ticks(panel, names, 60)
    named = order if len(order) <= 60 else order[:0]
    panel.set_yticks(range(len(named)), [_short(ids[at]) for at in named], fontsize=6.5)
    panel.yaxis.tick_right()
    bottom = (0.15 + _room_for(panel.get_xticklabels())) / 6.2
    strip.set_position((0.08, bottom, 0.014, 0.99 - bottom))
    width = 0.81 - _room_for(panel.get_yticklabels()) / 10.5
    panel.set_position((0.098, bottom, width, 0.99 - bottom))
    key.set_position((0.925, 0.35, 0.012, 0.4))
    return figure


def plot_pca(points: Floats, labels: Labels) -> Figure:
    """Draw the first principal component against the second and the third."""
    centred = points - points.mean(axis=0)
    _, spread, directions = np.linalg.svd(centred[_evenly(len(points), 5000)], full_matrices=False)
    scores, shares = centred @ directions[:3].T, spread**2 / ((spread**2).sum() or 1)
    figure, axes = panels(2, 2, (5.25, 3.7))
    present = _present(labels)
    size = float(np.clip(90 / np.sqrt(len(points)), 1.3, 6))
    for panel, other in zip(axes, (1, 2), strict=True):
        for label in present:
            panel.plot(
                *scores[labels == label][:, [0, other]].T,
                "." if label < 0 else ("o" + MARKERS)[label % (len(MARKERS) + 1)],
                color=cluster_colour(label),
                markersize=size,
                markeredgewidth=0,
                alpha=0.8,
                zorder=1 if label < 0 else 2,
                label=_title(label, present) if other == 1 else None,
                rasterized=len(points) > 2000,
            )
        panel.set_xlabel(f"PC1 ({shares[0]:.0%} of variance)", fontsize=9)
        panel.set_ylabel(f"PC{other + 1} ({shares[other]:.0%})", fontsize=9)
    figure.legend(loc="lower center", ncols=8, frameon=False, fontsize=9, markerscale=6 / size)
    return set_margins(figure, 0.75, 0.65 + 0.22 * -(-len(present) // 8), (0.9, 0))


def _room_for(labels: Sequence[Text]) -> float:
    """Estimate the inches that the longest tick label takes."""
    return 0.072 * max((len(label.get_text()) for label in labels), default=0)


def _present(labels: Labels) -> list[int]:
    return sorted(set(labels.tolist()), key=lambda label: (label < 0, label))


def _title(label: int, present: list[int]) -> str:
    if present == [0]:
        return "All"
    return "No cluster" if label < 0 else f"Cluster {label + 1}"


def _evenly(count: int, most: int = _MOST_BANDS) -> Labels:
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)


def _name_ticks(panel: Axes, names: Sequence[str], room: int) -> None:
    """Name as many features as there is room for; among hundreds, a few names would mislead."""
    fits = room and len(names) <= 8 * room and any(names)
    places = range(0, len(names), -(-len(names) // room)) if fits else range(0)
    panel.set_xticks(places, [_short(names[at]) for at in places], rotation=90, fontsize=7.5)
    panel.grid(False, axis="x")


def _short(name: str) -> str:
    name = "".join(filter(str.isprintable, name))
    return name if len(name) <= 20 else f"{name[:9]}…{name[-10:]}"
