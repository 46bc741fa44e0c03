"""Figures that explain GPV, each worked on one simulated set."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from clustval.arrays import Labels
from clustval.geometry import Geometry
from clustval.indices import gpv_bounds
from clustval.indices.bounds import BINS
from clustval.indices.gpv import core_weights, share_of
from clustval.papers.results import Results
from clustval.papers.simulation import draw_set
from clustval.plots.style import COLOURS, HIGHLIGHT, panels
from clustval.seeds import rng_for


def spaces(results: Results) -> tuple[Figure, str]:
    """Show the three sets of objects behind one term of GPV."""
    # With four samples, shapes lie on a sphere, which a page shows almost faithfully.
    labels, alpha, beta = np.repeat([0, 1], 80), 0.4, 0.2
    profiles = np.array([[-3, -1, 1, 3], [-3, 0.4, -0.4, 3]])
    X = rng_for(results.config["seed"], "spaces").normal(profiles[labels], 0.4)
    geometry = Geometry(X, "correlation")
    own, others = np.flatnonzero(labels == 0), np.flatnonzero(labels == 1)
    core = own[core_weights(geometry.correlation.points, labels, alpha)[own] > 0]
    distances = geometry.correlation.from_object(core[0])
    far = own[np.argsort(-distances[own])[: share_of(beta, len(own))]]
    near = others[np.argsort(distances[others])[: share_of(beta, len(others))]]

    figure, (panel,) = panels(1, size=(8.6, 4.8))
    places = geometry.principal_scores[:, :2]

    def dots(rows: Labels, **look: Any) -> None:
        panel.scatter(places[rows, 0], places[rows, 1], **look)

    for rows, colour, label in (
        (core, COLOURS[3], "A: the core"),
        (far, COLOURS[1], "B: the star's farthest fellows"),
        (near, HIGHLIGHT, "C: the star's nearest outsiders"),
    ):
        dots(rows, s=150, color=colour, alpha=0.65, lw=0, label=label)
    dots(own, marker="x", color="black", s=16, lw=0.8, label="Cluster tested")
    dots(others, fc="none", ec="black", s=16, lw=0.8, label="Other cluster")
    dots(core[:1], marker="*", s=330, fc="white", ec="black", label="One core member")
    panel.set(xlabel="First principal component", ylabel="Second principal component")
    return figure, f"1 simulated data set, two clusters of 80 genes; alpha {alpha}, beta {beta}"


def bounds_steps(results: Results, level: int) -> tuple[Figure, str]:
    """Show how the landmarks a, b and c are read from the histogram."""
    study = {"model": "S2", "seed": results.config["seed"], "phases": "even"}
    bounds = gpv_bounds(draw_set(study, level, 0)[0])
    centres = (np.arange(BINS) + 0.5) * 2 / BINS
    slope = np.gradient(bounds.smoothed, centres)
    steps = {
        "(I) Histogram": (bounds.shares, "Share of pairs"),
        "(II) Smoothed over 10 bins": (bounds.smoothed, "Share of pairs"),
        "(III) Its slope": (slope, "Slope"),
        "(IV) The slope's sign": (np.sign(slope), "Sign"),
    }
    figure, axes = panels(4, columns=2, size=(4.4, 2.6))
    for panel, (title, (curve, unit)) in zip(axes, steps.items(), strict=True):
        panel.plot(centres, curve, color=COLOURS[0], lw=1.2)
        panel.set(xlabel="Dissimilarity, 1 - r", ylabel=unit, xlim=(0, 2))
        panel.set_title(title, fontsize=10, pad=14)
        for name, place in zip("abc", centres[list(bounds.landmarks)], strict=False):
            panel.axvline(place, color=HIGHLIGHT, lw=1, ls=":")
            above = panel.get_xaxis_transform()
            panel.text(place, 1.01, name, color=HIGHLIGHT, ha="center", transform=above)
    found = "none" if bounds.alpha is None else f"{bounds.alpha:.2f} and {bounds.beta:.2f}"
    return figure, f"1 data set, S2 at PP{level}; bounds: {found}"
