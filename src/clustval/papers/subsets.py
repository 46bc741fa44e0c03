"""The tight and loose subsets of Groups 2 and 3."""

import numpy as np
import pandas as pd

from clustval.consensus import bicopam
from clustval.errors import InputError
from clustval.papers.design import SUBSET_K, SUBSET_THRESHOLDS
from clustval.papers.real_data import CLASS
from clustval.papers.tables import partitions_in


def extract_subsets(genes: pd.DataFrame, labels: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Give the genes of the four largest tight consensus clusters, at both thresholds."""
    partitions = list(partitions_in(labels).values())
    consensus = {name: bicopam(partitions, share) for name, share in SUBSET_THRESHOLDS.items()}
    clusters, sizes = np.unique(consensus["tight"][consensus["tight"] >= 0], return_counts=True)
    if len(clusters) < SUBSET_K:
        raise InputError(
            f"Only {len(clusters)} clusters survive the tight consensus, and {SUBSET_K} are "
            "needed; use other algorithms, or take this set out of real_data."
        )
    largest = clusters[np.argsort(-sizes, kind="stable")[:SUBSET_K]]
    names = {cluster: f"C{place}" for place, cluster in enumerate(largest, 1)}
    return {
        name: genes.assign(**{CLASS: [names.get(c) for c in found]}).dropna(subset=CLASS)
        for name, found in consensus.items()
    }
