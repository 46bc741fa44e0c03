"""Properties that every row of the table of indices must have."""

import numpy as np
import pandas as pd
import pytest
from samples import blobs

import clustval
from clustval.indices import INDICES

pytestmark = pytest.mark.parametrize("name", INDICES)


def scored(name, X, sweep):
    return clustval.score(X, sweep, [name], alpha=0.5, beta=0.25)[name]


@pytest.fixture(params=range(3))
def case(request):
    X = blobs(request.param)[0]
    return X, clustval.cluster(X, "hc_average", range(2, 7))


def test_names_of_labels_do_not_matter(name, case):
    X, sweep = case
    renamed = {k: [f"group {9 - label}" for label in labels] for k, labels in sweep.items()}
    assert scored(name, X, sweep).notna().sum() >= 4
    pd.testing.assert_series_equal(scored(name, X, renamed), scored(name, X, sweep), rtol=1e-9)


def test_order_of_rows_columns_and_keys_does_not_matter(name, case):
    X, sweep = case
    order = np.random.default_rng(0).permutation(len(X))
    shuffled = scored(name, X[order, ::-1], {k: sweep[k][order] for k in reversed(sweep)})
    np.testing.assert_allclose(shuffled.sort_index(), scored(name, X, sweep), rtol=1e-9)


def test_offset_does_not_matter(name, case):
    X, sweep = case
    np.testing.assert_allclose(scored(name, X + 1e6, sweep), scored(name, X, sweep), rtol=1e-6)


@pytest.mark.parametrize("factor", [1e-9, 1e9])
def test_scale_changes_no_ranking(name, case, factor):
    X, sweep = case
    ratios = (scored(name, X * factor, sweep) / scored(name, X, sweep)).dropna()
    assert len(ratios) >= 4
    np.testing.assert_allclose(ratios, 1 if INDICES[name].scale_free else ratios.iloc[0], 1e-9)


def test_one_cluster_or_one_per_object_is_undefined_and_changes_nothing(name, case):
    X, sweep = case
    table = clustval.score(X, {1: [0] * len(X), **sweep, 99: range(len(X))}, [name])
    assert table.loc[[1, 99], name].isna().all()
    assert "two clusters" in table.attrs["reasons"][1, name]
    assert "of its own" in table.attrs["reasons"][99, name]
    assert clustval.best_k(table[name]) in sweep
    np.testing.assert_allclose(table[name][list(sweep)], clustval.score(X, sweep, [name])[name])


def test_identical_objects_are_undefined(name):
    X = np.tile([0.1, 0.7, 0.3], (12, 1))
    table = clustval.score(X, {k: np.arange(12) % k for k in (2, 3, 4)}, [name])
    assert table[name].isna().all()
    assert len(table.attrs["reasons"]) == 3
    assert clustval.best_k(table[name]) is None


def test_coincident_centroids_never_win(name):
    half, labels = blobs(0, k=2, spread=6)
    X, truth = np.vstack([half, half]), np.r_[labels, labels]
    sweep = {2: truth, 3: np.r_[labels, 2 * labels], 4: np.r_[labels, labels + 2]}
    table = clustval.score(X, {**sweep, "halves": np.arange(len(X)) // len(half)}, [name])
    assert clustval.best_k(table[name]) != "halves"
    assert table[name].isna().sum() == len(table.attrs["reasons"])


def test_unclustered_objects_are_left_out(name, case):
    X, sweep = case
    padded = {k: np.r_[labels, -1, -1] for k, labels in sweep.items()}
    table = clustval.score(np.vstack([X, X[:2] * 50]), padded, [name], alpha=0.5, beta=0.25)
    np.testing.assert_allclose(table[name], scored(name, X, sweep), rtol=1e-9)
    assert table.attrs["scored_share"][2] == len(X) / (len(X) + 2)


def test_groups_are_separate_sweeps(name, case):
    X, sweep = case
    other = clustval.cluster(X, "kmeans", range(2, 5))
    both = {("a", k): v for k, v in sweep.items()} | {("b", k): v for k, v in other.items()}
    np.testing.assert_allclose(scored(name, X, both)["b"], scored(name, X, other), rtol=1e-9)


def test_the_truth_beats_a_shuffle(name):
    X, truth = blobs(1, n=90, p=8, k=3, spread=5)
    sweep = {k: clustval.cluster(X, "kmeans", k)[k] for k in (2, 4)}
    rng = np.random.default_rng(0)
    keyed = {("true", k): v for k, v in (sweep | {3: truth}).items()}
    keyed |= {("shuffled", k): rng.permutation(v) for (_, k), v in keyed.items()}
    assert clustval.best_k(scored(name, X, keyed).xs(3, level=1)) == "true"
