"""What the real data sets' scores and partitions come to."""

from collections import Counter

import numpy as np
import pandas as pd

from clustval.arrays import Labels
from clustval.fom import knee
from clustval.indices import best_k
from clustval.papers.design import CDC28_SIZES, NAMED_Q_GENES
from clustval.papers.results import NotRunError, Results
from clustval.papers.tables import partitions_in

Q_FINDERS = [("hc", 4), ("hc", 5), ("hc", 6), ("som", 5), ("som", 6), ("kmeans", 6)]
_LARGEST_Q = 20
_NAMED_IN_Q = 4


def choices_of(results: Results, data_set: str, index: str) -> dict[str, int]:
    """Give the K that an index picks on each algorithm's curve; FOM picks its knee."""
    table = results.by_algorithm(f"{data_set}_{'fom' if index == 'fom' else 'scores'}")
    pick = knee if index == "fom" else best_k
    picks = {name: pick(rows.set_index("k")[index]) for name, rows in table.groupby("algorithm")}
    return {str(name): int(k) for name, k in picks.items() if k is not None}


def indicated_k(results: Results, data_set: str, index: str) -> int | None:
    """Give the K that most algorithms' curves pick; a tie goes to the best value among them."""
    votes = Counter(choices_of(results, data_set, index).values())
    leaders = sorted(k for k in votes if votes[k] == max(votes.values()))
    if len(leaders) < 2 or index == "fom":
        return leaders[0] if leaders else None
    scores = results.by_algorithm(f"{data_set}_scores")
    return int(best_k(scores[scores["k"].isin(leaders)].set_index("k")[index]))


def sizes_of(labels: Labels) -> list[int]:
    """Give the clusters' sizes, largest first."""
    return sorted(np.bincount(labels).tolist(), reverse=True)


def cdc28_partitions(results: Results) -> dict[tuple[str, int], Labels]:
    """Give the partitions of cdc-28, including those of both linkages."""
    partitions = partitions_in(results["cdc28_labels"])
    if absent := set(results.algorithms) - {name for name, _ in partitions}:
        raise NotRunError(f"cdc28 was not clustered with {', '.join(sorted(absent))}")
    return partitions


def q_phase(results: Results, labels: Labels) -> np.ndarray:
    """Mark a partition's Q phase: its small clusters that hold most of the paper's named genes."""
    named = results["cdc28_data"].index.str.upper().str.rstrip("/").isin(NAMED_Q_GENES)
    small = np.bincount(labels)[labels] <= _LARGEST_Q
    members = small & np.isin(labels, labels[named])
    return members & ((members & named).sum() >= _NAMED_IN_Q)


def q_genes(results: Results, also: tuple[str, ...] = ()) -> np.ndarray:
    """Mark the union of the Q phases in the partitions where the paper found one."""
    union = np.zeros(len(results["cdc28_data"]), bool)
    for (name, k), labels in cdc28_partitions(results).items():
        if (name.split("_")[0], k) in Q_FINDERS and name in (*results.algorithms, *also):
            union |= q_phase(results, labels)
    return union


def table_3(results: Results) -> pd.DataFrame:
    """Set our cluster sizes on cdc-28 beside the paper's."""
    rows = [
        {
            "algorithm": name,
            "k": k,
            "sizes": slashed(sizes_of(labels)),
            "paper_sizes": slashed(CDC28_SIZES[name.split("_")[0], k]),
            "q_phase_genes": int(q_phase(results, labels).sum()),
        }
        for (name, k), labels in sorted(cdc28_partitions(results).items())
        if (name.split("_")[0], k) in CDC28_SIZES
    ]
    return pd.DataFrame(rows, columns=["algorithm", "k", "sizes", "paper_sizes", "q_phase_genes"])


def slashed(numbers: tuple[int, ...] | list[int]) -> str:
    """Write sizes as the paper does."""
    return " / ".join(map(str, numbers))
