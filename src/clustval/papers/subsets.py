"""The tight and loose subsets of Groups 2 and 3."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from clustval.algorithms import sweep
from clustval.consensus import bicopam
from clustval.errors import InputError
from clustval.papers.design import CONSENSUS_K, SUBSET_K, SUBSET_THRESHOLDS
from clustval.papers.tables import CLASS


def extract_subsets(genes: pd.DataFrame, method: Mapping[str, Any]) -> dict[str, pd.DataFrame]:
    """Give the genes of the four largest tight consensus clusters, at both thresholds."""
    voters = sweep(genes, method["algorithms"], [CONSENSUS_K], method["seed"], method["options"])
    partitions = list(voters.values())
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
