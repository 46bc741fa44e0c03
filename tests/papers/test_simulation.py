import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from clustval.indices import INDICES
from clustval.intervals import mean_difference, paired_difference, wilson
from clustval.papers.aernc import aernc_table, choose_ks
from clustval.papers.simulation import draw_set

S1 = {"model": "S1", "seed": 0, "scale": "log"}
S2 = {"model": "S2", "seed": 0, "phases": "even"}


def test_s1_has_the_stated_sizes_and_spread():
    X, truth = draw_set(S1, 5, 0)
    assert X.shape[1] == 50
    assert len(set(truth)) == 11
    assert (np.bincount(truth) % 4 == 0).all()
    spread = np.sqrt(pd.DataFrame(X).groupby(truth).var().to_numpy().mean())
    assert spread == pytest.approx(np.hypot(0.1, 0.4), rel=0.03)
    assert np.allclose(draw_set(S1 | {"scale": "linear"}, 5, 0)[0], np.exp(X))


def test_s2_has_the_mean_and_variance_of_its_equation():
    X = np.vstack([draw_set(S2, 7, number)[0][100:200] for number in range(60)])
    y, z = 1.3, 0.13
    angle = 2 * np.pi * np.arange(1, 25) / 8 - 2 * np.pi * 2 / 5
    mean = 9 * np.sin(angle) * np.exp(-(z**2) / 2)
    sine_squared = (1 - np.cos(2 * angle) * np.exp(-2 * z**2)) / 2
    variance = 1 + (9 + y**2) * (1 + (9 + y**2) * sine_squared) - mean**2
    np.testing.assert_allclose(X.mean(axis=0), mean, atol=0.35)
    np.testing.assert_allclose(X.var(axis=0), variance, rtol=0.1)


def test_a_set_depends_on_its_name_alone():
    first = draw_set(S2, 3, 7)[0]
    assert (first == draw_set(S2, 3, 7)[0]).all()
    for other in (draw_set(S2, 3, 8), draw_set(S2 | {"seed": 1}, 3, 7)):
        assert not np.isclose(first, other[0]).all(axis=1).any()


def test_aernc_respects_direction_and_counts_undefined_as_a_miss():
    peaks = {0: [1, 3, 2], 1: [3, 1, 2], 2: [np.nan] * 3, 3: [np.nan, 2, 2]}
    rows = [
        {"model": "S2", "level": 1, "algorithm": "som", "set": number, "k": k, "k_obtained": k - 1}
        | dict.fromkeys([*INDICES, "ari"], value)
        for number, values in peaks.items()
        for k, value in zip((4, 5, 6), values, strict=True)
    ]
    table = aernc_table(choose_ks(pd.DataFrame(rows[::-1]))).set_index("index")
    assert table.loc["gpv", ["aernc", "n", "n_undefined"]].tolist() == [0.5, 4, 1]
    assert table.loc["davies_bouldin", ["aernc", "aernc_obtained"]].tolist() == [0.5, 0]


@pytest.mark.parametrize(("hits", "n"), [(0, 4), (7, 10), (1000, 1000)])
def test_wilson_equals_scipys(hits, n):
    assert wilson(hits / n, n) == pytest.approx(
        tuple(binomtest(hits, n).proportion_ci(method="wilson"))
    )


def test_intervals_of_differences_cover_the_truth():
    draws = np.random.default_rng(0).random((600, 2, 40)) < [[0.9], [0.7]]
    for interval in (lambda a, b: paired_difference(1.0 * a - b), mean_difference):
        low, high = np.array([interval(a, b) for a, b in draws]).T
        assert 0.93 <= ((low < 0.2) & (high > 0.2)).mean() <= 0.99
