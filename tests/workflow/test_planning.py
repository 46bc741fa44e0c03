import shutil
import subprocess

import pytest
import yaml
from runs import TINY, snakemake

from clustval import InputError
from clustval.algorithms import ALGORITHMS
from clustval.pipeline import digest as digests
from clustval.pipeline.locations import PACKAGE, ROOT
from clustval.pipeline.settings import complete, read_yaml
from clustval.pipeline.shards import plan_shards, sets_in
from clustval.reproduce import snakemake_arguments


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"s2_sets": 0}, "s2_sets"),
        ({"s2_set": 5}, "'s2_set' was unexpected"),
        ({"s1": {"scale": "cubic"}}, "s1.scale"),
        ({"s1": {"max_k": 5}}, "less than the minimum of 11"),
        ({"algorithms": ["dbscan"]}, "'dbscan' is not one of"),
        ({"name": "reference"}, "name"),
        ({"name": "k_reference"}, "name"),
    ],
)
def test_a_bad_config_is_named(settings, message):
    with pytest.raises(InputError, match=message):
        complete(settings)


def test_a_bad_config_stops_snakemake_with_one_line(tmp_path):
    said = snakemake(tmp_path, "--cores", "1", status=1, s2_sets="many")
    assert said.strip().splitlines()[-1].startswith("Error: Bad config (s2_sets)")
    assert "Traceback" not in said


def test_command_line_text_gets_its_type_back():
    config = complete({"s2": {"max_k": "12", "levels": ["3"]}, "download": "false"})
    assert (config["s2"]["max_k"], config["s2"]["levels"], config["download"]) == (12, [3], False)


def test_the_overlays_and_the_schema_match_the_package():
    assert complete(read_yaml("config/paper.yaml"))["s2_sets"] == 1000
    assert "mclust" not in complete(read_yaml("config/without_r.yaml"))["algorithms"]
    schema = read_yaml("workflow/schemas/config.schema.yaml")
    assert set(schema["properties"]["algorithms"]["items"]["enum"]) == set(ALGORITHMS)
    conda = read_yaml("workflow/envs/clustval.yaml")["dependencies"]
    assert conda == read_yaml("envs/environment.yaml")["dependencies"][:-1]


@pytest.mark.parametrize("finished", [[], ["0-3"], ["0-3", "0-9", "9-40"], ["4-6", "5-7"]])
def test_shards_cover_each_set_once_and_are_stable(finished):
    shards = plan_shards(23, 10, finished)
    assert [number for shard in shards for number in sets_in(shard)] == list(range(23))
    assert plan_shards(23, 10, finished + shards) == shards


@pytest.mark.parametrize(
    ("file", "addition", "stale"),
    [
        ("plots/style.py", "x = 1", {"figures"}),
        ("indices/pairwise.py", "x = 1", {"scoring", "figures"}),
        ("algorithms/mclust.R", "1", {"clustering", "figures"}),
        ("distances.py", "x = 1", {"clustering", "scoring", "figures"}),
        ("distances.py", "# a comment", set()),
    ],
)
def test_an_edit_outdates_only_the_stages_that_use_it(file, addition, stale, tmp_path, monkeypatch):
    def current():
        digests.digest.cache_clear()
        digests._read.cache_clear()
        return {s: digests.digest(f"papers.{s}") for s in ("clustering", "scoring", "figures")}

    copy = shutil.copytree(PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(digests, "PACKAGE", copy)
    before = current()
    (copy / file).write_text((copy / file).read_text() + addition)
    assert {stage for stage, value in current().items() if value != before[stage]} == stale


def test_it_works_as_a_module(tmp_path):
    (tmp_path / "Snakefile").write_text(f"""
configfile: "outer.yaml"
module clusters:
    snakefile: "{ROOT}/workflow/Snakefile"
    config: config["clustval"]
use rule * from clusters as clustval_*
""")
    (tmp_path / "outer.yaml").write_text(yaml.safe_dump({"clustval": TINY, "other": 1}))
    target = "results/quick/work/main/S2_2/0-3.labels.parquet"
    subprocess.run(["snakemake", "--cores", "1", target], cwd=tmp_path, check=True)
    assert (tmp_path / target).stat().st_size > 1000


def test_without_r_a_dry_run_works_and_a_real_one_stops_first(tmp_path, monkeypatch):
    (tmp_path / "rpy2.py").write_text("raise ImportError('no rpy2 here')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "cluster_shard" in snakemake(tmp_path, "--dry-run", algorithms=["mclust"])
    said = snakemake(tmp_path, "--cores", "2", status=1, algorithms=["mclust"])
    assert "conda install" in said
    assert "take mclust out of algorithms" in said
    assert [path.name for path in tmp_path.glob("results/quick/logs/*")] == ["check_software.log"]


def test_reproduce_lays_the_users_files_over_its_own(tmp_path):
    flags = ["-n", "--configfile=mine.yaml", "--without-r", "--profile", "slurm"]
    assert snakemake_arguments(tmp_path, True, flags)[-7:] == [
        "-n",
        "--configfile",
        str(ROOT / "config/paper.yaml"),
        str(ROOT / "config/without_r.yaml"),
        "mine.yaml",
        "--profile",
        str(ROOT / "profiles/slurm"),
    ]
