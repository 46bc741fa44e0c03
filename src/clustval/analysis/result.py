"""Everything that one analysis found."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from clustval.analysis.settings import Settings
from clustval.analysis.sweep import Sweep, agreement
from clustval.arrays import Labels
from clustval.centroids import find_centroids
from clustval.prepare import Prepared
from clustval.read import Matrix
from clustval.recommendation import Recommendation

_SPIKE = 0.8  # of a profile's sum of squares
_FEWEST_FOR_SPIKE = 8


@dataclass(frozen=True)
class Truth:
    """Known classes: a code per prepared object (-1: unknown), and the codes' names."""

    codes: Labels
    names: list[str]
    by_place: pd.Series  # a name per object of the file


@dataclass(frozen=True)
class Analysis:
    """The inputs, the answer and the evidence."""

    source: Path
    settings: Settings
    matrix: Matrix
    prepared: Prepared
    answer: Recommendation
    sweep: Sweep
    truth: Truth | None
    notes: list[str]

    @property
    def sizes(self) -> list[int]:
        """Count each cluster's members."""
        labels = self.answer.labels
        return np.bincount(labels[labels >= 0], minlength=self.answer.k).tolist()

    @property
    def scattered(self) -> int:
        """Count the objects that were analysed but fit no cluster."""
        return int((self.answer.labels < 0).sum())

    @property
    def set_aside(self) -> int:
        """Count the objects that preparation left out."""
        return len(self.prepared.objects.ids) - len(self.prepared.objects.kept)

    @property
    def ari(self) -> float | None:
        """Give the agreement with the known classes; scattered objects count where nearest."""
        return None if self.truth is None else agreement(self.truth.codes, self.answer.nearest)

    @property
    def spikes(self) -> dict[int, str]:
        """Name the sample, for each cluster of genes whose profile is little but one sample."""
        points, features = self.prepared.points, self.prepared.features
        if not self.settings.by_shape or self.answer.k == 1 or points.shape[1] < _FEWEST_FOR_SPIKE:
            return {}
        profiles = find_centroids(points, self.answer.nearest, self.answer.k)[0]
        squares = (profiles - np.median(profiles, axis=1, keepdims=True)) ** 2
        spiked = np.flatnonzero(squares.max(axis=1) > _SPIKE * squares.sum(axis=1))
        return {int(c): str(features.ids[features.kept[squares[c].argmax()]]) for c in spiked}
