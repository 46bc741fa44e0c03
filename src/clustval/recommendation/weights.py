"""The coefficients of the terms, as `python -m clustval.kbenchmark.calibrate` fits them."""

from dataclasses import dataclass

Coefficients = tuple[float, ...]


@dataclass(frozen=True)
class Weights:
    """`per_k` weighs each K's terms, `overall` those of the whole set."""

    per_k: Coefficients
    overall: Coefficients
    confidence: Coefficients


WEIGHTS = {
    "genes": Weights(
        per_k=(-0.21, 5.09, 0.9, 1.92, 0.8, -1.2, 3.37, 1.0, -3.49, -6.53, 1.91, -1.4, 3.1),
        overall=(5.92, 3.55, -3.46, 1.58),
        confidence=(-0.34, 0.67, -1.66, 0.22, -2.5),
    ),
    "samples": Weights(
        per_k=(0.81, -0.98, 1.57, 1.72, 3.82, -5.93, -0.5, -1.17),
        overall=(6.28, -0.37, -0.48, 0.88, -1.69, 0.03, -1.75, -6.4),
        confidence=(-0.94, 0.5, 0.08, 0.25, -2.86),
    ),
}
