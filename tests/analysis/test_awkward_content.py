"""Awkward files from end to end, each for its right result."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

from clustval import InputError
from clustval.algorithms import ALGORITHMS
from clustval.analysis.settings import DEFAULT_ALGORITHMS
from clustval.indices import INDICES

TRUE = np.arange(90) % 3


def assert_finds_three(result):
    clusters = result.clusters.cluster[:90]
    assert result.k == 3
    assert (clusters > 0).mean() > 0.95
    assert adjusted_rand_score(TRUE[clusters > 0], clusters[clusters > 0]) == 1


def test_names_stay_text_and_repeats_are_kept_and_reported(run, three):
    names = ["NA", "nan", "007", "2-Sep", "twin", "twin", "=1+1", "-x", "@y", 'a\t"b"', "-5"]
    three.index = [*names, *three.index[len(names) :]]
    three.columns = ["1a", "1a", "+b", *three.columns[3:]]
    result = run(three, truth=pd.Series(TRUE, three.index, name="label"))
    assert_finds_three(result)
    written = [*names[:6], "'=1+1", "'-x", "'@y", *names[9:]]
    assert result.clusters.id[:11].tolist() == result.partitions.id[:11].tolist() == written
    assert result.features.id[:3].tolist() == ["1a", "1a", "'+b"]
    assert result.ari == 1
    for told in ("Repeated gene", "Repeated sample", "damaged by a spreadsheet"):
        assert told in result.page


def test_every_id_has_a_cluster_or_a_reason(run, three):
    three.iloc[:9, 4] = np.nan
    three.loc["gappy"] = [1, 2, 3] + [np.nan] * 9
    three.loc["empty"], three.loc["level"] = np.nan, 0.1
    result = run(three)
    assert_finds_three(result)
    assert result.clusters.id.tolist() == three.index.tolist()
    assert result.clusters.cluster[90:].tolist() == [-1] * 3
    assert result.clusters.reason[90:].tolist() == [
        "over 25% of values missing",
        "no values",
        "flat: the same value in every sample",
    ]
    assert "Missing values (9) were filled" in result.page


@pytest.mark.parametrize("kind", ["counts", "intensities"])
def test_raw_values_are_scaled_and_logged(run, three, kind):
    rng = np.random.default_rng(1)
    raw = 2 ** (three + rng.normal(9, 1.5, (90, 1))) * 2 ** rng.normal(0, 1.5, 12)
    result = run(raw.round() if kind == "counts" else raw)
    assert_finds_three(result)
    assert result.preparation["scale"] == kind
    assert "size factor" in result.page and "log2(x" in result.page


@pytest.mark.parametrize("objects", ["genes", "samples"])
def test_everything_runs_on_standardised_rows_with_more_features_than_objects(run, objects):
    rng = np.random.default_rng(0)
    values = np.tile(rng.normal(size=(3, 80)), (8, 1)) + rng.normal(0, 0.4, (24, 80))
    values = (values - values.mean(axis=1, keepdims=True)) / values.std(axis=1, keepdims=True)
    frame = pd.DataFrame(values).add_prefix("f").add_prefix("o", axis=0)
    result = run(
        frame if objects == "genes" else frame.T, objects=objects, algorithms=DEFAULT_ALGORITHMS
    )
    assert adjusted_rand_score(TRUE[:24], result.clusters.cluster) == 1
    assert not result.sweep["failures"]
    at_three = result.scores.query("k == 3 and algorithm != 'som'")
    assert at_three[list(INDICES)].notna().all(axis=None)


@pytest.mark.parametrize("copies", [1, 4])
@pytest.mark.parametrize("objects", ["genes", "samples"])
def test_an_outlier_or_a_few_identical_rows_are_no_cluster(run, three, objects, copies):
    for copy in range(copies):
        three.loc[f"odd{copy}"] = np.random.default_rng(5).normal(0, 50, 12)
    assert_finds_three(run(three if objects == "genes" else three.T, objects=objects))


def test_units_offset_and_order_change_nothing(run, three):
    usual = run(three)
    assert "not transformed" in usual.page
    shuffled = three.sample(frac=1, random_state=0).sample(frac=1, random_state=1, axis=1)
    for frame in (three * 1e-9, three * 1e9, three + 1e6, shuffled):
        other = run(frame)
        clusters = other.clusters.set_index("id").cluster[three.index]
        assert adjusted_rand_score(clusters, usual.clusters.cluster) == 1
        np.testing.assert_allclose(
            other.scores[list(INDICES)], usual.scores[list(INDICES)], 1e-5, 1e-12
        )


def test_one_failure_is_recorded_and_the_rest_finishes(run, three, monkeypatch):
    usual = ALGORITHMS["kmedoids"]

    def fragile(geometry, ks, seed):
        if 4 in ks:
            raise np.linalg.LinAlgError("singular matrix")
        return usual.fit(geometry, ks, seed)

    monkeypatch.setitem(ALGORITHMS, "kmedoids", replace(usual, fit=fragile))
    result = run(three, algorithms=("kmeans", "kmedoids"))
    assert result.sweep["failures"] == [
        {"algorithm": "kmedoids", "k": 4, "reason": "singular matrix"}
    ]
    assert result.scores.silhouette.isna().tolist() == [False] * 6 + [True, False]
    assert "K-medoids gave no partition at K = 4" in result.page


def test_a_best_k_at_the_edge_is_said_with_its_cure(run, three):
    result = run(three, max_k=3)
    assert result.at_edge
    assert "3 is the largest number tried" in result.page and "--max-k 6" in result.page


def test_k_beyond_the_objects_is_cut_or_refused_naming_the_axis(run, three):
    result = run(three, objects="samples", max_k=400)
    assert result.scores.k.max() == 11
    assert "With 12 samples, the answer can be at most 6" in result.page
    assert "tried K only up to 11" in result.page
    with pytest.raises(InputError, match="too many clusters for the 12 samples"):
        run(three, objects="samples", k=20)


def test_k_can_be_given(run, three):
    result = run(three, k=7)
    assert result.k == result.clusters.nearest.nunique() == result.scores.k.max() == 7
    assert result.answer.startswith("As you asked") and "3 does best" in result.answer


def test_noise_has_no_clusters(run, three):
    three[:] = np.random.default_rng(0).normal(size=three.shape)
    assert run(three).answer.startswith("The 90 genes show no clear clusters.")


def test_too_many_genes_are_refused_with_the_limit_and_the_filter(run, three, monkeypatch):
    monkeypatch.setattr("clustval.analysis.inputs.MOST_OBJECTS", 60)
    for room in (0, 1000):  # while the file is read, and just after
        monkeypatch.setattr("clustval.analysis.inputs._ROOM_FOR_PREAMBLE", room)
        with pytest.raises(InputError, match=r"over 60 genes, the limit.*--top-genes"):
            run(three)
    assert run(three, top_genes=60).set_aside == 30


def test_a_subsample_is_reported_and_every_partition_covers_every_gene(run, three, monkeypatch):
    monkeypatch.setattr("clustval.analysis.sweep.MOST_SWEPT", 40)
    result = run(three)
    assert "a random 40 of the 90 genes (seed 0)" in result.page
    assert adjusted_rand_score(TRUE, result.partitions.kmeans_k3) == 1
    assert run(three.iloc[::-1]).scores.equals(result.scores)


def test_known_classes_are_matched_by_id(run, three):
    truth = pd.Series(np.array(["a", "b", "c"])[TRUE], three.index, name="class")
    result = run(three, truth=truth.iloc[:9:-1])
    assert result.ari == result.scores.set_index("k").ari[3] == 1
    assert "has no label for" in result.page
    with pytest.raises(InputError, match="--objects samples"):
        run(three, truth=pd.Series(TRUE[:12], three.columns, name="class"))
    with pytest.raises(InputError, match="do not match"):
        run(three, truth=truth.add_suffix(".1"))


def test_a_file_with_genes_in_columns(run, three):
    assert_finds_three(run(three.T, transpose=True))


def test_clusters_of_samples_list_their_raised_genes(run, three):
    three["marker"] = np.where(TRUE == 0, 9, 0)
    assert run(three.T, objects="samples").page.count('wrap="off">marker\n') == 1


def test_a_cluster_that_is_one_bad_sample_is_pointed_out(run, three):
    assert "one sample alone" not in run(three).page
    spotted = np.random.default_rng(1).normal(5 * (three.columns == "s7"), 0.25, (20, 12))
    spotted = pd.DataFrame(spotted, columns=three.columns).add_prefix("spot", axis=0)
    assert "one sample alone: cluster 4 in s7." in run(pd.concat([three, spotted])).page
