"""Choose K by the BIC of a shared-covariance mixture with a background component."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtrc, softmax

from clustval.arrays import UNCLUSTERED, Floats, as_matrix, principal_scores, standardise_rows
from clustval.errors import InputError
from clustval.recommendation.result import Recommendation
from clustval.seeds import rng_for

_MOST_FITTED = 3000


def recommend(
    X: ArrayLike, objects: str = "genes", max_k: int = 15, seed: int = 0, k: int | None = None
) -> Recommendation:
    """Choose the number of clusters among the rows of X, or partition them into `k`."""
    if objects not in ("genes", "samples"):
        raise InputError(f"objects must be 'genes' or 'samples', not {objects!r}.")
    matrix = as_matrix(X)
    if k is not None and not 1 <= k <= len(matrix):
        raise InputError(f"k must be from 1 to the number of objects ({len(matrix)}), not {k}.")
    everyone = principal_scores(standardise_rows(matrix) if objects == "genes" else matrix)
    everyone = everyone[:, : max(2, min(50, len(matrix) // 6))]
    rng = rng_for("recommend", seed)
    points, notes = everyone, []
    if len(points) > _MOST_FITTED:
        points = rng.permutation(points)[:_MOST_FITTED]
        notes.append(f"K was chosen on a seeded subsample of {_MOST_FITTED:,} objects.")
    max_k = max(1, min(max_k, len(points) // 3))
    fits = {size: _fit(points, size, rng) for size in {*range(1, max_k + 1), k or 1}}
    bic = np.array([fit[0] for fit in fits.values()])
    support = dict(zip(fits, softmax(bic / 10).tolist(), strict=True))
    ranked = sorted(support, key=lambda size: -support[size])
    chosen = k or ranked[0]
    shares = _expect(everyone, everyone.var(axis=0), *fits[chosen][1:])[1]
    order = np.argsort(-np.bincount(shares[:, :-1].argmax(axis=1), minlength=chosen))
    own = shares[:, order]
    nearest = own.argmax(axis=1)
    scattered = (shares[:, -1] > 0.5) & (chosen > 1)
    again = _expect(everyone, everyone.var(axis=0), *_fit(points[::2], chosen, rng)[1:])[1]
    both = np.eye(chosen)[nearest].T @ np.eye(chosen)[again[:, :-1].argmax(axis=1)]
    union = both.sum(axis=0) + both.sum(axis=1, keepdims=True) - both
    return Recommendation(
        k=chosen,
        labels=np.where(scattered, UNCLUSTERED, nearest),
        nearest=nearest,
        membership=own.max(axis=1),
        stability=(both / np.maximum(union, 1)).max(axis=1),
        support=support,
        confidence=support[chosen],
        runner_up=next((size for size in ranked if size != chosen), None),
        p_no_clusters=float(chdtrc(1, 2 * (bic.max() - fits[1][0]))),
        at_edge=chosen == max_k,
        notes=tuple(notes),
    )


def _expect(
    points: Floats, broad: Floats, weights: Floats, centres: Floats, covariance: Floats
) -> tuple[float, Floats]:
    root = np.linalg.cholesky(covariance)
    whiten = np.linalg.inv(root).T
    a, b = points @ whiten, centres @ whiten
    squares = (a**2).sum(axis=1)[:, None] - 2 * a @ b.T + (b**2).sum(axis=1)
    broad = broad + 1e-12
    background = -0.5 * ((points**2 / broad).sum(axis=1) + np.log(broad).sum())
    logs = np.c_[-0.5 * squares - np.log(root.diagonal()).sum(), background] + np.log(weights)
    top = logs.max(axis=1, keepdims=True)
    shares = np.exp(logs - top)
    total = shares.sum(axis=1, keepdims=True)
    return float((top + np.log(total)).sum()), shares / total


def _fit(points: Floats, k: int, rng: np.random.Generator) -> tuple[float, Floats, Floats, Floats]:
    n, d = points.shape
    broad = points.var(axis=0)
    fits = []
    for full in (False, False, True):
        distances = ((points - points[rng.integers(n)]) ** 2).sum(axis=1)[:, None]
        while distances.shape[1] < k:
            closest = distances.min(axis=1) + 1e-12
            picks = points[rng.choice(n, 8, p=closest / closest.sum())]
            trials = ((points[:, None] - picks) ** 2).sum(axis=2)
            best = np.minimum(trials, closest[:, None]).sum(axis=0).argmin()
            distances = np.c_[distances, trials[:, best]]
        shares = np.c_[0.95 * np.eye(k)[distances.argmin(axis=1)], np.full(n, 0.05)]
        for _ in range(25):
            sizes = shares.sum(axis=0) + 1e-9
            own = shares[:, :k]
            centres = own.T @ points / sizes[:k, None]
            scatter = (points.T * own.sum(axis=1)) @ points - (centres.T * sizes[:k]) @ centres
            scatter = scatter if full else np.eye(d) * scatter.trace() / d
            covariance = scatter / sizes[:k].sum() + np.eye(d) * (1e-4 * broad.mean() + 1e-12)
            likelihood, shares = _expect(points, broad, sizes / n, centres, covariance)
        free = k * (d + 1) + (d * (d + 1) / 2 if full else 1)
        fits.append((likelihood - free * np.log(n) / 2, sizes / n, centres, covariance))
    return max(fits, key=lambda fit: fit[0])
