"""A user's files, read, checked against the limits, and matched to each other by id."""

import unicodedata
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from clustval.analysis.settings import MOST_CLUSTERS, MOST_OBJECTS, Settings
from clustval.analysis.tables import as_text_cell
from clustval.errors import InputError
from clustval.read import Matrix, read_matrix
from clustval.read.grid import MAX_ROWS, TooManyRowsError, listed, naming

_ROOM_FOR_PREAMBLE = 1000


def load_matrix(path: Path, settings: Settings) -> Matrix:
    """Read the matrix, stopping as soon as it is known to have too many genes to cluster."""
    all_rows = settings.objects == "genes" and not (settings.most_genes or settings.transpose)
    try:
        matrix = read_matrix(
            path, settings.sheet, MOST_OBJECTS + _ROOM_FOR_PREAMBLE if all_rows else MAX_ROWS
        )
    except TooManyRowsError:
        if all_rows:
            raise _too_many(path, "genes") from None
        raise
    if settings.transpose:
        notes = [*matrix.notes, "The file was transposed: its columns were read as the genes."]
        matrix = replace(matrix, values=matrix.values.T, descriptions=None, notes=notes)
    genes, samples = matrix.values.shape
    objects = samples if settings.objects == "samples" else min(genes, settings.most_genes or genes)
    if objects > MOST_OBJECTS:
        raise _too_many(path, settings.objects)
    return matrix


def _too_many(path: Path, kind: str) -> InputError:
    cure = "keep the most variable with, say, --top-genes 5000" if kind == "genes" else "use fewer"
    return InputError(f"{path.name} has over {MOST_OBJECTS:,} {kind}, the limit; {cure}.")


def check_k(settings: Settings, count: int) -> None:
    """Refuse a K that `count` objects cannot have."""
    if settings.k is not None and settings.k >= count:
        other = "samples" if settings.objects == "genes" else "genes"
        raise InputError(
            f"--k {settings.k} is too many clusters for the {count:,} {settings.objects} being "
            f"clustered; ask for fewer, or cluster the {other} with --objects {other}."
        )
    if max(settings.k or 0, min(settings.max_k, count - 1)) > MOST_CLUSTERS:
        raise InputError(f"At most {MOST_CLUSTERS} clusters can be tried; lower --k or --max-k.")


def known_ids(frame: pd.DataFrame) -> set[str]:
    """Give the names of the genes and samples, also as our own tables write them."""
    names = [*frame.index, *frame.columns]
    return {*names, *map(as_text_cell, names)}


def matches(labels: pd.DataFrame, ids: pd.Index) -> int:
    """Count the ids that have a row of labels."""
    return int(ids.map(_spelling).isin(labels.index.map(_spelling)).sum())


def _spelling(name: str) -> str:
    """Even out the apostrophe that our own tables add, and the two ways to store an accent."""
    return unicodedata.normalize("NFKC", as_text_cell(name))


def align_labels(
    labels: pd.DataFrame, path: Path, frame: pd.DataFrame, objects: str
) -> tuple[pd.DataFrame, list[str]]:
    """Give a row of labels per object, in the matrix's order (NaN: none), and notes on the fit."""
    ids, others = frame.axes if objects == "genes" else frame.axes[::-1]
    spelled = {_spelling(name): name for name in ids}
    exact = set(ids)
    labels = labels.rename(index=lambda n: n if n in exact else spelled.get(_spelling(n), n))
    if labels.index.tolist() == ids.tolist():
        return labels.reset_index(drop=True), []
    with naming(path):
        found = matches(labels, ids)
        if found < matches(labels, others):
            other = "samples" if objects == "genes" else "genes"
            raise InputError(
                f"its ids name the {other}, but the {objects} are being clustered; "
                f"add --objects {other}."
            )
        if found < 2:
            raise InputError(
                f"its ids ({listed(labels.index.tolist(), 2)}) do not match the {objects} "
                f"({listed(ids.tolist(), 2)}); put the same ids in its first column."
            )
        rows = pd.DataFrame(np.c_[labels.index, labels])
        distinct = labels[~rows.duplicated().to_numpy()]
        if distinct.index.has_duplicates:
            raise InputError(
                f"it gives {listed(distinct.index[distinct.index.duplicated()].tolist(), 2)} "
                "more than one label; keep one, or list every id in the matrix's own order."
            )
    notes = []
    if unlabelled := ids[~ids.isin(distinct.index)].tolist():
        notes.append(f"{path.name} has no label for {listed(unlabelled, 3)}.")
    if strangers := distinct.index[~distinct.index.isin(ids)].tolist():
        notes.append(f"{path.name} labels ids that the matrix lacks: {listed(strangers, 3)}.")
    return distinct.reindex(ids).reset_index(drop=True), notes
