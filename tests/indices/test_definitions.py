"""Each index against its definition, and against independent packages."""

import definitions
import numpy as np
import pytest
from samples import blobs
from sklearn import metrics
from threadpoolctl import threadpool_limits

import clustval
from clustval import distances
from clustval.arrays import standardise_rows
from clustval.indices import INDICES, ranked_sums
from clustval.indices.agreement import adjusted_rand

DATA = {
    "tall": blobs(0)[0],
    "plane": blobs(1, n=70, p=3, spread=1)[0],
    "wide": blobs(2, n=20, p=40)[0],
    "standardised": standardise_rows(blobs(3)[0]),
    "outlier": np.vstack([blobs(4)[0], [1e4, 0, 3e4, 0, 0, 1]]),
}


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=1e-12)


@pytest.fixture(params=["one block", "many blocks"])
def blocks(request, monkeypatch):
    if request.param == "many blocks":
        monkeypatch.setattr(distances, "KEPT_OBJECTS", 0)
        monkeypatch.setattr(distances, "TILE_SIDE", 13)
        monkeypatch.setattr(distances, "STRIP_CELLS", 1)
        monkeypatch.setattr(ranked_sums, "_MERGE_AT", 1)
    with threadpool_limits(2):
        yield


@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("algorithm", ["kmeans", "hc_average"])
def test_every_index_equals_its_definition(data, algorithm, blocks):
    X = DATA[data]
    sweep = clustval.cluster(X, algorithm, range(2, 7))
    scores = clustval.score(X, sweep, alpha=0.55, beta=0.3)
    for name, row in INDICES.items():
        for k in (2, 5):
            arguments = (sweep, k) if row.needs_sweep else (sweep[k],)
            assert scores.loc[k, name] == close(getattr(definitions, name)(X, *arguments)), name


@pytest.mark.parametrize("name", ["silhouette", "dunn", "v_i", "c_index"])
def test_correlation_metric(name, blocks):
    X, labels = blobs(5)
    ours = clustval.score(X, {0: labels}, name, metric="correlation").iloc[0, 0]
    assert ours == close(getattr(definitions, name)(X, labels, "correlation"))


def test_c_index_with_many_tied_distances(blocks):
    rng = np.random.default_rng(0)
    X, labels = rng.integers(3, size=(60, 3)).astype(float), rng.integers(3, size=60)
    assert clustval.score(X, {0: labels}, "c_index").iloc[0, 0] == close(
        definitions.c_index(X, labels)
    )


def test_gpv_rounds_up_exactly_and_shares_tied_places():
    X, _ = blobs(6, n=103)
    labels = np.r_[np.zeros(100, int), 1, 1, 2]  # 0.55 x 100; a tied pair; a singleton
    for alpha, beta in ((0.55, 0.07), (0.3, 1.0), (1.0, 0.55)):
        ours = clustval.gpv_score(X, labels, alpha, beta)
        assert ours == close(definitions.gpv(X, labels, alpha, beta))


@pytest.mark.parametrize("seed", range(3))
def test_against_scikit_learn(seed):
    X, labels = blobs(seed)
    labels[0] = 9
    ours = clustval.score(X, {0: labels}).iloc[0]
    assert ours["silhouette"] == close(metrics.silhouette_score(X, labels))
    assert ours["calinski_harabasz"] == close(metrics.calinski_harabasz_score(X, labels))
    assert ours["davies_bouldin"] == pytest.approx(metrics.davies_bouldin_score(X, labels), 1e-9)
    for other in (blobs(seed + 9)[1], labels, 0 * labels, np.arange(len(X))):
        assert adjusted_rand(labels, other) == close(metrics.adjusted_rand_score(labels, other))


def test_against_clustercrit(rscript):
    X, labels = blobs(7)
    code = """unlist(clusterCrit::intCriteria(
        X, as.integer(labels), c("C_index", "PBM", "Dunn", "Davies_Bouldin")))"""
    ours = clustval.score(X, {0: labels}, ["c_index", "i_index", "dunn", "davies_bouldin"])
    assert ours.iloc[0].tolist() == close(list(rscript(code, "peers", X=X, labels=labels + 1)))


def test_against_nbclust(rscript):
    X = blobs(8)[0]
    code = """
        NbClust <- NbClust::NbClust
        unrounded <- gsub("digits = 4", "digits = 15", deparse(body(NbClust)))
        body(NbClust) <- parse(text = unrounded)[[1]]
        sapply(c("kl", "sdindex"), function(index)
            NbClust(X, min.nc = 2, max.nc = 6, method = "complete", index = index)$All.index)"""
    sweep = clustval.cluster(X, "hc_complete", range(2, 8))
    ours = clustval.score(X, sweep, ["krzanowski_lai", "sd"], neighbours=[7])
    assert ours.T.to_numpy().ravel() == close(rscript(code, "peers", X=X))


def test_against_clv(rscript):
    X, labels = blobs(9, n=200, p=2, k=3, spread=1.5)
    code = """
        scatter <- clv::clv.Scatt(X, as.integer(labels))
        c(scatter$Scatt, clv::clv.DensBw(X, as.integer(labels), scatter))"""
    scatter, density = rscript(code, "clv", X=X, labels=labels + 1)
    assert density > 0
    assert clustval.score(X, {0: labels}, "s_dbw").iloc[0, 0] == close(scatter + density)
