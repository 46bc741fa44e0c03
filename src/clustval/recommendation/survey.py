"""What a survey of every K holds, whether the objects are genes or samples."""

from abc import ABC, abstractmethod

import numpy as np

from clustval.arrays import Floats
from clustval.recommendation.evidence import Evidence
from clustval.recommendation.partition import Candidate
from clustval.recommendation.selection import Selection

_ALWAYS_FITTED = 15  # a smaller max_k limits the answer, not the search
_OBJECTS_PER_CLUSTER = 3


class Survey(ABC):
    """`points` has a row for every object. Mixtures are fitted for K = 1 to `top`."""

    evidence: Evidence

    def __init__(self, points: Floats, selection: Selection, max_k: int, at_least: int = 2) -> None:
        """Go one past `max_k`; and to `at_least` clusters even if they are pairs."""
        self.points, self.selection = points, selection
        self.fitted_points = points[selection.fitted]
        self.distinct = len(np.unique(self.fitted_points.round(9), axis=0))
        n = len(selection.fitted)
        most = max(n // _OBJECTS_PER_CLUSTER, min(n // 2, at_least), 1)
        self.top = min(max(max_k, _ALWAYS_FITTED) + 1, most, self.distinct)

    @abstractmethod
    def candidate(self, k: int) -> Candidate:
        """Assign every object to one of `k` clusters, from 2 up to `distinct`."""
