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
        per_k=(0.67, -1.15, 1.63, 1.49, 4.89, -5.05, -0.48, -1.13),
        overall=(6.17, -0.27, -0.51, 0.86, -1.72, 0.16, -1.74, -6.43),
        confidence=(-0.97, 0.5, 0.1, 0.25, -2.85),
    ),
}
