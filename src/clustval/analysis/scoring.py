"""Every index, for partitions that were made elsewhere."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from clustval.analysis.inputs import align_labels, known_ids, load_matrix, matches
from clustval.analysis.settings import Settings
from clustval.analysis.sweep import score_all
from clustval.errors import InputError
from clustval.geometry import Geometry
from clustval.prepare import prepare
from clustval.read import read_partitions


def score_files(
    path: str | Path, labels_path: str | Path, settings: Settings, infer_objects: bool = False
) -> tuple[pd.DataFrame, list[str]]:
    """Give a row of scores for each column of labels, and notes on what was done to the data.

    The matrix is prepared as for `analyze`, so the scores compare with its own. With
    `infer_objects`, the labels' ids say whether genes or samples were clustered.
    """
    path, labels_path = Path(path), Path(labels_path)
    matrix = load_matrix(path, settings)
    frame = matrix.values
    labels = read_partitions(labels_path, known_ids(frame))
    if infer_objects and matches(labels, frame.columns) > matches(labels, frame.index):
        settings = replace(settings, objects="samples")
    labels, notes = align_labels(labels, labels_path, frame, settings.objects)
    prepared = prepare(frame, settings)
    labels = labels.iloc[prepared.objects.kept]
    listed = labels.notna().any(axis=1).to_numpy()
    if listed.sum() < 2:
        raise InputError(
            f"{labels_path.name} labels fewer than two of the {settings.objects} that can be "
            "scored; add labels, or relax the filters."
        )
    labels = labels[listed].fillna("-1")

    # Columns such as kmeans_k2, kmeans_k3 are one sweep, which the KL and SD indices need.
    sweeps = labels.columns.str.replace(r"\d+$", "", regex=True)
    partitions = {(sweep, at): labels.iloc[:, at].to_numpy() for at, sweep in enumerate(sweeps)}
    table = score_all(Geometry(prepared.points[listed]), partitions)
    counts = [int((column != "-1").sum()) for column in partitions.values()]
    table.insert(0, "partition", labels.columns)
    table.insert(1, "k", [len(set(column) - {"-1"}) for column in partitions.values()])
    table.insert(2, "scored_share", [count / len(prepared.objects.ids) for count in counts])
    alpha, beta = table.attrs["gpv_parameters"]
    gpv = [f"GPV used alpha = {alpha} and beta = {beta}."] if alpha else []
    return table.reset_index(drop=True), [*matrix.notes, *notes, *prepared.steps, *gpv]
