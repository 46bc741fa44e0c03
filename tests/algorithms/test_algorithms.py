import numpy as np
import pytest
from samples import blobs, sum_of_squares
from scipy.spatial.distance import cdist
from sklearn.cluster import AgglomerativeClustering

import clustval
from clustval import distances
from clustval.algorithms import ALGORITHMS
from clustval.algorithms.kaufman import kaufman_seeds
from clustval.algorithms.som import hexagonal_grid
from clustval.arrays import principal_scores, renumber, standardise_rows
from clustval.fom import knee
from clustval.seeds import rng_for

every_algorithm = pytest.mark.parametrize("name", ALGORITHMS)


@pytest.mark.parametrize("name", [name for name in ALGORITHMS if name != "som"])
@pytest.mark.parametrize("shape", [(60, 5), (18, 40)])
def test_finds_clear_clusters_even_without_full_rank(name, shape):
    X, truth = blobs(0, *shape, k=3, spread=12)
    for data in (X, standardise_rows(X)):
        assert (clustval.cluster(data, name, [3])[3] == renumber(truth)).all()


@every_algorithm
def test_order_of_rows_does_not_matter(name):
    X, order = blobs(1, n=80)[0], np.random.default_rng(0).permutation(80)
    plain, shuffled = (clustval.cluster(data, name, range(2, 7)) for data in (X, X[order]))
    assert all((renumber(plain[k][order]) == shuffled[k]).all() for k in range(2, 7))


@every_algorithm
def test_too_few_distinct_objects_is_recorded_and_the_rest_finishes(name):
    X = np.repeat(blobs(2)[0][:3], 5, axis=0)
    partitions = clustval.cluster(X, name, [1, 2, 5, 15])
    assert not partitions[1].any()
    assert partitions.keys() | partitions.failures.keys() == {1, 2, 5, 15}
    assert all(len(set(labels)) <= 3 for labels in partitions.values())


@pytest.mark.parametrize("squared", [False, True])
@pytest.mark.parametrize("kept", [0, 2048])
def test_kaufman_seeds_follow_the_definition(squared, kept, monkeypatch):
    monkeypatch.setattr(distances, "KEPT_OBJECTS", kept)
    monkeypatch.setattr(distances, "STRIP_CELLS", 1)
    X = blobs(3, n=90)[0]
    D = cdist(X, X) ** (1 + squared)
    seeds = [cdist(X, [X.mean(axis=0)]).argmin()]
    while len(seeds) < 7:
        seeds.append(np.maximum(D[seeds].min(axis=0) - D, 0).sum(axis=1).argmax())
    assert kaufman_seeds(clustval.Geometry(X), 7, squared=squared) == seeds


def test_no_single_move_improves_kmeans():
    X = blobs(4, spread=0.7)[0]
    labels = clustval.cluster(X, "kmeans", [5])[5]
    for row, target in np.ndindex(len(X), 5):
        moved = np.where(np.arange(len(X)) == row, target, labels)
        assert sum_of_squares(X, moved) >= sum_of_squares(X, labels) - 1e-9


def test_kmedoids_ends_at_a_fixed_point():
    X = blobs(5, n=90)[0]
    labels, D = clustval.cluster(X, "kmedoids", [4])[4], cdist(X, X, "sqeuclidean")
    members = [np.flatnonzero(labels == k) for k in range(4)]
    medoids = [rows[D[np.ix_(rows, rows)].sum(axis=1).argmin()] for rows in members]
    assert (D[medoids].argmin(axis=0) == labels).all()


@pytest.mark.parametrize("linkage", ["complete", "average", "ward"])
def test_trees_are_cut_as_scikit_learn_cuts_them(linkage):
    X = blobs(6)[0]
    theirs = AgglomerativeClustering(6, linkage=linkage).fit_predict(X)
    assert (clustval.cluster(X, f"hc_{linkage}", [6])[6] == renumber(theirs)).all()


def test_tied_heights_skip_no_k():
    X = np.arange(8.0)[:, None]
    assert list(clustval.cluster(X, "hc_complete", range(1, 9))) == list(range(1, 9))


def test_too_many_objects_for_a_tree_are_refused():
    with pytest.raises(clustval.InputError, match="at most 25,000"):
        clustval.cluster(np.zeros((25_001, 2)), "hc_ward")


@pytest.mark.parametrize("shape", [(60, 5), (18, 40)])
def test_som_equals_its_update_rule_in_matrices(shape):
    data = standardise_rows(blobs(0, *shape)[0])
    X, (places, links) = principal_scores(data), hexagonal_grid(6)
    units = np.pad(2.5 * places * X[:, :2].std(axis=0, ddof=1), ((0, 0), (0, X.shape[1] - 2)))
    draws = rng_for("som", 3).random((200, len(X)))[:, (X**2).sum(axis=1).argsort().argsort()]
    for epoch in range(200):
        wins = np.eye(6)[:, cdist(X, units).argmin(axis=1)] * (draws[epoch] >= 0.1)
        weights = (links <= 1 + 2 * (1 - epoch / 100)) @ wins + wins
        alive = weights.any(axis=1)
        units[alive] = weights[alive] @ X / weights[alive].sum(axis=1, keepdims=True)
    expected = renumber(cdist(X, units).argmin(axis=1))
    assert (clustval.cluster(data, "som", [6], seed=3)[6] == expected).all()


def test_som_grid_is_hexagonal():
    links = hexagonal_grid(9)[1]
    assert (links[4] == 1).sum() == 6
    assert (links[0, 8], links[2, 6]) == (3, 3)
    assert hexagonal_grid(7)[1][0].tolist() == list(range(7))


def test_cdc28_gives_the_sizes_of_the_papers_table(expression):
    X = expression("yeast_cdc28")
    for name, sizes in {
        "kmedoids": [86, 77, 76, 74, 71],
        "hc_average": [162, 77, 73, 61, 8, 3],
        "mclust": [128, 83, 69, 68, 36],
    }.items():
        labels = clustval.cluster(X, name, len(sizes))[len(sizes)]
        assert sorted(np.bincount(labels), reverse=True) == sizes


def test_fom_follows_the_definition():
    X, total = blobs(7, p=4)[0], 0.0
    for left_out in range(4):
        labels = AgglomerativeClustering(3).fit_predict(np.delete(X, left_out, axis=1))
        total += np.sqrt(sum_of_squares(X[:, left_out], labels) / len(X))
    ours = clustval.adjusted_fom(X, "hc_ward", [2, 3])[3]
    assert ours == pytest.approx(total / np.sqrt((len(X) - 3) / len(X)), rel=1e-9)


def test_fom_has_its_knee_at_the_true_k():
    assert knee(clustval.adjusted_fom(blobs(8, n=80, p=10, spread=4)[0])) == 4
