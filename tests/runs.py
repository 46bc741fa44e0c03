"""Small runs of the workflow."""

import hashlib
import subprocess

import yaml

from clustval.pipeline.locations import ROOT

TINY = {
    "s1_sets": 1,
    "s2_sets": 3,
    "s1": {"levels": [3], "max_k": 12},
    "s2": {"levels": [2], "max_k": 6},
    "algorithms": ["kmeans", "hc_complete", "som"],
    "real_data": [],
}


def command(folder, *arguments, **settings):
    folder.mkdir(exist_ok=True)
    (folder / "tiny.yaml").write_text(yaml.safe_dump(TINY | settings))
    return ["snakemake", *arguments, "--directory", folder, "--configfile", folder / "tiny.yaml"]


def snakemake(folder, *arguments, status=0, **settings):
    """Run the bare command at the project's root, and give all that it printed."""
    done = subprocess.run(
        command(folder, *arguments, **settings),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert done.returncode == status, done.stdout
    return done.stdout


def tables(folder):
    names = ("aernc.tsv", "ari.tsv", "bounds.tsv")
    return {name: (folder / "results/quick/tables" / name).read_text() for name in names}


def sources_table(path, address, name, content, optional=False):
    """Write a table of sources with one file, which only the test's own server has."""
    row = [name, f"{name}.zip", hashlib.sha256(content).hexdigest(), f"{address}/{name}.zip"]
    row += ["yes" if optional else "no", "made by the test"]
    path.write_text("name\tfile\tsha256\turl\toptional\tcredit\n" + "\t".join(row) + "\n")
    return str(path)
