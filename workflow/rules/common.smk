import os
import sys
from pathlib import Path

from clustval.errors import ClustvalError
from clustval.papers import design
from clustval.pipeline.digest import digest
from clustval.pipeline.locations import PACKAGE, ROOT
from clustval.pipeline.plan import Plan
from clustval.pipeline.settings import complete, method, study

try:
    config.update(complete(config))
    plan = Plan(
        config,
        workflow.workdir_init,
        act=workflow.is_main_process and not workflow.output_settings.dryrun,
    )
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


rule check_software:
    """Runs first and alone, so that a missing R stops the run before any work."""
    output:
        plan.tables["versions"],
    log:
        f"{OUT}/logs/check_software.log",
    priority: 100
    localrule: True
    threads: 1024  # cut to the cores given
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        needing_r=plan.needing_r,
    script:
        "../scripts/check_software.py"
