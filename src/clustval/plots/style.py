"""One colour-blind-safe look, in which an index or algorithm keeps its colour and marker."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from clustval.algorithms import ALGORITHMS
from clustval.indices import INDICES

# Paul Tol's muted and vibrant schemes. GPV alone is vermilion.
COLOURS = (
    "#332288", "#33AADD", "#117733", "#DDAA33", "#AA4499", "#44AA99",
    "#882255", "#999933", "#CC6677", "#0077BB", "#777777",
)  # fmt: skip
MARKERS = "sD^vP<>Xph*"
HIGHLIGHT = "#D55E00"
_SPECIAL: dict[str, dict[str, Any]] = {
    "gpv": {"color": HIGHLIGHT, "marker": "o", "linewidth": 2.8, "markersize": 6.5, "zorder": 5},
    "ari": {"color": "black", "marker": "", "linewidth": 1.8, "linestyle": "--", "zorder": 4},
}
_OTHER_TITLES = {"ari": "ARI", "fom": "Adjusted FOM"}


def title_of(name: str) -> str:
    """Give the printed name of an index or algorithm."""
    for table in (INDICES, ALGORITHMS):
        if name in table:
            return table[name].title
    return _OTHER_TITLES.get(name, name)


def line_style(name: str) -> dict[str, Any]:
    """Give `Axes.plot` keywords for an index or algorithm, fixed by its place in its table."""
    if name in _SPECIAL:
        return {"label": title_of(name), **_SPECIAL[name]}
    names = [other for other in (INDICES if name in INDICES else ALGORITHMS) if other != "gpv"]
    place = names.index(name)
    return {
        "label": title_of(name),
        "color": COLOURS[place % len(COLOURS)],
        "marker": MARKERS[(place + place // len(COLOURS)) % len(MARKERS)],
        "linewidth": 1.2,
        "markersize": 4,
    }


def panels(
    count: int, columns: int = 3, size: tuple[float, float] = (3.6, 2.8)
) -> tuple[Figure, list[Axes]]:
    """Make a figure of `count` panels, each of `size` inches."""
    columns = min(columns, count)
    rows = -(-count // columns)
    figure = Figure(figsize=(size[0] * columns, size[1] * rows + 0.7), layout="constrained")
    axes = [figure.add_subplot(rows, columns, place + 1) for place in range(count)]
    for panel in axes:
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(color="#e8e8e8", linewidth=0.6)
        panel.set_axisbelow(True)
        panel.tick_params(labelsize=8.5)
    return figure, axes


def lettered(place: int) -> str:
    """Give the letter that opens a panel's title."""
    return f"({chr(ord('a') + place)}) "


def finish(figure: Figure, title: str, legend_columns: int = 6) -> Figure:
    """Add the title, and one legend for all panels."""
    figure.suptitle(title, fontsize=11, wrap=True, parse_math=False)
    entries: dict[str, Any] = {}
    for panel in figure.axes:
        handles, labels = panel.get_legend_handles_labels()
        for handle, label in zip(handles, labels, strict=True):
            entries.setdefault(label, handle)
    if entries:
        figure.legend(
            list(entries.values()),
            list(entries),
            loc="outside lower center",
            ncols=legend_columns,
            frameon=False,
            fontsize=9,
        )
    return figure


def save(figure: Figure, paths: Iterable[str | Path]) -> None:
    """Write the figure to each path, in the format of its suffix."""
    for path in paths:
        undated = {"CreationDate": None} if Path(path).suffix == ".pdf" else None
        figure.savefig(path, dpi=130, metadata=undated)
        # The layout is found once and kept, which halves the time of each further file.
        figure.set_layout_engine("none")
