"""An analysis as tables and as JSON. Clusters count from 1 here; -1 is no cluster."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd

from clustval import __version__
from clustval.analysis.result import Analysis
from clustval.analysis.wording import cautions, headline, sureness
from clustval.arrays import UNCLUSTERED, Labels

FORMAT_VERSION = 1
SCATTERED = "fits no cluster well"


def clusters_table(analysis: Analysis) -> pd.DataFrame:
    """List every object of the file, in its order, with its cluster or why it has none."""
    answer, objects = analysis.answer, analysis.prepared.objects
    table = pd.DataFrame({"id": objects.ids, "cluster": _numbered(analysis, answer.labels)})
    table["membership"] = pd.Series(answer.membership.round(4), objects.kept)
    table["nearest"] = pd.Series(answer.nearest + 1, objects.kept, "Int64")
    reasons = objects.reasons.copy()
    reasons[objects.kept[answer.labels == UNCLUSTERED]] = SCATTERED
    table["reason"] = reasons
    if analysis.truth is not None:
        table["known_class"] = analysis.truth.by_place
    if objects.kind == "genes" and analysis.matrix.descriptions is not None:
        table["description"] = analysis.matrix.descriptions
    return table


def partitions_table(analysis: Analysis) -> pd.DataFrame:
    """Give every partition of the sweep a column."""
    columns = {
        f"{name}_k{k}": _numbered(analysis, labels)
        for (name, k), labels in analysis.sweep.partitions.items()
    }
    return pd.DataFrame({"id": analysis.prepared.objects.ids, **columns})


def features_table(analysis: Analysis) -> pd.DataFrame:
    """List the other axis of the file: whether each was used, and each cluster's mean there."""
    features, answer = analysis.prepared.features, analysis.answer
    used = np.where(features.reasons == "", "yes", "no")
    table = pd.DataFrame({"id": features.ids, "used": used, "reason": features.reasons})
    for number in np.unique(answer.labels[answer.labels >= 0]):
        means = analysis.prepared.points[answer.labels == number].mean(axis=0)
        table[f"mean_in_cluster_{number + 1}"] = pd.Series(means, features.kept)
    if features.kind == "genes" and analysis.matrix.descriptions is not None:
        table["description"] = analysis.matrix.descriptions
    return table


def summary(analysis: Analysis) -> dict[str, Any]:
    """Give the answer and how it was reached, for programs to read."""
    answer, sweep, prepared = analysis.answer, analysis.sweep, analysis.prepared
    genes, samples = analysis.matrix.values.shape
    return {
        "format_version": FORMAT_VERSION,
        "clustval_version": __version__,
        "k": int(answer.k),
        "k_was_given": analysis.settings.k is not None,
        "answer": f"{headline(analysis)} {sureness(analysis)}",
        "confidence": _number(answer.confidence),
        "runner_up": None if answer.runner_up is None else int(answer.runner_up),
        "p_no_clusters": _number(answer.p_no_clusters),
        "at_edge": bool(answer.at_edge),
        "support": {str(k): _number(share) for k, share in sorted(answer.support.items())},
        "objects": prepared.objects.kind,
        "sizes": analysis.sizes,
        "stability": list(map(_number, answer.stability)),
        "scattered": analysis.scattered,
        "set_aside": analysis.set_aside,
        "ari": analysis.ari,
        "cautions": cautions(analysis),
        "notes": [*analysis.notes, *answer.notes],
        "input": {"file": analysis.source.name, "genes": genes, "samples": samples},
        "preparation": {"scale": prepared.scale, "steps": prepared.steps},
        "sweep": {
            "ks": list(sweep.ks),
            "objects_swept": sweep.swept,
            "subsampled": sweep.swept < len(prepared.points),
            "gpv_parameters": dict(zip(("alpha", "beta"), sweep.gpv_parameters, strict=True)),
            "best_k": {
                name: {index: None if k is None else int(k) for index, k in ks.items()}
                for name, ks in sweep.best_ks().items()
            },
            "failures": [
                {"algorithm": name, "k": k, "reason": reason}
                for (name, k), reason in sweep.failures.items()
            ],
        },
        "settings": asdict(analysis.settings),
    }


def _numbered(analysis: Analysis, labels: Labels) -> Labels:
    objects = analysis.prepared.objects
    numbers = np.full(len(objects.ids), UNCLUSTERED)
    numbers[objects.kept] = np.where(labels == UNCLUSTERED, UNCLUSTERED, labels + 1)
    return numbers


def _number(value: float) -> float | None:
    return float(f"{value:.6g}") if np.isfinite(value) else None
