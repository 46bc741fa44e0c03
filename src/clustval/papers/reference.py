"""Publish a finished run as a reference, with what it takes to check and repeat it."""

import os
import platform
import re
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from clustval.papers.tables import read_table, write_table

# (model, level): set 0 of each is kept, for a test to recompute.
SAMPLE = {("S1", 4), ("S1", 7), ("S2", 2), ("S2", 8), ("S2", 11), ("S2", 13)}


def publish(run: Path, files: Iterable[str], config: Mapping[str, Any], target: Path) -> None:
    """Copy the run's tables and figures to `target`, named for its rule, with a record."""
    for file in map(Path, files):
        copy = target / file.relative_to(run)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)

    logs = (log.read_text() for log in (run / "logs").rglob("*.log"))
    seconds = sum(float(s) for text in logs for s in re.findall(r"processor time (\S+)", text))
    record = {
        "command_to_repeat": f"./run --peers --labelled snakemake {target.name} --cores 2 "
        f"--configfile results/{target.name}/config.yaml --config download=True",
        "commit": _commit(),
        "date": date.today(),
        "hardware": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        "processor_hours": round(seconds / 3600, 2),
    }
    (target / "run.yaml").write_text(yaml.safe_dump(record, sort_keys=False))
    # Where the data lay on this machine is of no use to a reader.
    portable = {
        key: value for key, value in config.items() if key not in ("data_mirror", "download")
    }
    (target / "config.yaml").write_text(
        yaml.safe_dump(portable, sort_keys=False, default_flow_style=None)
    )


def keep_sample(run: Path, target: Path) -> None:
    """Write the Ks that were chosen for the sets in `SAMPLE`."""
    choices = read_table(run / "work/choices.parquet").query("set == 0")
    sampled = choices[choices.set_index(["model", "level"]).index.isin(SAMPLE)]
    write_table(sampled.drop(columns=["k_obtained", "hit"]), target / "tables/sample_choices.tsv")


def _commit() -> str:
    """Name the code's commit. The reference is being replaced, so changes to it do not count."""
    if not shutil.which("git"):
        return "unknown"

    def git(*words: str) -> str:
        done = subprocess.run(["git", *words], cwd=Path(__file__).parent, capture_output=True)
        return done.stdout.decode().strip()

    edited = git("status", "--porcelain", "-uno", "--", ":/", ":(top,exclude)results")
    return (git("describe", "--always") or "unknown") + "-dirty" * bool(edited)
