"""The cluster profiles. The Slurm test has its own command: ./run pytest -m slurm"""

import os
import subprocess
from pathlib import Path

import pytest
from runs import command, snakemake, tables

from clustval.pipeline.locations import ROOT

TWO_JOBS = {"s2_sets": 12, "shard_size": 12, "algorithms": ["kmeans", "mclust"]}


@pytest.mark.slurm
def test_slurm_retries_a_killed_job_and_gives_the_local_tables(tmp_path):
    local, remote = tmp_path / "local", tmp_path / "remote"
    snakemake(local, "simulations", "--cores", "2", **TWO_JOBS)
    flags = [
        "--profile",
        "profiles/slurm",
        "--slurm-no-account",
        "--slurm-status-command",
        "squeue",
    ]
    flags += [
        "--slurm-init-seconds-before-status-checks",
        "2",
        "--seconds-between-status-checks",
        "2",
    ]
    doomed = remote / "results/quick/logs/cluster_shard/main/S2_2/0-12.log"
    isolate = ["unshare", "--net", "--uts", "--mount", "--pid", "--kill-child", "--mount-proc"]
    script = [Path(__file__).with_name("one_node_slurm.sh"), tmp_path / "slurm", doomed]
    done = subprocess.run(
        [*isolate, *script, *command(remote, "simulations", *flags, **TWO_JOBS)],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert done.returncode == 0, done.stderr
    assert "Trying to restart job" in done.stderr
    assert "mem_mb=4000" in done.stderr.split("Trying to restart job")[1].split("summarise")[0]
    assert tables(remote) == tables(local)


def test_the_sge_profile_submits_with_each_rules_resources(tmp_path, monkeypatch):
    """A stand-in for qsub records its arguments and runs the job at once."""
    qsub = tmp_path / "qsub"
    qsub.write_text(
        f'#!/bin/bash\necho "$@" >>{tmp_path}/submitted\nbash "${{@: -1}}" >&2\necho 1\n'
    )
    qsub.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    target = "results/quick/work/main/S2_2/0-3.labels.parquet"
    snakemake(tmp_path, target, "--profile", "profiles/sge", "--seconds-between-status-checks", "1")
    (submitted,) = (tmp_path / "submitted").read_text().splitlines()
    assert "-N clustval.cluster_shard -l h_rt=1800,mem_free=2000M" in submitted
    assert (tmp_path / target).exists()
