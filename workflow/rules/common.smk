import os
import sys
from pathlib import Path

from clustval.errors import ClustvalError
from clustval.papers import design
from clustval.pipeline.datasets import read_datasets
from clustval.pipeline.digest import digest
from clustval.pipeline.locations import PACKAGE, ROOT
from clustval.pipeline.plan import Plan
from clustval.pipeline.settings import complete, method, study
from clustval.pipeline.shards import plan_shards

try:
    config.update(complete(config))
    # Under --directory, only the shell's variable still knows where the command was typed.
    launch = os.environ.setdefault("CLUSTVAL_LAUNCH", os.environ.get("PWD", "."))
    plan = Plan(
        config, launch, dry_run=workflow.output_settings.dryrun, job=not workflow.is_main_process
    )
    DATASETS = read_datasets(config["datasets"], launch)
except ClustvalError as error:
    sys.exit(f"Error: {error}")

OUT = plan.out
ENV = str(ROOT / "workflow/envs/clustval.yaml")
os.environ.update(CLUSTVAL_ROOT=str(ROOT), CLUSTVAL_PACKAGE=str(PACKAGE))


wildcard_constraints:
    reading="[a-z][a-z0-9_]*",
    model="S[12]",
    level=r"[^/.]+",
    shard=r"\d+-\d+",


def needs(minutes, mem_mb=2000):
    """Resources that grow with each retry."""
    return {
        "runtime": lambda wildcards, attempt: int(minutes * attempt),
        "mem_mb": lambda wildcards, attempt: mem_mb * attempt,
    }


def any_of(names):
    return "|".join(names)


def study_of(wildcards):
    return study(config, wildcards.model, wildcards.get("reading", "main"))


def figure_tables(wildcards):
    return {name: plan.tables[name] for name in plan.figure(wildcards.figure)["tables"]}


def dataset_files(wildcards):
    return {k: v for k, v in DATASETS[wildcards.dataset].items() if k in ("path", "truth")}


def labelled_file(wildcards):
    from clustval.kbenchmark.real import labelled_path

    return plan.labelled_sets.get(wildcards.labelled) or str(labelled_path(OUT, wildcards.labelled))


def matrix_beside_labels(wildcards):
    labels = plan.labelled_sets.get(wildcards.labelled)
    return sorted(Path(labels).parent.glob("expression.tsv*")) if labels else []


def benchmark_rows(wildcards):
    from clustval.kbenchmark.packaged import PACKAGED
    from clustval.kbenchmark.real import PAPER_SETS
    from clustval.simulate.families import FAMILIES

    size = config["k_benchmark"]
    labelled = [name for name in PAPER_SETS if name in plan.files] + list(plan.labelled_sets)
    labelled += list(PACKAGED) * size["packaged_sets"]
    shards = {"ours": plan_shards(size["replicates"], 5)}
    if size["peer_replicates"]:
        shards["peers"] = plan_shards(min(size["replicates"], size["peer_replicates"]), 1)
    rows = expand(rules.judge_labelled.output.rows, judged=shards, labelled=dict.fromkeys(labelled))
    for judged, names in shards.items():
        rows += expand(rules.judge_family.output.rows, judged=judged, family=FAMILIES, shard=names)
    return rows
