"""The settings that the two papers state."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    """A simulation model. Its levels are numbered from 1."""

    true_k: int
    noise: tuple[float, ...]
    gpv_parameters: tuple[tuple[float, float], ...]


MODELS = {
    "S1": Model(
        true_k=11,
        noise=(0, 0.05, 0.1, 0.2, 0.4, 0.8, 1.2),
        gpv_parameters=(
            (0.75, 0.05), (0.7, 0.05), (0.65, 0.05), (0.55, 0.05),
            (0.5, 0.2), (0.45, 0.4), (0.4, 0.4),
        ),
    ),
    "S2": Model(
        true_k=5,
        noise=tuple(tenths / 10 for tenths in range(1, 26, 2)),
        gpv_parameters=((0.4, 0.2),) * 13,
    ),
}  # fmt: skip

RIVALS = (
    "calinski_harabasz", "davies_bouldin", "dunn", "silhouette",
    "i_index", "geometrical", "v_i", "krzanowski_lai",
)  # fmt: skip
PAPER_INDICES = ("gpv", *RIVALS)

# Group 1, with the paper's (alpha, beta). It gives none for the other groups.
GROUP_1 = {"leukemia": (0.75, 0.2), "alpha38": (0.45, 0.3), "cdc28": (0.4, 0.2)}
REAL_MAX_K = 10

# Groups 2 and 3, with Table 1's sizes.
SUBSET_SIZES = {
    "ogawa": {"tight": (219, 257, 62, 60), "loose": (368, 266, 220, 186)},
    "gasch": {"tight": (119, 236, 77, 60), "loose": (228, 426, 360, 195)},
}
SUBSET_THRESHOLDS = {"tight": 0.6, "loose": 0.2}
SUBSET_K = 4
CONSENSUS_K = 20

# Table 3. Its row for HC at K = 4 adds up to 357 of the 384 genes, as printed.
CDC28_SIZES = {
    ("hc", 4): (138, 135, 73, 11),
    ("hc", 5): (135, 88, 77, 73, 11),
    ("hc", 6): (135, 88, 77, 73, 8, 3),
    ("som", 5): (148, 77, 77, 72, 10),
    ("som", 6): (144, 72, 69, 53, 36, 10),
    ("kmeans", 5): (142, 73, 70, 50, 49),
    ("kmeans", 6): (141, 72, 67, 47, 46, 11),
    ("kmedoids", 5): (86, 77, 76, 74, 71),
    ("kmedoids", 6): (84, 78, 70, 69, 48, 35),
    ("mclust", 5): (128, 83, 69, 68, 36),
    ("mclust", 6): (125, 75, 70, 52, 33, 29),
}
NAMED_Q_GENES = ("YBR067C", "YDL124W", "YPL186C", "YLR015W", "YLR014C", "YOR274W")


@dataclass(frozen=True)
class Experiment:
    """One of the MOKGA paper's experiments."""

    max_k: int
    population: int
    threshold: float
    expected_k: tuple[int, ...]


EXPERIMENTS = {
    "iyer": Experiment(25, 150, 1e-4, (10,)),
    "nci60": Experiment(20, 100, 1e-4, (15,)),
    "leukemia50": Experiment(10, 100, 0.01, (2, 3)),
}
MOKGA_INDICES = ("dunn", "davies_bouldin", "sd", "s_dbw", "silhouette", "c_index")
