import numpy as np
import pandas as pd
import pytest

from clustval.kbenchmark import desouto, judge_ours, judge_peers
from clustval.kbenchmark.cases import Case
from clustval.kbenchmark.figure import draw_benchmark
from clustval.kbenchmark.packaged import export_packaged
from clustval.kbenchmark.tables import summarise
from clustval.read import read_expression, read_labels
from clustval.simulate.families import FAMILIES, LEVELS, share_nearest_own_centre, simulate_family


@pytest.mark.parametrize("name", FAMILIES)
def test_families_repeat_and_their_easy_sets_are_separable(name):
    family = FAMILIES[name]
    X, classes = simulate_family(name, 0, "test")
    assert np.array_equal(X, simulate_family(name, 0, "test")[0]) and np.isfinite(X).all()
    assert min(2, family.most_clusters) <= classes.max() + 1 <= family.most_clusters
    assert share_nearest_own_centre(X, classes, family.objects) >= 0.9


def test_random_classes_of_wide_samples_are_not_separable():
    X = np.random.default_rng(0).normal(size=(40, 2000))
    assert share_nearest_own_centre(X, np.arange(40) % 2, "samples") < 0.75


def test_every_method_finds_three_obvious_clusters(peers):
    rng, classes = np.random.default_rng(0), np.repeat(np.arange(3), 14)
    X = rng.normal(3 * rng.normal(size=(3, 6))[classes], 0.3)
    case = Case("obvious", X, classes, "samples")
    rows = pd.concat([judge_ours([case]), judge_peers([case])]).set_index("method")
    for method in ("recommend", "silhouette", "nbclust", "mclust", "clusgap"):
        assert rows.loc[method, ["k", "ari"]].tolist() == [3, 1]


def test_peers_are_compared_on_the_sets_that_they_saw():
    def row(method, name, level, replicate, true_k, k):
        own = {"separable": level == "easy", "confidence": 0.75} if method == "recommend" else {}
        place = {"name": name, "level": level, "replicate": replicate}
        return place | {"method": method, "true_k": true_k, "k": k, "ari": 0.5} | own

    rows = [row("recommend", "pulses", level, r, 4, 4 + r) for level in LEVELS for r in (0, 1)]
    rows += [row("nbclust", "pulses", level, 0, 4, 4 if level == "easy" else 2) for level in LEVELS]
    rows += [row("recommend", "colon", "real", 0, 2, 2)]
    tables = summarise(pd.DataFrame(rows))
    unseen = summarise(pd.DataFrame([*rows, row("recommend", "febrile_patients", "easy", 0, 3, 2)]))
    shares = tables["methods"].set_index(["sets", "scope", "method"])[["right", "n"]]
    assert shares.loc["every", "all", "recommend"].tolist() == [0.5, 8]
    assert shares.loc["with peers", "all", "recommend"].tolist() == [1, 4]
    assert shares.loc["with peers", "all", "nbclust"].tolist() == [0.25, 4]
    assert shares.loc["with peers", "separable", "nbclust"].tolist() == [1, 1]
    held_out = unseen["methods"].query("scope.str.startswith('separable, held-out')")
    assert held_out["scope"].str.split().str[-1].tolist() == ["families", "samples"]
    assert tables["calibration"][["confidence", "right"]].to_numpy().tolist() == [[0.75, 0.5]]
    assert draw_benchmark(tables).axes[0].get_title().endswith("in 4 simulated sets")


def test_de_soutos_layout_becomes_a_labelled_set(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUSTVAL_ENVS", str(tmp_path))
    packaged, out = tmp_path / "labelled" / desouto.FOLDER, tmp_path / "out"
    for folder in (packaged, out, tmp_path / "labelled/bin"):
        folder.mkdir(parents=True)
    (tmp_path / "labelled/bin/Rscript").touch()
    text = 'GENES\tER+\tER-\tER+\n"a_at"\t1.5\t2\t3\n"b_at"\t4\t5\t6.25\n'
    (packaged / "west-2001_database.txt").write_text(text)
    export_packaged("breast_west", out)
    assert read_labels(out / "labels.tsv").to_dict() == {"s1": "ER+", "s2": "ER-", "s3": "ER+"}
    assert read_expression(out / "expression.tsv").loc["b_at"].tolist() == [4, 5, 6.25]
