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
        per_k=(1.07, 4.41, 1.86, 2.16, 0.68, -2.22, 3.84, 1.64, -2.62, -5.66, 2.29, -1.29, -1.19),
        overall=(4.18, 2.96, -3.03, 1.49),
        confidence=(-0.54, 0.62, 0.34, 0.28, -0.23),
    ),
    "samples": Weights(
        per_k=(0.72, -0.87, 3.22, 2.19, 3.46, -7.64, -0.9, -1.24),
        overall=(-9.31, 3.87, 0.53, -2.38, 3.27, -1.69),
        confidence=(-0.14, 0.57, 0.48, 0.11, -0.45),
    ),
}
