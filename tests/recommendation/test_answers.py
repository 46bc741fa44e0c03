import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score
from sklearn.utils.estimator_checks import parametrize_with_checks

import clustval
from clustval.arrays import standardise_rows
from clustval.pipeline.locations import ROOT
from clustval.simulate.cycles import simulate_cycles
from clustval.simulate.families.parts import autoregressive, random_shapes


def gene_clusters(seed, k=5, size=40, columns=16, noise=0.6):
    rng = np.random.default_rng(seed)
    truth = np.repeat(np.arange(k), size)
    return rng.normal(rng.normal(size=(k, columns))[truth], noise), truth


def sample_classes(seed, k=3, size=15, share=0.08):
    rng = np.random.default_rng(seed)
    truth = np.repeat(np.arange(k), size)
    markers = rng.normal(0, 2, (k, 600)) * (rng.random((k, 600)) < share)
    return rng.normal(markers[truth] + rng.normal(8, 2, 600)), truth


MAKERS = {"genes": gene_clusters, "samples": sample_classes}


@pytest.mark.parametrize("objects", MAKERS)
@pytest.mark.parametrize("k", [2, 4, 7])
def test_clear_clusters_are_found(objects, k):
    X, truth = MAKERS[objects](k, k=k)
    answer = clustval.recommend(X, objects)
    assert answer.k == k
    assert adjusted_rand_score(truth, answer.labels) > 0.95
    assert answer.p_no_clusters < 0.01 and answer.stability.min() > 0.8 and not answer.at_edge
    assert sum(answer.support.values()) == pytest.approx(1)
    sizes = np.bincount(answer.labels[answer.labels >= 0])
    assert (np.diff(sizes) <= 0).all()


def test_the_papers_cell_cycle_model():
    assert clustval.recommend(simulate_cycles(np.random.default_rng(0), 1.5)[0]).k == 5


@pytest.mark.parametrize(("objects", "shape"), [("genes", (300, 14)), ("samples", (50, 400))])
def test_correlated_noise_has_no_clusters(objects, shape):
    for seed in range(5):
        rng = np.random.default_rng(seed)
        factors = rng.normal(size=(shape[0], 2)) @ rng.normal(size=(2, shape[1]))
        answer = clustval.recommend(rng.normal(factors), objects)
        assert answer.k == 1 and not answer.labels.any()


def test_skewed_noise_has_no_clusters_but_markers_of_each_column_do():
    rng = np.random.default_rng(0)
    assert clustval.recommend(rng.exponential(size=(600, 12))).k == 1
    assert clustval.recommend(rng.gamma(4, size=(1500, 10))).k == 1
    assert clustval.recommend(rng.normal(6 * np.repeat(np.eye(8), 50, axis=0))).k == 8


def test_samples_with_two_features():
    centres = np.repeat([[0, 0], [0, 6], [6, 0], [7, 7]], 50, axis=0)
    assert clustval.recommend(np.random.default_rng(0).normal(centres), "samples").k == 4


def test_scattered_genes_are_left_out():
    X, truth = gene_clusters(1, columns=20, noise=0.4)
    answer = clustval.recommend(np.vstack([X, np.random.default_rng(2).normal(size=(100, 20))]))
    assert answer.k == 5
    assert (answer.labels[200:] == -1).mean() > 0.9 and (answer.labels[:200] == -1).mean() < 0.02
    assert set(answer.nearest) == set(range(5))
    assert np.median(answer.membership[200:]) < 0.1 < 0.9 < np.median(answer.membership[:200])
    assert adjusted_rand_score(truth, answer.nearest[:200]) == 1


def test_nested_clusters_give_the_fine_level_then_the_coarse():
    rng = np.random.default_rng(3)
    shapes = rng.normal(np.repeat(rng.normal(size=(2, 20)), 3, axis=0), 0.5)
    answer = clustval.recommend(rng.normal(np.repeat(shapes, 40, axis=0), 0.25))
    assert (answer.k, answer.runner_up) == (6, 2)


@pytest.mark.parametrize("objects", MAKERS)
@pytest.mark.parametrize("seed", range(3))
def test_order_scale_outliers_and_repeats_change_nothing(objects, seed):
    X, _ = MAKERS[objects](seed)
    rng, usual = np.random.default_rng(seed + 100), clustval.recommend(X, objects)
    rows, columns = rng.permutation(len(X)), rng.permutation(X.shape[1])
    shuffled = clustval.recommend(X[np.ix_(rows, columns)], objects)
    assert shuffled.labels.tolist() == usual.labels[rows].tolist()
    outlier = np.vstack([X, rng.normal(0, 100, X.shape[1])])
    for changed in (X * 1e-9, X * 1e9, X + 1e6, outlier, np.vstack([X, *[X[3]] * 5])):
        assert clustval.recommend(changed, objects).k == usual.k


def test_the_edge_of_the_range_and_an_imposed_k():
    X, _ = gene_clusters(4, k=6)
    capped = clustval.recommend(X, max_k=3)
    assert (capped.k, capped.at_edge) == (3, True)
    for k in (2, 9):
        imposed = clustval.recommend(X, k=k)
        assert set(imposed.nearest) == set(range(k))
        assert imposed.runner_up == 6 and imposed.confidence < 0.1


