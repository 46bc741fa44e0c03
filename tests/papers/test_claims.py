"""Each kind of verdict, from scores that are built to give it."""

import inspect

import numpy as np
import pandas as pd
import pytest

from clustval.papers import claims
from clustval.papers.claims import judge
from clustval.papers.results import Results
from clustval.pipeline.settings import read_yaml

CONFIG = {"algorithms": ["kmeans", "som", "hc_average"]}


def verdict_of(test, tables, left_out=None):
    table, _ = judge([{"id": "c", "tests": [test]}], Results(tables, CONFIG, left_out))
    return table.loc[0]


def choices(n, **shares):
    rows = [
        ("S2", 1, "kmeans", number, index, number < share * n)
        for index, share in shares.items()
        for number in range(n)
    ]
    columns = ["model", "level", "algorithm", "set", "index", "hit"]
    return {"choices": pd.DataFrame(rows, columns=columns)}


AHEAD = {"test": "simulated.index_ahead", "model": "S2", "algorithms": ["kmeans"], "levels": [1]}
AHEAD |= {"leader": "gpv", "rivals": ["dunn", "silhouette"]}


@pytest.mark.parametrize(
    ("n", "dunn", "silhouette", "expected"),
    [
        (200, 0.5, 0.6, "holds"),
        (200, 0.5, 1.0, "holds in part"),
        (200, 0.9, 1.0, "does not hold"),
        (1000, 0.8, 0.8, "does not hold"),  # a sure tie is no lead
        (10, 0.8, 0.8, "too few data sets to tell"),
        (5, 0.5, 0.6, "too few data sets to tell"),
        (30, 0.0, 0.76, "too few data sets to tell"),
    ],
)
def test_a_lead(n, dunn, silhouette, expected):
    tables = choices(n, gpv=0.8, dunn=dunn, silhouette=silhouette)
    assert verdict_of(AHEAD, tables)["verdict"] == expected


@pytest.mark.parametrize(
    ("n", "share", "expected"),
    [(100, 1.0, "holds"), (100, 0.5, "does not hold"), (5, 1.0, "too few data sets to tell")],
)
def test_a_limit(n, share, expected):
    test = {"test": "simulated.aernc_is", "model": "S2", "algorithms": ["kmeans"], "levels": [1]}
    test |= {"indices": ["gpv"], "above": 0.9}
    assert verdict_of(test, choices(n, gpv=share))["verdict"] == expected


@pytest.mark.parametrize(
    ("step", "expected"), [([[1], [2]], "holds"), ([[2], [1]], "does not hold")]
)
@pytest.mark.parametrize("spread", [False, True])
def test_a_trend(step, expected, spread):
    level = np.repeat([1, 2], 100)
    values = np.random.default_rng(0).normal(0.2 * level, 0.02 * level**2)
    bounds = pd.DataFrame({"model": "S1", "level": level, "set": range(200), "b_beta": values})
    test = {"test": "simulated.bound_rises", "model": "S1", "bounds": ["b_beta"], "step": step}
    assert verdict_of(test | {"spread": spread}, {"bounds": bounds})["verdict"] == expected


def test_what_was_left_out_is_not_run_with_the_reason():
    real = {"test": "real.subset_sizes", "data_set": "ogawa"}
    for test, reason in (
        (real, "no copy"),
        (AHEAD | {"algorithms": ["mclust"]}, "mclust is not among"),
        (AHEAD | {"levels": [1, 2]}, "levels 2"),
    ):
        row = verdict_of(test, choices(5, gpv=1, dunn=1), {"ogawa": "no copy"})
        assert row["verdict"] == "not run"
        assert reason in row["ours"]


def test_an_index_indicates_the_k_that_most_algorithms_pick():
    scores = pd.DataFrame(
        {
            "algorithm": np.repeat(CONFIG["algorithms"], 2),
            "k": [3, 4] * 3,
            "gpv": [2, 1, 2, 1, 1, 9],
            "davies_bouldin": [2, 1, 2, 1, 0, 9],
        }
    )
    test = {"test": "real.indicate", "data_set": "x", "indices": ["gpv", "davies_bouldin"], "k": 3}
    row = verdict_of(test, {"x_scores": scores})
    assert (row["verdict"], row["ours"]) == ("holds in part", "GPV: K = 3; Davies-Bouldin: K = 4")


@pytest.mark.parametrize(
    ("ranks", "expected"),
    [([1, 2, 20], "holds"), ([1, np.nan, 20], "does not hold"), ([1], "too few data sets to tell")],
)
def test_a_rank_is_the_median_over_seeds(ranks, expected):
    table = pd.DataFrame({"seed": range(len(ranks)), "k": 10, "index": "sd", "rank": ranks})
    test = {"test": "genetic.rank_between", "data_set": "iyer", "k": 10, "ranks": {"sd": [1, 5]}}
    assert verdict_of(test, {"iyer_ranks": table})["verdict"] == expected


def test_every_listed_claim_fits_its_test():
    listed = [claim for paper in read_yaml("resources/claims.yaml").values() for claim in paper]
    assert len({claim["id"] for claim in listed}) == len(listed)
    for test in (dict(test) for claim in listed for test in claim["tests"]):
        family, name = test.pop("test").split(".")
        inspect.signature(getattr(getattr(claims, family), name)).bind(None, **test)
