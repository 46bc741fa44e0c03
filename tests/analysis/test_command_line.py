import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import calinski_harabasz_score, silhouette_score

from clustval.cli import main

OPTIONAL = ["rpy2", "snakemake", "pyarrow", "pooch", "yaml", "openpyxl", "jsonschema"]


@pytest.fixture
def command(monkeypatch, capsys):
    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["clustval", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return call


@pytest.fixture
def scored(command, save):
    def call(frame, labels, *options):
        code, out, _ = command("score", save(frame), save(labels), *options)
        assert code == 0
        return pd.read_csv(io.StringIO(out), sep="\t", index_col="partition")

    return call


def plain_install(*arguments):
    """Run the command in a process that cannot import what a plain install lacks."""
    code = (
        f"import sys; sys.modules |= dict.fromkeys({OPTIONAL}); import clustval.cli as c; c.main()"
    )
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)


def test_a_plain_install_analyses_a_file(three, save, tmp_path):
    done = plain_install("analyze", save(three), "--out", tmp_path / "out", "--max-k", "5")
    assert done.returncode == 0, done.stderr
    assert "3 clusters" in done.stdout.splitlines()[0]
    assert str(tmp_path / "out/report.html") in done.stdout
    assert done.stderr.startswith("Reading") and "Warning" not in done.stderr
    assert json.loads((tmp_path / "out/summary.json").read_text())["format_version"] == 1


def test_mclust_without_r_says_what_to_install_before_any_work(tmp_path):
    done = plain_install("analyze", "absent.csv", "--out", tmp_path, "--algorithms", "+mclust")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1 and "r-mclust" in done.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "cannot open 'absent.csv'"),
        (["--objects", "cells"], "genes, samples"),
        (["--max-k", "1"], "2 or more"),
        (["--algorithms", "magic"], "choose from kmeans"),
        (["--max-missing", "25"], "is a share"),
    ],
)
def test_an_error_is_one_line_and_leaves_nothing(command, tmp_path, options, message):
    code, out, err = command("analyze", "absent.csv", "-q", "--out", tmp_path / "out", *options)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert message in err and not (tmp_path / "out").exists()


def test_a_mistyped_option_is_one_line_too(command):
    code, _, err = command("analyze", "m.csv", "--out", "x", "--max-k", "many")
    assert (code, err.count("\n")) == (2, 1) and "--max-k" in err


def test_reproduce_passes_other_flags_to_snakemake(command, monkeypatch):
    calls = []
    monkeypatch.setattr("clustval.reproduce.reproduce", lambda *given: calls.append(given) or 3)
    assert command("reproduce", "-n", "--out", "x", "--cores", "2", "--paper")[0] == 3
    assert calls == [(Path("x"), True, ["-n", "--cores", "2"])]


def test_score_agrees_with_scikit_learn_and_leaves_out_minus_one(scored, three):
    labels = pd.DataFrame({"all": np.arange(90) % 3}, three.index)
    labels["most"] = labels["all"].where(np.arange(90) >= 9, -1)
    table = scored(three, labels.iloc[::-1], "--as-is")
    assert table.k.tolist() == [3, 3] and table.scored_share.tolist() == [1, 0.9]
    assert table.silhouette["all"] == pytest.approx(silhouette_score(three, labels["all"]))
    assert table.calinski_harabasz["most"] == pytest.approx(
        calinski_harabasz_score(three[9:], labels["all"][9:])
    )


def test_score_says_why_an_index_is_undefined(scored):
    cross = [[1, 0, 3], [-1, 0, 3], [0, 1, 3], [0, -1, 3]]
    frame = pd.DataFrame(cross, list("abcd"), list("xyz"))
    labels = {"one": [1] * 4, "each": [1, 2, 3, 4], "same": [1, 1, 2, 2], "lone": [1, 1, 1, 2]}
    table = scored(frame, pd.DataFrame(labels, frame.index), "--as-is")
    assert table.silhouette.isna().tolist() == [True, True, False, False]
    assert "fewer than two clusters" in table.note["one"]
    assert np.isnan(table.davies_bouldin["same"]) and "davies_bouldin" in table.note["same"]


def test_score_tells_samples_by_their_ids(scored, three):
    labels = pd.Series(np.arange(90) % 3, three.index, name="mine")
    assert scored(three.T, labels).silhouette["mine"] == pytest.approx(
        silhouette_score(three, labels)
    )


def test_score_reads_our_own_output_and_agrees_with_it(command, run, three, save, tmp_path):
    three.index = ["=1+1", "twin", "twin", *three.index[3:]]
    ours = run(three).scores
    _, out, _ = command("score", save(three), tmp_path / "out/partitions.tsv")
    again = pd.read_csv(io.StringIO(out), sep="\t")
    np.testing.assert_allclose(again[["gpv", "dunn", "sd"]], ours[["gpv", "dunn", "sd"]], 1e-8)
    _, out, _ = command("score", save(three), tmp_path / "out/clusters.tsv")
    assert pd.read_csv(io.StringIO(out), sep="\t").k.tolist() == [3]
