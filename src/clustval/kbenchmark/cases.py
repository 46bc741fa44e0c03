"""One data set with known classes, and the row that judges a method on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from clustval.arrays import UNCLUSTERED, Floats, Labels, principal_scores, standardise_rows
from clustval.indices.agreement import adjusted_rand
from clustval.simulate.families import FAMILIES, LEVELS, share_nearest_own_centre, simulate_family

MAX_K = 15
_LEADING_AXES = 10

Row = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Case:
    """A prepared, log-scale matrix with the objects in rows."""

    name: str
    X: Floats
    classes: Labels
    objects: str
    level: str = "real"
    replicate: int = 0

    @property
    def true_k(self) -> int:
        """The number of classes."""
        return len(np.unique(self.classes[self.classes != UNCLUSTERED]))

    @property
    def separable(self) -> bool:
        """Whether nine in ten clustered objects are nearest their own class's centre."""
        return share_nearest_own_centre(self.X, self.classes, self.objects) >= 0.9

    @property
    def centred(self) -> Floats:
        """Standardised genes, or samples with each gene centred."""
        return standardise_rows(self.X) if self.objects == "genes" else self.X - self.X.mean(axis=0)

    @property
    def points(self) -> Floats:
        """The same, rotated to full rank."""
        return principal_scores(self.centred)

    @property
    def leading_points(self) -> Floats:
        """The leading principal components: at most ten, and one for every four objects."""
        return self.points[:, : min(_LEADING_AXES, len(self.X) // 4)]

    def judge(self, method: str, labels: Labels | None) -> Row:
        """Compare a partition with the classes. A method that gave none has K = 0 and ARI 0."""
        known = self.classes != UNCLUSTERED
        return {
            "name": self.name,
            "level": self.level,
            "replicate": self.replicate,
            "true_k": self.true_k,
            "method": method,
            "k": 0 if labels is None else len(np.unique(labels[labels != UNCLUSTERED])),
            "ari": 0 if labels is None else adjusted_rand(self.classes[known], labels[known]),
        }


def simulated_cases(family: str, replicates: Iterable[int]) -> Iterator[Case]:
    """Draw these reporting sets of a family, at each noise level."""
    for replicate in replicates:
        for place, level in enumerate(LEVELS):
            X, classes = simulate_family(family, place, ("report", replicate))
            yield Case(family, X, classes, FAMILIES[family].objects, level, replicate)
