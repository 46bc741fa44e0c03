"""The simulated data sets, each drawn from a seed that its name decides."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from clustval.arrays import Floats, Labels
from clustval.papers.design import MODELS
from clustval.seeds import rng_for
from clustval.simulate.cycles import simulate_cycles
from clustval.simulate.states import simulate_states


def draw_set(study: Mapping[str, Any], level: int, number: int) -> tuple[Floats, Labels]:
    """Give one data set and its true clusters."""
    model = study["model"]
    rng, noise = rng_for(study["seed"], model, level, number), MODELS[model].noise[level - 1]
    if model == "S2":
        return simulate_cycles(rng, noise, random_phases=study["phases"] == "random")
    X, truth = simulate_states(rng, noise)
    return (np.exp(X) if study["scale"] == "linear" else X), truth
