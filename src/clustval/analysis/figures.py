"""The figures of an analysis, as the bytes of their files."""

import io
import warnings
from typing import Any

import numpy as np
from matplotlib import style
from matplotlib.figure import Figure

from clustval.analysis.result import Analysis
from clustval.arrays import Floats, Labels
from clustval.plots.clusters import plot_heatmap, plot_pca, plot_profiles
from clustval.plots.evidence import plot_indices, plot_support

_STYLE: Any = {
    "text.parse_math": False,  # a sample named $x$ is not mathematics
    "axes.titley": 1.0,  # spares a search for the title's place
    "svg.fonttype": "none",  # keeps text editable
    "svg.hashsalt": "clustval",  # the same figure gives the same file
}


def draw_figures(analysis: Analysis) -> dict[str, bytes]:
    """Draw every figure as PNG and SVG, by file name."""
    files = {}
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for name, figure in _figures(analysis).items():
            for suffix, metadata in (("png", None), ("svg", {"Date": None})):
                content = io.BytesIO()
                figure.savefig(content, format=suffix, dpi=130, metadata=metadata)
                files[f"{name}.{suffix}"] = content.getvalue()
    return files


def _figures(analysis: Analysis) -> dict[str, Figure]:
    prepared, answer = analysis.prepared, analysis.answer
    points, features = prepared.points, prepared.features
    if features.kind == "samples":
        unit = "Standardised expression" if analysis.settings.standardise else "Log expression"
        columns = np.argsort(features.kept)
    else:
        unit = "Log expression, centred" if analysis.settings.standardise else "Log expression"
        columns = _genes_by_peak(points, answer.labels)
    names = features.ids[features.kept[columns]].tolist()
    rows = _rows_by_likeness(points, answer.labels)
    ids = prepared.objects.ids[prepared.objects.kept[rows]].tolist()
    points, labels = points[np.ix_(rows, columns)], answer.labels[rows]
    return {
        "profiles": plot_profiles(points, labels, names, prepared.objects.kind, unit),
        "heatmap": plot_heatmap(points, labels, names, ids, unit),
        "pca": plot_pca(points, labels),
        "support": plot_support(answer.support, answer.k),
        "indices": plot_indices(analysis.sweep.scores, answer.k),
    }


def _genes_by_peak(points: Floats, labels: Labels) -> Labels:
    """Group genes by the cluster in which they are highest, the strongest first."""
    clusters = np.unique(labels[labels >= 0])
    if len(clusters) < 2:
        return np.argsort(_leading_scores(points.T))
    means = np.array([points[labels == label].mean(axis=0) for label in clusters])
    return np.lexsort([means.mean(axis=0) - means.max(axis=0), means.argmax(axis=0)])


def _rows_by_likeness(points: Floats, labels: Labels) -> Labels:
    """Order each cluster along its own main trend, so that structure within it shows."""
    groups = [np.flatnonzero(labels == label) for label in np.unique(labels)]
    return np.concatenate([rows[np.argsort(_leading_scores(points[rows]))] for rows in groups])


def _leading_scores(points: Floats) -> Floats:
    centred = points - points.mean(axis=0)
    scores = centred[:, centred.var(axis=0).argmax()]
    for _ in range(20):  # power iteration
        scores = centred @ (centred.T @ (scores / (np.abs(scores).max() or 1)))
    return scores
