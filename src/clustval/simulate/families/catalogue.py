"""Every family, with its four levels of noise."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from clustval.arrays import Floats, Labels
from clustval.simulate.families import (
    clinics,
    cohorts,
    experiments,
    genes,
    nulls,
    profiling,
    samples,
    screens,
    studies,
)

LEVELS = ("easy", "moderate", "hard", "very hard")


@dataclass(frozen=True)
class Family:
    """`draw(rng, noise, k)` gives the objects in rows, and their classes (-1 for none)."""

    title: str
    draw: Callable[[np.random.Generator, float, int], tuple[Floats, Labels]]
    noises: tuple[float, float, float, float]
    most_clusters: int = 12
    objects: str = "genes"
    held_out: bool = False


FAMILIES = {
    "states": Family("S1: expression states", genes.states, (0.4, 1.2, 2.0, 2.8)),
    "cycles": Family("S2: cell cycle", genes.cycles, (0.5, 1.5, 2.5, 3.5), 8),
    "time_courses": Family("Smooth time courses", genes.time_courses, (0.2, 0.4, 0.65, 1.0)),
    "unequal_sizes": Family("Very unequal sizes", genes.unequal_sizes, (0.4, 0.7, 1.0, 1.4)),
    "unequal_spread": Family("Unequal, long clusters", genes.unequal_spread, (0.3, 0.5, 0.8, 1.1)),
    "heavy_tails": Family("Heavy tails", genes.heavy_tails, (0.25, 0.5, 0.75, 1.0)),
    "scattered": Family("Scattered genes", genes.scattered, (0.3, 0.55, 0.8, 1.1)),
    "counts": Family("Logged counts", genes.counts, (0.2, 0.4, 0.65, 0.9)),
    "nested": Family("Groups of similar clusters", genes.nested, (0.2, 0.35, 0.5, 0.7)),
    "correlated": Family("Correlated noise", genes.correlated, (0.4, 0.7, 1.0, 1.4)),
    "markers": Family("Few markers", samples.markers, (0.5, 0.8, 1.1, 1.5), 6, "samples"),
    "programmes": Family(
        "Correlated genes", samples.programmes, (0.5, 0.8, 1.1, 1.5), 6, "samples"
    ),
    "null_independent": Family("Independent noise", nulls.independent, (30, 8, 4, 3), 1),
    "null_correlated": Family("Correlated noise", nulls.correlated, (0.3, 0.6, 0.8, 0.95), 1),
    "null_samples": Family("Gene programmes", nulls.programmes, (0, 0.5, 1, 2), 1, "samples"),
    "pulses": Family("Pulses with delays", genes.pulses, (0.2, 0.4, 0.6, 0.9), 8),
    "modules": Family("Co-expression modules", genes.modules, (0.4, 0.7, 1.0, 1.4)),
    "designs": Family("Replicated designs", genes.designs, (0.3, 0.5, 0.8, 1.1)),
    "dropouts": Family("Dropouts", genes.dropouts, (0.3, 0.5, 0.8, 1.1)),
    "tumours": Family("Impure tumours", samples.tumours, (0.3, 0.5, 0.8, 1.1), 6, "samples"),
    "null_counts": Family("Counts", nulls.counts, (0.1, 0.3, 0.6, 1.0), 1),
    "null_tumours": Family("Impure tumours", samples.tumours, (0.3, 0.5, 0.8, 1.1), 1, "samples"),
    "tissue_atlas": Family(
        "Tissue atlas", experiments.tissue_atlas, (0.51, 0.85, 1.26, 1.72), held_out=True
    ),
    "knockouts": Family(
        "Deletion strains", experiments.knockouts, (0.58, 0.97, 1.45, 2.1), held_out=True
    ),
    "dose_responses": Family(
        "Dose responses", experiments.dose_responses, (0.56, 0.94, 1.32, 1.85), held_out=True
    ),
    "tissue_sections": Family(
        "Tissue sections", experiments.tissue_sections, (0.23, 0.38, 0.55, 0.8), held_out=True
    ),
    "small_arrays": Family(
        "Few arrays", experiments.small_arrays, (0.22, 0.37, 0.58, 0.85), held_out=True
    ),
    "paired_donors": Family(
        "Paired donors", experiments.paired_donors, (0.52, 0.87, 1.22, 1.72), held_out=True
    ),
    "single_cells": Family(
        "Single cells", studies.single_cells, (0.66, 1.1, 1.36, 1.66), 6, "samples"
    ),
    "archived_biopsies": Family(
        "Archived biopsies",
        studies.archived_biopsies,
        (0.66, 1.1, 1.34, 1.66),
        6,
        "samples",
    ),
    "cell_lines": Family("Cell lines", studies.cell_lines, (0.91, 1.52, 1.74, 2.14), 6, "samples"),
    "null_related_strains": Family(
        "Related strains", experiments.related_strains, (0.1, 0.3, 0.5, 0.7), 1, held_out=True
    ),
    "null_healthy_blood": Family(
        "Healthy blood", studies.healthy_blood, (0.1, 0.2, 0.35, 0.5), 1, "samples"
    ),
    "drug_classes": Family(
        "Drug classes", cohorts.drug_classes, (1.14, 1.9, 2.34, 2.77), 6, "samples"
    ),
    "embryo_stages": Family(
        "Embryo stages", cohorts.embryo_stages, (0.52, 0.87, 1.04, 1.24), 6, "samples"
    ),
    "brain_regions": Family(
        "Brain regions", cohorts.brain_regions, (0.52, 0.87, 1.08, 1.29), 6, "samples"
    ),
    "null_unrelated_donors": Family(
        "Unrelated donors", cohorts.unrelated_donors, (0.1, 0.25, 0.4, 0.6), 1, "samples"
    ),
    "sorted_populations": Family(
        "Sorted populations",
        profiling.sorted_populations,
        (0.55, 0.92, 1.19, 1.37),
        6,
        "samples",
    ),
    "proteomes": Family("Proteomes", profiling.proteomes, (0.82, 1.36, 1.74, 2.16), 6, "samples"),
    "stressed_plants": Family(
        "Stressed plants", profiling.stressed_plants, (0.48, 0.8, 1.09, 1.55), 6, "samples"
    ),
    "bacterial_media": Family(
        "Bacterial media",
        profiling.bacterial_media,
        (0.77, 1.28, 1.67, 2.06),
        6,
        "samples",
    ),
    "null_regulatory_network": Family(
        "Regulatory network",
        profiling.regulatory_network,
        (0.3, 0.5, 0.7, 0.85),
        1,
        "samples",
    ),
    "null_muscle_biopsies": Family(
        "Muscle biopsies", profiling.muscle_biopsies, (0.1, 0.2, 0.35, 0.5), 1, "samples"
    ),
    "yeast_shocks": Family(
        "Yeast shocks", screens.yeast_shocks, (0.32, 0.53, 0.82, 1.22), held_out=True
    ),
    "circadian_organs": Family(
        "Circadian organs", screens.circadian_organs, (0.5, 0.84, 1.33, 1.97), held_out=True
    ),
    "ribosome_footprints": Family(
        "Ribosome footprints", screens.ribosome_footprints, (0.29, 0.49, 0.88, 1.4), held_out=True
    ),
    "linkage_hotspots": Family(
        "Linkage hotspots", screens.linkage_hotspots, (0.66, 1.1, 1.7, 2.49), held_out=True
    ),
    "gradient_fractions": Family(
        "Gradient fractions", screens.gradient_fractions, (0.24, 0.4, 0.6, 0.85), held_out=True
    ),
    "null_self_hybridisations": Family(
        "Self-hybridisations",
        screens.self_hybridisations,
        (0.2, 0.45, 0.7, 1.0),
        1,
        held_out=True,
    ),
    "null_drifting_cultures": Family(
        "Drifting cultures",
        screens.drifting_cultures,
        (0.2, 0.45, 0.65, 0.85),
        1,
        held_out=True,
    ),
    "spotted_carcinomas": Family(
        "Spotted carcinomas",
        clinics.spotted_carcinomas,
        (0.71, 1.19, 1.62, 2.3),
        6,
        "samples",
        held_out=True,
    ),
    "fusion_leukaemias": Family(
        "Fusion leukaemias",
        clinics.fusion_leukaemias,
        (0.59, 0.98, 1.26, 1.64),
        9,
        "samples",
        held_out=True,
    ),
    "methylation_classes": Family(
        "Methylation classes",
        clinics.methylation_classes,
        (0.8, 1.33, 1.65, 2.07),
        6,
        "samples",
        held_out=True,
    ),
    "targeted_panels": Family(
        "Targeted panels",
        clinics.targeted_panels,
        (0.85, 1.42, 1.85, 2.43),
        6,
        "samples",
        held_out=True,
    ),
    "aneuploid_subtypes": Family(
        "Aneuploid subtypes",
        clinics.aneuploid_subtypes,
        (0.62, 1.03, 1.25, 1.57),
        6,
        "samples",
        held_out=True,
    ),
    "febrile_patients": Family(
        "Febrile patients",
        clinics.febrile_patients,
        (0.39, 0.65, 1.26, 1.81),
        6,
        "samples",
        held_out=True,
    ),
    "null_autopsy_livers": Family(
        "Autopsy livers",
        clinics.autopsy_livers,
        (0.2, 0.4, 0.7, 1.0),
        1,
        "samples",
        held_out=True,
    ),
    "null_ageing_methylomes": Family(
        "Ageing methylomes",
        clinics.ageing_methylomes,
        (0.3, 0.6, 1.0, 1.5),
        1,
        "samples",
        held_out=True,
    ),
}