def test_golubs_three_leukemias():
    matrix = clustval.read_expression(ROOT / "resources/golub.tsv.gz")
    classes = pd.read_csv(ROOT / "resources/golub_labels.tsv", sep="\t", index_col=0).iloc[:, 0]
    variable = matrix.loc[matrix.var(axis=1).nlargest(1000).index]
    answer = clustval.recommend(variable.T, "samples")
    # The labels tell only ALL from AML; ALL is known to have a B-cell and a T-cell kind.
    counts = pd.crosstab(answer.labels, classes[matrix.columns].to_numpy())
    assert sorted(counts.idxmax(axis=1)) == ["ALL", "ALL", "AML"]
    assert counts.max(axis=1).sum() >= 35


@pytest.mark.parametrize("seed", range(24))
def test_any_small_matrix_gets_a_consistent_answer(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(rng.integers(2, 14), rng.integers(3, 9)))
    X = X[rng.integers(len(X), size=rng.integers(2, 40))] if seed % 3 == 0 else X
    answer = clustval.recommend(X, "genes" if seed % 2 else "samples")
    assert set(answer.nearest) == set(range(answer.k)) and len(answer.labels) == len(X)
    assert 0 <= answer.confidence <= 1 and 0 <= answer.p_no_clusters <= 1


@pytest.mark.parametrize(
    ("X", "options", "message"),
    [
        ([[1, 2, np.nan], [1, 2, 3]], {}, "NaN"),
        ([[1, 1, 1], [1, 2, 3]], {}, "flat"),
        ([[1, 2], [2, 1]], {}, "three or more"),
        (np.eye(5), {"objects": "cells"}, "'genes' or 'samples'"),
        (np.eye(5), {"max_k": 0}, "max_k"),
        (np.eye(5), {"k": 9}, "fewer clusters"),
    ],
)
def test_bad_input(X, options, message):
    with pytest.raises(clustval.InputError, match=message):
        clustval.recommend(X, **options)


