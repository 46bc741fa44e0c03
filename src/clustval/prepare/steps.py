"""The steps of preparation, in order. Whatever a step sets aside keeps its reason."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clustval.arrays import Floats, Labels, flat_rows, standardise_rows
from clustval.errors import InputError
from clustval.prepare.missing import NEIGHBOURS, fill_missing
from clustval.prepare.options import Preparation, Scale
from clustval.prepare.scale import detect_scale, to_log
from clustval.prepare.screens import faint_genes, foreign_columns, undetected
from clustval.read.grid import listed

GENES, SAMPLES = 0, 1
_AXES = ("genes", "samples")
FEWEST_OBJECTS, FEWEST_FEATURES = 4, 3
_LARGEST_VALUE = 1e100  # its square must not overflow


@dataclass(frozen=True)
class Axis:
    """The genes or the samples of a file, and what became of each."""

    kind: str
    ids: pd.Index
    kept: Labels  # places in the file, in the order of the prepared matrix
    reasons: NDArray[np.object_]  # by place in the file; empty for those kept


@dataclass(frozen=True)
class Prepared:
    """Complete log-scale values with the objects in rows, and the points that are clustered."""

    values: Floats
    points: Floats
    objects: Axis
    features: Axis
    scale: Scale
    steps: list[str]


def prepare(frame: pd.DataFrame, options: Preparation) -> Prepared:
    """Prepare a genes x samples matrix. The order of its rows and columns has no effect."""
    work = _Work(frame, options)
    if options.scale == "auto":
        _open_gaps(work)
    _cap_infinities(work)
    _set_aside_gaps(work)
    scale = detect_scale(work.values) if options.scale == "auto" else options.scale
    foreign = foreign_columns(work.values, scale == "log")
    work.set_aside(SAMPLES, foreign, "unlike all other columns: annotation, or a failed sample")
    _set_aside_silent(work, scale)
    work.values, told = to_log(work.values, scale, options.normalise)
    work.steps.append(f"The values {told}")
    if gaps := int(np.isnan(work.values).sum()):
        work.values = fill_missing(work.values)
        work.steps.append(
            f"Missing values ({gaps:,}) were filled from up to {NEIGHBOURS} best-correlated genes."
        )
    if options.by_shape:
        work.set_aside(GENES, flat_rows(work.values), "flat once the samples are scaled")
    _keep_most_variable(work, options.most_genes, scale)

    genes, samples = work.axis(GENES), work.axis(SAMPLES)
    if options.objects == "samples":
        values = np.ascontiguousarray(work.values.T)
        if not options.standardise:
            return Prepared(values, values, samples, genes, scale, work.steps)
        work.steps.append("Each gene was centred on its mean.")
        return Prepared(values, values - values.mean(axis=0), samples, genes, scale, work.steps)
    points = work.values
    if options.standardise:
        points = standardise_rows(points)
        work.steps.append(
            "Each gene was standardised to mean 0 and standard deviation 1, so that genes group "
            "by the shape of their profiles, not by level or amplitude."
        )
    return Prepared(work.values, points, genes, samples, scale, work.steps)


class _Work:
    """A matrix under preparation, sorted by content so that even rounding ignores file order."""

    def __init__(self, frame: pd.DataFrame, options: Preparation) -> None:
        values = frame.to_numpy(float)
        self.options, self.ids = options, frame.axes
        self.reasons = [np.full(size, "", object) for size in frame.shape]
        self.steps: list[str] = []
        self.kept = [np.arange(size) for size in frame.shape]
        self.check_size()
        ranked = np.sort(values, axis=0)[np.linspace(0, len(values) - 1, 32).astype(int)]
        columns = np.lexsort([pd.factorize(frame.columns, sort=True)[0], *ranked])
        keys = values[:, columns[np.unique(np.linspace(0, len(columns) - 1, 32).astype(int))]]
        rows = np.lexsort([pd.factorize(frame.index, sort=True)[0], *keys.T])
        self.kept, self.values = [rows, columns], values[np.ix_(rows, columns)]

    def set_aside(self, axis: int, marked: NDArray[np.bool_], reason: str) -> None:
        if not marked.any():
            return
        places = np.sort(self.kept[axis][marked])
        self.reasons[axis][places] = reason
        self.kept[axis] = self.kept[axis][~marked]
        self.values = self.values.compress(~marked, axis)
        kind = _AXES[axis] if len(places) > 1 else _AXES[axis].removesuffix("s")
        verb = "were" if len(places) > 1 else "was"
        names = f", {listed(self.ids[axis][places].tolist())}," if len(places) <= 5 else ""
        self.steps.append(f"{len(places):,} {kind}{names} {verb} set aside ({reason}).")
        self.check_size(f" after setting aside {len(places):,} {kind} ({reason})")

    def check_size(self, after: str = "") -> None:
        for kind, kept in zip(_AXES, self.kept, strict=True):
            fewest = FEWEST_OBJECTS if kind == self.options.objects else FEWEST_FEATURES
            if len(kept) < fewest:
                cure = "relax that filter" if after else "give one table, with a column per sample"
                raise InputError(
                    f"Clustering {self.options.objects} needs {fewest} or more {kind}, but the "
                    f"file has {len(kept)}{after}; add {kind}, or {cure}."
                )

    def axis(self, axis: int) -> Axis:
        return Axis(_AXES[axis], self.ids[axis], self.kept[axis], self.reasons[axis])


def _open_gaps(work: _Work) -> None:
    if (gaps := undetected(work.values)).any():
        work.values[gaps] = np.nan
        work.steps.append(
            f"Zeros or -Inf ({gaps.sum():,}) lie far below all other values, and were taken as "
            "missing; naming the --scale keeps them."
        )


def _cap_infinities(work: _Work) -> None:
    """R writes the log of 0 as -Inf: a very low value, not a missing one."""
    infinite = np.abs(work.values) > _LARGEST_VALUE
    finite = work.values[np.abs(work.values) <= _LARGEST_VALUE]
    if not finite.size:
        raise InputError("The file holds no finite numbers; check how it was made.")
    if infinite.any():
        work.values = work.values.clip(finite.min(), finite.max())
        work.steps.append(
            f"Infinite values ({infinite.sum():,}) became the lowest or highest finite value."
        )


def _set_aside_gaps(work: _Work) -> None:
    work.set_aside(GENES, np.isnan(work.values).all(axis=1), "no values")
    gaps = np.isnan(work.values).mean(axis=0)
    work.set_aside(SAMPLES, gaps >= 0.5 + np.median(gaps) / 2, "most values missing")
    most = work.options.max_missing
    reason = f"over {most:.0%} of values missing"
    work.set_aside(GENES, np.isnan(work.values).mean(axis=1) > most, reason)
    work.set_aside(SAMPLES, np.isnan(work.values).all(axis=0), "most values missing")


def _set_aside_silent(work: _Work, scale: Scale) -> None:
    """Flatness is judged before scaling, which would give a constant gene a shape."""
    if scale == "counts":
        fewest = work.options.min_count
        silent = np.nansum(work.values, axis=1) < fewest
        work.set_aside(GENES, silent, f"fewer than {fewest} reads in all")
    if scale == "intensities":
        work.set_aside(GENES, ~(work.values > 0).any(axis=1), "no value above 0")
    if work.options.standardise:
        work.set_aside(GENES, _flat(work.values), "flat: the same value in every sample")
    if scale in ("counts", "intensities"):
        work.set_aside(SAMPLES, ~(work.values > 0).any(axis=0), "no value above 0")
    if scale == "counts":
        faint = faint_genes(work.values, fewest)
        if faint.mean() < 0.8:  # sparse counts have little else
            work.set_aside(GENES, faint, f"under {fewest} reads a sample in the smaller libraries")
    if work.options.objects == "samples":
        work.set_aside(SAMPLES, _flat(work.values.T), "flat: the same value for every gene")
    work.set_aside(GENES, np.isnan(work.values).all(axis=1), "no values")
    work.set_aside(SAMPLES, np.isnan(work.values).all(axis=0), "most values missing")


def _flat(values: Floats) -> NDArray[np.bool_]:
    return flat_rows(np.c_[np.fmin.reduce(values, axis=1), np.fmax.reduce(values, axis=1)])


def _keep_most_variable(work: _Work, most: int | None, scale: Scale) -> None:
    """Rank genes over the distinct, ordinary samples: one failed array must not pick them."""
    if most is None or len(work.values) <= most:
        return
    samples = pd.DataFrame(work.values.T)
    distinct = work.values[:, ~pd.util.hash_pandas_object(samples, index=False).duplicated()]
    if scale == "counts":  # else the sampling noise of small counts would pass for variation
        distinct = np.logaddexp2(distinct, 3)
    remoteness = np.linalg.norm(distinct - np.median(distinct, axis=1, keepdims=True), axis=0)
    ordinary = remoteness <= 2 * np.sort(remoteness)[int(0.9 * (len(remoteness) - 1))]
    variance = distinct[:, ordinary if ordinary.sum() > 2 else slice(None)].var(axis=1)
    dull = np.ones(len(variance), bool)
    dull[np.argsort(-variance, kind="stable")[:most]] = False
    work.set_aside(GENES, dull, f"not among the {most:,} most variable")
    work.steps[-1] = f"The {most:,} most variable of {len(dull):,} genes were kept."
