"""Draw the papers' figures, which resources/figures.yaml lists."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from matplotlib.figure import Figure

from clustval.papers.results import Results
from clustval.plots.style import finish


def draw(entry: Mapping[str, Any], results: Results) -> Figure:
    """Call the entry's function, which returns a figure and what it rests on, and title it."""
    module, function = entry["draw"].split(".")
    painter = getattr(import_module(f"{__name__}.{module}"), function)
    figure, basis = painter(results, **entry.get("with", {}))
    columns = 4 if figure.get_figwidth() < 9 else 6
    return finish(figure, f"{entry['label']}. {entry['title']}\n({basis})", columns)
