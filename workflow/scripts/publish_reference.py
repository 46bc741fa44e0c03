from pathlib import Path

from clustval.papers.reference import keep_sample, publish
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    files = [path for path in snakemake.input if path.endswith((".tsv", ".png"))]
    run, target = Path(snakemake.params.run), Path(snakemake.output[0])
    publish(run, files, snakemake.params.config, target)
    if snakemake.rule == "reference":
        keep_sample(run, target)
