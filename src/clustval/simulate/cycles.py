"""S2: clusters of cell-cycle genes that differ in phase (Zhao et al. 2001)."""

import numpy as np

from clustval.arrays import Floats, Labels

_MAGNITUDE = 3
_PERIOD = 8


def simulate_cycles(
    rng: np.random.Generator,
    noise: float,
    *,
    k: int = 5,
    size: int = 100,
    n_samples: int = 24,
    random_phases: bool = False,
) -> tuple[Floats, Labels]:
    """Draw genes and their clusters; `noise` acts on the magnitude, a tenth of it on the phase."""
    labels = np.repeat(np.arange(k), size)
    r = rng.standard_normal((5, k * size, n_samples))
    phases = 2 * np.pi * (rng.random(k) if random_phases else np.arange(1, k + 1) / k)
    angle = 2 * np.pi * np.arange(1, n_samples + 1) / _PERIOD - phases[labels, None]
    wave = (_MAGNITUDE + noise * r[3]) * np.sin(angle + noise / 10 * r[4])
    return r[0] + (_MAGNITUDE + noise * r[1]) * (r[2] + wave), labels
