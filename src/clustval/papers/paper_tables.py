"""The GPV paper's tables, and its supplement's list of genes."""

import pandas as pd

from clustval.algorithms import ALGORITHMS
from clustval.papers.design import GROUP_1, PAPER_INDICES, SUBSET_SIZES
from clustval.papers.real_summaries import choices_of, indicated_k, q_genes, table_3
from clustval.papers.results import NotRunError, Results
from clustval.papers.tables import CLASS

_PAPER_PLATFORMS = {
    "kmeans": "MATLAB kmeans, Kaufman start",
    "kmedoids": "MATLAB, Kaufman start",
    "hc": "MATLAB linkage, complete",
    "som": "MATLAB newsom",
    "mclust": "R mclust",
}


def table_1(results: Results) -> pd.DataFrame:
    """Set the sizes of our tight and loose subsets beside the paper's."""
    rows = []
    for data_set, subsets in SUBSET_SIZES.items():
        for subset, sizes in subsets.items():
            rows.append([data_set, subset, "paper", *sizes, sum(sizes)])
            try:
                ours = results[f"{data_set}_{subset}_data"][CLASS].value_counts().sort_index()
                rows.append([data_set, subset, "ours", *ours, ours.sum()])
            except NotRunError:
                rows.append([data_set, subset, "ours", *["not run"] * 5])
    columns = ["data_set", "subset", "source", "C1", "C2", "C3", "C4", "total"]
    return pd.DataFrame(rows, columns=columns)


def table_2(results: Results) -> pd.DataFrame:
    """List this run's algorithms and what implements them, beside the paper's."""
    versions = results["versions"].set_index("software")["version"]
    libraries = {"mclust": ["mclust", "R", "rpy2"], "hc": ["scipy"]}
    rows = []
    for name in results.algorithms:
        role = name.split("_")[0]
        used = [f"{item} {versions[item]}" for item in libraries.get(role, ["clustval", "numba"])]
        rows.append([ALGORITHMS[name].title, ", ".join(used), _PAPER_PLATFORMS.get(role, "")])
    return pd.DataFrame(rows, columns=["algorithm", "ours", "paper"])


def best_ks(results: Results) -> pd.DataFrame:
    """Give the K that each index picks on each real set, overall and by algorithm."""
    rows = []
    for data_set in (name[: -len("_scores")] for name in results.tables if "_scores" in name):
        for index in (*PAPER_INDICES, "fom" if data_set in GROUP_1 else "ari"):
            row = {"data_set": data_set, "index": index, "k": indicated_k(results, data_set, index)}
            rows.append(row | choices_of(results, data_set, index))
    return pd.DataFrame(rows, columns=["data_set", "index", "k", *results.algorithms], dtype=object)


def q_phase_genes(results: Results) -> pd.DataFrame:
    """List the genes of the Q phase, found with either linkage, and their published phases."""
    genes = results["cdc28_data"][q_genes(results, also=("hc_average",))]
    return pd.DataFrame({"gene": genes.index, "published_phase": genes[CLASS].to_numpy()})


TABLES = {
    "gpv_table1": table_1,
    "gpv_table2": table_2,
    "gpv_table3": table_3,
    "gpv_q_phase_genes": q_phase_genes,
    "real_best_k": best_ks,
}
