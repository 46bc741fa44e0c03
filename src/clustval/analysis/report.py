"""The report: one page that needs no network and runs no script."""

import base64
from collections import Counter
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import Environment, StrictUndefined

from clustval import __version__
from clustval.analysis import wording
from clustval.analysis.result import Analysis
from clustval.plots.clusters import cluster_colour
from clustval.plots.style import title_of

_MOST_CLASSES = 40
_MOST_MARKERS = 25


def render_report(analysis: Analysis, clusters: pd.DataFrame, figures: Mapping[str, bytes]) -> str:
    """Fill the page from the analysis, its table of clusters and its figures."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {
        "title_of": title_of,
        "percent": wording.percent,
        "count": "{:,}".format,
        "image": lambda name: base64.b64encode(figures[f"{name}.png"]).decode(),
    }
    template = files("clustval.analysis").joinpath("report.html").read_text(encoding="utf-8")
    best_ks = analysis.sweep.best_ks()
    return environment.from_string(template).render(
        analysis=analysis,
        answer=analysis.answer,
        kind=analysis.settings.objects,
        wording=wording,
        groups=_groups(analysis, clusters),
        classes=_classes(analysis, clusters),
        best_ks=best_ks,
        votes=Counter(k for k in best_ks.to_numpy().ravel() if k is not None),
        version=__version__,
    )


def _groups(analysis: Analysis, clusters: pd.DataFrame) -> list[dict[str, Any]]:
    """List each cluster, its surest members first, then those in none, by reason."""
    groups, own_title = [], "Cluster {}" if analysis.answer.k > 1 else "All"
    for (number, reason), rows in clusters.groupby(["cluster", "reason"]):
        ranked = rows.sort_values("membership", ascending=False, kind="stable")
        described = "description" in rows and rows["description"].str.len().median() <= 15
        groups.append(
            {
                "number": number,
                "title": f"No cluster: {reason}" if number < 0 else own_title.format(number),
                "colour": cluster_colour(number - 1),
                "stability": analysis.answer.stability[number - 1] if number > 0 else None,
                "ids": ranked["id"].tolist(),
                "markers": _markers(analysis, number - 1),
                "symbols": [s for s in ranked["description"].unique() if s] if described else [],
            }
        )
    return sorted(groups, key=lambda group: group["number"] < 0)


def _markers(analysis: Analysis, label: int) -> list[str]:
    """Name the genes whose mean in a cluster of samples most exceeds that in the others."""
    points, genes = analysis.prepared.points, analysis.prepared.features
    inside = analysis.answer.labels == label
    outside = (analysis.answer.labels >= 0) & ~inside
    if genes.kind != "genes" or label < 0 or not outside.any():
        return []
    excess = points[inside].mean(axis=0) - points[outside].mean(axis=0)
    places = genes.kept[np.argsort(-excess)[: min(_MOST_MARKERS, int((excess > 0).sum()))]]
    described = analysis.matrix.descriptions
    return [f"{genes.ids[at]}\t{described[at]}" if described else genes.ids[at] for at in places]


def _classes(analysis: Analysis, clusters: pd.DataFrame) -> pd.DataFrame | None:
    """Count each known class's members in each cluster."""
    if analysis.truth is None or len(analysis.truth.names) > _MOST_CLASSES:
        return None
    rows = clusters.iloc[analysis.prepared.objects.kept[analysis.truth.codes >= 0]]
    table = pd.crosstab(rows["known_class"], rows["cluster"])
    return table[sorted(table.columns, key=lambda number: number < 0)]
