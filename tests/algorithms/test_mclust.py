import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from samples import blobs

import clustval
from clustval.arrays import renumber
from clustval.indices.agreement import adjusted_rand
from clustval.simulate.cycles import simulate_cycles

DIRECT = """
    library(mclust)
    models <- c("EII", "VII", "EEI", "VEI", "EVI", "VVI", "EEE", "EEV", "VEV", "VVV")
    start <- list(hcPairs = hc(X, "VVV", use = "VARS"))
    sapply(2:6, function(k) Mclust(X, k, models, initialization = start)$classification)"""


def slanted_clusters():
    rng = np.random.default_rng(0)
    return np.vstack([rng.normal(size=(60, 4)) @ rng.normal(size=(4, 4)) + k for k in range(3)])


@pytest.mark.parametrize(
    "X",
    [
        simulate_cycles(np.random.default_rng(0), 1.3, size=40, n_samples=16)[0],
        slanted_clusters(),
        np.vstack([blobs(0)[0], blobs(0)[0][:4]]),
    ],
    ids=["cycles", "slanted", "repeated rows"],
)
def test_labels_equal_those_of_a_direct_call(X, rscript):
    theirs = [renumber(row).tolist() for row in rscript(DIRECT, X=X).reshape(5, -1)]
    for exhaustive in (False, True):
        ours = clustval.cluster(X, "mclust", range(2, 7), exhaustive=exhaustive)
        assert [labels.tolist() for labels in ours.values()] == theirs


def test_finds_the_leukemia_classes(expression):
    X = np.log2(expression("leukemia_999").clip(lower=20)).T
    truth = ["AML" if "AML" in name else name[-6:] for name in X.index]
    assert adjusted_rand(clustval.cluster(X, "mclust", [3])[3], truth) == 1


def test_one_feature():
    X, truth = blobs(1, p=1, k=2, spread=30)
    assert (clustval.cluster(X, "mclust", [2])[2] == renumber(truth)).all()


def test_a_large_set_starts_from_a_seeded_subset(monkeypatch):
    monkeypatch.setattr("clustval.algorithms.mclust._START_OBJECTS", 40)
    X, truth = blobs(2, n=200, k=3, spread=6)
    first, again = (clustval.cluster(X, "mclust", [3, 6]) for _ in range(2))
    assert (first[3] == renumber(truth)).all()
    assert (first[6] == again[6]).all()


def test_another_thread_gets_a_clear_error():
    with ThreadPoolExecutor(1) as pool, pytest.raises(clustval.ClustvalError, match="main thread"):
        pool.submit(clustval.cluster, blobs(0)[0], "mclust").result()


def test_without_r_the_rest_works_and_mclust_says_what_to_install():
    code = """
import sys; sys.modules["rpy2"] = None
import clustval
X = [[0, 0], [0, 1], [9, 9], [9, 8]]
print(clustval.cluster(X, "hc_ward", 2)[2])
clustval.cluster(X, "mclust", 2)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "[0 0 1 1]\n"
    assert "conda install" in done.stderr.splitlines()[-1]
