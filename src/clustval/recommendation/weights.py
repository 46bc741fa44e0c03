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
        per_k=(-0.09, 2.98, 0.44, 1.46, 0.77, -2.14, 4.35, 1.62, -6.4, 2.34, -0.95),
        overall=(1.82, 3.19, -4.23, 4.15),
        confidence=(-0.22, 0.65, -0.05, 0.08, 0.18),
    ),
    "samples": Weights(
        per_k=(0.74, -0.89, 0.65, 0.64, 3.67, -4.48, -1.0, -1.31),
        overall=(-6.89, 3.44, 0.61, 1.32, -0.64),
        confidence=(-0.26, 0.54, 0.76, 0.14, -0.76),
    ),
}