@parametrize_with_checks([clustval.AutoCluster()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("seed", range(3))
def test_lost_values_make_no_clusters_of_their_own(seed):
    X, truth = gene_clusters(seed, k=6, size=60, noise=0.2)
    kept = np.random.default_rng(seed).random(X.shape) > 0.04
    answer = clustval.recommend((X + 3) * kept)
    assert answer.k == 6 and adjusted_rand_score(truth, answer.nearest) > 0.95


def test_heavy_tails_do_not_hide_the_phases_of_a_cycle():
    assert clustval.recommend(simulate_cycles(np.random.default_rng(0), 2.5, k=4)[0]).k == 4


def test_a_strong_programme_does_not_hide_classes_of_samples():
    X, truth = sample_classes(5, size=25)
    rng = np.random.default_rng(5)
    answer = clustval.recommend(X + np.outer(rng.normal(size=75), rng.normal(0, 2, 600)), "samples")
    assert answer.k == 3 and adjusted_rand_score(truth, answer.labels) > 0.95


@pytest.mark.parametrize(("k", "size"), [(2, 3), (3, 3), (4, 3), (5, 2), (2, 5)])
def test_small_replicated_experiments(k, size):
    X, truth = sample_classes(6, k, size, share=0.3)
    assert adjusted_rand_score(truth, clustval.recommend(X, "samples").labels) == 1
    assert clustval.recommend(sample_classes(6, 1, k * size)[0], "samples").k == 1


def test_genes_that_vary_by_degrees_get_a_few_clusters_whatever_the_seed_or_an_outlier():
    rng, time = np.random.default_rng(7), np.linspace(0, 1, 20)
    X = rng.normal(np.exp(-(((time - rng.random((600, 1))) / 0.15) ** 2)), 0.12)
    answer = clustval.recommend(X)
    assert 3 <= answer.k <= 7 and answer.confidence < 0.7
    assert any("run together" in note for note in answer.notes)
    again = clustval.recommend(np.vstack([X, rng.normal(0, 10, 20)]), seed=1)
    assert again.support == pytest.approx(answer.support)


@pytest.mark.parametrize("k", [3, 5, 7, 10])
def test_doses_along_one_line(k):
    rng, truth = np.random.default_rng(k), np.repeat(np.arange(k), 10)
    X = rng.normal(np.outer(truth, rng.normal(0, 3, 500) * (rng.random(500) < 0.1)))
    assert adjusted_rand_score(truth, clustval.recommend(X, "samples").labels) == 1


def test_exact_repeats_of_a_few_profiles_are_the_clusters():
    profiles = np.random.default_rng(8).normal(size=(3, 12))
    assert clustval.recommend(np.repeat(profiles, 20, axis=0)).k == 3


def test_a_handful_of_random_genes_has_no_clusters():
    answers = [clustval.recommend(np.random.default_rng(s).normal(size=(9, 5))) for s in range(20)]
    assert sum(answer.k > 1 for answer in answers) <= 1


@pytest.mark.parametrize("objects", MAKERS)
def test_a_crowd_of_copies_is_a_cluster(objects):
    X, truth = MAKERS[objects](9, k=3)
    other = MAKERS[objects](10)[0][0]
    answer = clustval.recommend(np.vstack([X, *[other] * 30]), objects)
    assert adjusted_rand_score([*truth, *[3] * 30], answer.labels) > 0.95


@pytest.mark.parametrize(("k", "size"), [(2, 3), (3, 2), (4, 3)])
def test_perfect_replicates(k, size):
    X = np.repeat(np.random.default_rng(0).normal(size=(k, 10)), size, axis=0)
    assert clustval.recommend(X, "samples").k == k


def test_outliers_are_marked_beyond_the_subsample_and_among_repeats():
    X, _ = gene_clusters(11, k=3, size=500, columns=5, noise=0.2)
    X[:8] = np.random.default_rng(0).normal(0, 200, (8, 5))
    X[8] = X[0]
    labels = clustval.recommend(X, "samples").labels
    assert np.flatnonzero(labels == -1).tolist() == list(range(9))


def test_an_imposed_k_gives_members_their_own_cluster():
    answer = clustval.recommend(np.random.default_rng(0).normal(size=(60, 6)), k=4)
    assert (answer.membership > 0.25).all()


def test_a_small_cluster_beside_a_large_one():
    def found(seed):
        rng = np.random.default_rng(seed)
        truth = np.repeat(np.arange(5), [160, 80, 40, 18, 8])
        return clustval.recommend(rng.normal(rng.normal(size=(5, 18))[truth], 0.9)).k

    assert sum(found(seed) == 5 for seed in range(5)) >= 4


def patients(seed):
    """Three diseases, each with many programmes of its own that are on in only some patients."""
    rng = np.random.default_rng(seed)
    truth = np.repeat(np.arange(3), [45, 25, 20])
    X = rng.normal(rng.normal(0, 0.55, (3, 800))[truth])
    for disease in np.arange(36) % 3:
        active = (truth == disease) & (rng.random(len(truth)) < 0.25)
        X += np.outer(active, rng.normal(0, 2, 800) * (rng.random(800) < 0.05))
    return X, truth


def test_classes_with_much_structure_inside_them_mostly_stay_whole():
    sets = map(patients, range(6))
    found = [
        adjusted_rand_score(truth, clustval.recommend(X, "samples").labels) for X, truth in sets
    ]
    assert np.mean(found) > 0.85


@pytest.mark.parametrize("k", [2, 3, 5])
def test_samples_belong_mostly_to_their_own_cluster_whichever_rival_wins(k):
    assert np.mean(clustval.recommend(patients(0)[0], "samples", k=k).membership > 0.5) > 0.97


@pytest.mark.parametrize("seed", range(4))
def test_strays_with_smooth_curves_of_their_own_make_no_clusters(seed):
    rng, classes = np.random.default_rng(seed), np.repeat(np.arange(5), 100)
    means = random_shapes(rng, 5)[classes]
    strays = standardise_rows(autoregressive(rng, 500, means.shape[1], 0.7))
    found = clustval.recommend(rng.normal(np.vstack([means, strays]), 0.5))
    assert found.k == 5 and (found.labels[500:] == -1).mean() > 0.75


@pytest.mark.parametrize("seed", range(3))
def test_many_factors_of_the_noise_neither_make_nor_hide_clusters(seed):
    rng, classes = np.random.default_rng(seed), np.repeat(np.arange(4), 120)
    noise = rng.normal(rng.standard_normal((480, 6)) @ rng.normal(0, 0.6, (6, 45)))
    assert clustval.recommend(noise).k == 1
    found = clustval.recommend(rng.normal(0, 0.8, (4, 45))[classes] + noise)
    assert found.k == 4 and adjusted_rand_score(classes, found.nearest) > 0.9


def test_two_faint_groups_of_samples_with_few_markers_are_mostly_found():
    shifts = np.outer(np.arange(40) % 2, np.r_[[1.35] * 30, [0] * 970])
    found = [
        clustval.recommend(np.random.default_rng(seed).normal(shifts), "samples")
        for seed in range(10)
    ]
    assert sum(each.k == 2 for each in found) >= 8


ONE_CLOUD = {
    "modules": lambda rng: rng.normal(np.repeat(rng.normal(size=(14, 20)), 10, axis=1), 0.5),
    "one strong gradient": lambda rng: rng.normal(rng.normal(size=(30, 1)) * rng.normal(0, 9, 100)),
    "brightness": lambda rng: rng.normal(rng.normal(size=(30, 1)), 0.3, (30, 100)),
}


@pytest.mark.parametrize("kind", ONE_CLOUD)
def test_samples_in_one_gaussian_cloud_seldom_get_two_groups(kind):
    drawn = (ONE_CLOUD[kind](np.random.default_rng(seed)) for seed in range(15))
    assert sum(clustval.recommend(X, "samples").k > 1 for X in drawn) <= 1
