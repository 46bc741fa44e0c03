"""The analysis from end to end, as both the command line and the workflow run it."""

import json
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from clustval.algorithms import ALGORITHMS
from clustval.analysis import exports
from clustval.analysis.folder import check_folder, publish
from clustval.analysis.inputs import align_labels, check_k, known_ids, load_matrix
from clustval.analysis.result import Analysis, Truth
from clustval.analysis.settings import Settings
from clustval.analysis.sweep import run_sweep
from clustval.analysis.tables import as_tsv
from clustval.errors import InputError
from clustval.prepare import Prepared, prepare
from clustval.rbridge import require_r
from clustval.read import read_labels
from clustval.read.grid import quoted
from clustval.recommendation import recommend

FIGURES = ("profiles", "heatmap", "pca", "support", "indices")
FILES = (
    *(f"{table}.tsv" for table in ("clusters", "scores", "partitions", "features")),
    *(f"figures/{figure}.{suffix}" for figure in FIGURES for suffix in ("png", "svg")),
    "summary.json",
    "report.html",
)


def analyze(
    path: str | Path,
    out: str | Path,
    settings: Settings | None = None,
    truth: str | Path | None = None,
    progress: Callable[[str], None] = lambda stage: None,
) -> Analysis:
    """Cluster the matrix in `path`, and write the tables, figures and report into `out`.

    `truth` is a file of known classes. `progress` is told of each stage as it starts.
    """
    path, out, settings = Path(path), Path(out), settings or Settings()
    check_folder(out, FILES)
    for name in settings.algorithms:
        if ALGORITHMS[name].needs_r:
            require_r(ALGORITHMS[name].title)
    analysis = _find(path, settings, None if truth is None else Path(truth), progress)
    progress("Drawing the figures and writing the report")
    publish(out, _render(analysis))
    return analysis


def _find(
    path: Path, settings: Settings, truth_path: Path | None, progress: Callable[[str], None]
) -> Analysis:
    progress(f"Reading {path.name}")
    matrix = load_matrix(path, settings)
    frame, notes, classes = matrix.values, list(matrix.notes), None
    if truth_path is not None:
        labels = read_labels(truth_path, known_ids(frame)).to_frame()
        aligned, remarks = align_labels(labels, truth_path, frame, settings.objects)
        classes, notes = aligned.iloc[:, 0], notes + remarks
        notes.append(f"The known classes are from the column {quoted(classes.name)}.")

    progress(f"Preparing {frame.shape[0]:,} genes x {frame.shape[1]:,} samples")
    prepared = prepare(frame, settings)
    count = len(prepared.values)
    check_k(settings, count)
    truth = None if classes is None else _truth(classes, prepared)

    progress(f"Choosing the number of clusters for {count:,} {settings.objects}")
    answer = recommend(
        prepared.values,
        objects=settings.compared_as,
        max_k=min(settings.max_k, count - 1),
        seed=settings.seed,
        k=settings.k,
    )
    sweep = run_sweep(prepared.points, settings, truth.codes if truth else None, progress)
    return Analysis(path, settings, matrix, prepared, answer, sweep, truth, notes)


def _truth(classes: pd.Series, prepared: Prepared) -> Truth:
    codes, names = pd.factorize(
        classes.where(classes != "-1").iloc[prepared.objects.kept], sort=True
    )
    if (codes >= 0).sum() < 2:
        raise InputError(
            f"--truth gives a class to fewer than two of the {prepared.objects.kind} that can be "
            "clustered; add labels, or leave it out."
        )
    if len(names) < 2:
        raise InputError(
            f"--truth has one class only, in its column {quoted(classes.name)}; name the column of "
            "classes 'label', and delete any named class, cluster or group."
        )
    return Truth(codes, names.tolist(), classes)


def _render(analysis: Analysis) -> dict[str, bytes]:
    # Matplotlib is slow to import, and a refusal should be quick.
    from clustval.analysis.figures import draw_figures
    from clustval.analysis.report import render_report

    clusters, figures = exports.clusters_table(analysis), draw_figures(analysis)
    texts = {
        "clusters.tsv": as_tsv(clusters),
        "scores.tsv": as_tsv(analysis.sweep.scores),
        "partitions.tsv": as_tsv(exports.partitions_table(analysis)),
        "features.tsv": as_tsv(exports.features_table(analysis)),
        "summary.json": json.dumps(exports.summary(analysis), indent=2, allow_nan=False) + "\n",
        "report.html": render_report(analysis, clusters, figures),
    }
    files = {f"figures/{name}": content for name, content in figures.items()}
    return files | {name: text.encode(errors="replace") for name, text in texts.items()}
