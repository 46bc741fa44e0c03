import numpy as np
import pytest
from samples import blobs
from scipy.spatial.distance import pdist

import clustval
from clustval.indices.bounds import Bounds
from clustval.simulate.cycles import simulate_cycles
from clustval.simulate.states import simulate_states

X, LABELS = blobs(0)


def test_bounds_are_areas_between_the_landmarks():
    data = simulate_cycles(np.random.default_rng(0), 0.7)[0]
    bounds, pairs = clustval.gpv_bounds(data), pdist(data, "correlation")
    a, b, c = (np.array(bounds.landmarks) + 1) / 100
    assert a < b < c < 1  # neighbouring phases are 72 degrees apart
    assert bounds.alpha == pytest.approx((pairs < a).sum() / (pairs < b).sum())
    assert bounds.beta == pytest.approx(((a <= pairs) & (pairs < c)).mean())
    assert (pairs < b).mean() == pytest.approx(0.2, abs=0.01)  # the pairs within clusters


def test_a_peak_at_zero_counts():
    assert clustval.gpv_bounds(simulate_states(np.random.default_rng(0), 0)[0]).landmarks[0] < 6


def test_one_mode_has_no_bounds():
    bounds = clustval.gpv_bounds(np.random.default_rng(0).normal(size=(300, 30)))
    assert (bounds.alpha, bounds.beta, bounds.parameters) == (None, None, (0.4, 0.2))


@pytest.mark.parametrize(
    ("bounds", "parameters"),
    [((0.43, 0.26), (0.4, 0.25)), ((0.01, 0.35), (0.05, 0.35)), ((0.9, 0.63), (0.4, 0.6))],
)
def test_parameters_follow_the_rules(bounds, parameters):
    assert Bounds(*bounds, None, None).parameters == parameters


def test_parameters_default_to_the_automatic_ones():
    alpha, beta = clustval.gpv_bounds(X).parameters
    assert clustval.gpv_score(X, LABELS) == clustval.gpv_score(X, LABELS, alpha, beta)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: clustval.gpv_score(np.where(X[3, 2] == X, np.nan, X), LABELS), "row 3, column 2"),
        (lambda: clustval.score(np.where(X[3, 2] == X, np.inf, X), {0: LABELS}, "dunn"), "row 3"),
        (lambda: clustval.gpv_score(X, LABELS[1:]), "has 48 objects"),
        (lambda: clustval.gpv_score(X, [None, *LABELS[1:]]), "no label at row 0"),
        (lambda: clustval.gpv_score(np.vstack([X[1:], [0.1] * 6]), LABELS), "Row 47 .* flat"),
        (lambda: clustval.gpv_score(X, LABELS, alpha=0), "alpha must be above 0"),
        (lambda: clustval.gpv_score(X[0], LABELS), "must be a matrix"),
        (lambda: clustval.gpv_score([["a", "b"]] * 3, [0, 0, 1]), "only numbers"),
        (lambda: clustval.score(X, LABELS), "as a dictionary"),
        (lambda: clustval.score(X, {4: LABELS}, ["dun"]), "Unknown index 'dun'"),
        (lambda: clustval.score(X, {4: LABELS}, metric="l7"), "Unknown metric"),
        (lambda: clustval.cluster(X, "means"), "Unknown algorithm"),
        (lambda: clustval.cluster(X, ks=[49]), "more than the 48 objects"),
        (lambda: clustval.cluster(X, ks=[2.5]), "whole numbers"),
    ],
)
def test_bad_input_gets_one_clear_line(call, message):
    with pytest.raises(clustval.InputError, match=message) as error:
        call()
    assert "\n" not in str(error.value)
