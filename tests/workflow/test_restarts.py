"""Cores, shards, interruptions and growth must not change a table or repeat finished work."""

import os
import signal
import subprocess
import time

import pandas as pd
import pytest
from runs import command, snakemake, tables

from clustval.pipeline.locations import ROOT


def labels(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*.labels.parquet")}


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    snakemake(folder, "simulations", "--cores", "2")
    return folder


def test_a_killed_run_on_one_core_in_smaller_shards_ends_the_same(undisturbed, tmp_path):
    arguments = ("simulations", "--cores", "1", "--prioritize", "cluster_shard")
    process = subprocess.Popen(
        command(tmp_path, *arguments, shard_size=2),
        cwd=ROOT,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    logs = tmp_path / "results/quick/logs/cluster_shard"
    while process.poll() is None and len(list(logs.rglob("*.log"))) < 2:
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    finished = labels(tmp_path)
    assert len(finished) == 1

    snakemake(tmp_path, "--unlock", shard_size=2)
    snakemake(tmp_path, *arguments, "--rerun-incomplete", shard_size=2)
    assert tables(tmp_path) == tables(undisturbed)
    assert finished.items() < labels(tmp_path).items()


def test_more_sets_compute_only_the_new_ones(undisturbed):
    said = snakemake(undisturbed, "simulations", "--dry-run", s2_sets=5)
    outputs = [line for line in said.splitlines() if "output:" in line and "labels" in line]
    assert [line.split("/")[-1] for line in outputs] == ["3-5.labels.parquet"]


def test_sensitivity_reuses_the_main_shards(undisturbed):
    before = labels(undisturbed)
    unchanged = {"s1": {"scale": "log"}, "s2": {"phases": "even"}}
    readings = {"k_up_to_15": {"s1": {"max_k": 12}, "s2": {"max_k": 6}}}
    readings |= dict.fromkeys(["s1_linear_scale", "s2_random_phases"], unchanged)
    readings["average_linkage"] = {"algorithms": ["kmeans", "hc_average", "som"]}
    snakemake(
        undisturbed, "sensitivity", "--cores", "2", sensitivity={"sets": 1, "readings": readings}
    )
    assert before.items() < labels(undisturbed).items()
    folder = undisturbed / "results/quick/tables"
    assert set(pd.read_csv(folder / "sensitivity.tsv", sep="\t")["reading"]) == {"main", *readings}
    grid = pd.read_csv(folder / "sensitivity_grid.tsv", sep="\t").query("model == 'S2'")
    paper = grid.query("setting == 'paper'")
    assert paper[["alpha", "beta", "aernc"]].to_numpy().tolist() == [[0.4, 0.2, 1]]
