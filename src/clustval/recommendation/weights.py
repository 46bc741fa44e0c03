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
        per_k=(0.75, -0.84, 3.56, 2.13, 3.83, -7.63, -0.46, -0.93),
        overall=(-8.83, 3.82, 0.42, -2.24, 3.43, -2.06),
        confidence=(-0.73, 0.46, 0.97, 0.25, -0.69),
    ),
}
