import subprocess

import pytest
from runs import snakemake, sources_table

from clustval import InputError
from clustval.pipeline.plan import Plan
from clustval.pipeline.settings import complete
from clustval.pipeline.sources import locate, read_sources

CONTENT = b"the real thing"


@pytest.fixture
def find(tmp_path, server):
    (server[0] / "good.zip").write_bytes(CONTENT)
    (server[0] / "altered.zip").write_bytes(b"something else")

    def find(name, mirror=None, download=True, act=True, optional=False):
        table = sources_table(tmp_path / "sources.tsv", server[1], name, CONTENT, optional)
        sources = read_sources(table).values()
        return locate(sources, mirror, tmp_path / "downloads", download=download, act=act)

    return find


def test_a_download_is_kept_for_runs_without_the_network(find):
    assert find("good")[0]["good"].read_bytes() == CONTENT
    assert find("good", download=False)[0]["good"].read_bytes() == CONTENT


def test_a_damaged_download_is_fetched_again(find):
    find("good")[0]["good"].write_bytes(b"the re")
    assert find("good")[0]["good"].read_bytes() == CONTENT


@pytest.mark.parametrize(("name", "cause"), [("absent", "status 404"), ("altered", "checksum")])
def test_a_failed_download_says_what_to_do_unless_optional(find, tmp_path, name, cause):
    with pytest.raises(InputError, match=f"{cause}.*data_mirror, or take {name} out of real_data"):
        find(name)
    assert cause in find(name, optional=True)[1][name]
    assert not list(tmp_path.glob("downloads/*"))


def test_nothing_is_fetched_when_download_is_off_or_in_a_dry_run(find, tmp_path):
    assert "lacks it, and download is off" in find("good", tmp_path, download=False)[1]["good"]
    assert "good" in find("good", act=False)[0]
    assert not (tmp_path / "downloads").exists()


def test_the_mirror_comes_first_is_checked_and_is_never_written(find, tmp_path):
    (tmp_path / "good.zip").write_bytes(CONTENT)
    assert find("good", tmp_path)[0] == {"good": tmp_path / "good.zip"}
    (tmp_path / "good.zip").write_bytes(b"edited")
    with pytest.raises(InputError, match="wrong checksum"):
        find("good", tmp_path)
    assert (tmp_path / "good.zip").read_bytes() == b"edited"
    with pytest.raises(InputError, match="not a folder"):
        find("good", tmp_path / "typo")


def test_a_dry_run_plans_a_download(tmp_path, server):
    table = sources_table(tmp_path / "sources.tsv", server[1], "iyer", CONTENT)
    settings = {"real_data": ["iyer"], "download": True, "real_data_sources": table}
    assert "evolve_front" in snakemake(tmp_path, "--dry-run", **settings)


def test_cluster_jobs_learn_that_an_optional_set_is_missing(tmp_path, server):
    table = sources_table(tmp_path / "sources.tsv", server[1], "ogawa", CONTENT, optional=True)
    settings = {"real_data": ["ogawa"], "download": True, "real_data_sources": table}
    config = complete(settings | {"results_dir": str(tmp_path)})
    main, job = Plan(config, "."), Plan(config, ".", job=True)
    assert job.files == {} and job.left_out == main.left_out and "404" in job.left_out["ogawa"]


def test_a_relative_path_is_found_where_the_command_was_typed(tmp_path):
    (tmp_path / "mirror").mkdir()
    command = ["clustval", "reproduce", "--out", "run", "-n", "--config", "data_mirror=mirror"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


def test_a_failed_download_stops_the_workflow_before_any_job(tmp_path, server):
    table = sources_table(tmp_path / "sources.tsv", server[1], "iyer", CONTENT)
    settings = {"real_data": ["iyer"], "download": True, "real_data_sources": table}
    assert "could not be downloaded" in snakemake(tmp_path, "--cores", "1", status=1, **settings)
    assert not (tmp_path / "results/quick").exists()
