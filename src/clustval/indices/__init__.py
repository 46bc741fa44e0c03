"""Validity indices: how good is a partition, judged by the data alone?"""

# Importing a module enters its indices in the table.
from clustval.indices import gpv  # isort: skip
from clustval.indices import centroid_based, pairwise, scatter  # isort: skip
from clustval.indices.bounds import gpv_bounds
from clustval.indices.scoring import best_k, gpv_score, index_score, score
from clustval.indices.table import INDICES

__all__ = [
    "INDICES",
    "best_k",
    "centroid_based",
    "gpv",
    "gpv_bounds",
    "gpv_score",
    "index_score",
    "pairwise",
    "scatter",
    "score",
]
