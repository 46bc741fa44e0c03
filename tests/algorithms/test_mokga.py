from itertools import pairwise

import numpy as np
import pytest
from samples import blobs, sum_of_squares
from sklearn.cluster import KMeans

import clustval
from clustval.algorithms.mokga import Settings, evolve, operators, selection
from clustval.algorithms.mokga.fgka import fgka

X = blobs(0, n=70, spread=1.2)[0]


@pytest.fixture(params=[(0, False), (1, False), (2, True)])
def run(request):
    seed, refined = request.param
    settings = Settings(population=30, patience=10, max_generations=60, refined=refined)
    return lambda: evolve(X, 8, settings, seed=seed)


def test_the_front_never_worsens(run):
    for before, after in pairwise(run().history):
        for k, twcv in before.items():
            assert min(value for q, value in after.items() if q <= k) <= twcv


def test_the_front_has_no_dominated_member_and_no_empty_cluster(run):
    front = run()
    assert all(a > b for points in front.history for a, b in pairwise(points.values()))
    assert len(front.partitions) >= 6
    for k, labels in front.partitions.items():
        assert set(labels) == set(range(k))
        assert front.twcv[k] == pytest.approx(sum_of_squares(X, labels))


def test_a_seed_repeats(run):
    assert run().history == run().history


def test_it_stops_once_the_front_is_stable():
    front = evolve(X, 3, Settings(population=20, patience=7))
    assert len(front.history) - 1 == front.settled_at + 7 < 1000


def test_the_default_matches_many_kmeans_starts():
    for k, labels in clustval.cluster(X, "mokga", range(2, 9)).items():
        best = KMeans(k, n_init=100, random_state=0).fit(X).inertia_
        assert sum_of_squares(X, labels) <= 1.01 * best


def test_fgka_descends_to_a_good_partition():
    search = fgka(X, 4, generations=30)
    assert search.history == sorted(search.history, reverse=True)
    assert search.history[-1] == pytest.approx(sum_of_squares(X, search.labels))
    assert search.history[-1] <= 1.02 * KMeans(4, n_init=20, random_state=0).fit(X).inertia_


def test_crossover_swaps_tails_at_one_point():
    children = operators.cross(np.random.default_rng(0), np.array([[0] * 9, [1] * 9] * 5), 1.0)
    assert (children[::2] + children[1::2] == 1).all()
    assert (np.abs(np.diff(children)).sum(axis=1) == 1).all()


def test_mutation_follows_fgkas_odds():
    points, population = np.array([[0.0], [0], [4], [4]]), np.tile([0, 0, 1, 1], (4000, 1))
    operators.mutate(np.random.default_rng(0), points, population, 1.0)
    assert population[:, 0].mean() == pytest.approx(2.5 / (6.5 + 2.5), abs=0.02)


def test_only_a_candidate_that_all_rivals_dominate_is_removed():
    values = np.arange(5)
    rng = np.random.default_rng(0)
    winners = np.concatenate([selection.tournament(rng, values, values, 4) for _ in range(30)])
    assert set(winners) == {0, 1, 2, 3}


def test_survivors_are_taken_by_front_then_by_room():
    twcv, ks = np.array([10, 6, 5.9, 5.8, 0, 11.0]), np.array([1, 2, 3, 4, 20, 5])
    assert selection.front_ranks(twcv, ks).tolist() == [0, 0, 0, 0, 0, 1]
    assert set(selection.survivors(twcv, ks, 4)) == {0, 1, 3, 4}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"t_dom": 20, "population": 20}, r"t_dom \(20\) must be below"),
        ({"mutation": 2}, "from 0 to 1"),
        ({"population": 11, "ks": range(1, 30)}, "cannot hold a front of 29"),
        ({"ks": [71]}, "more than the 70 objects"),
    ],
)
def test_impossible_settings(options, message):
    with pytest.raises(clustval.InputError, match=message):
        clustval.cluster(X, "mokga", **options)
