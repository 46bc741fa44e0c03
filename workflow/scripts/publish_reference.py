from pathlib import Path

from clustval.papers.reference import publish
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    files = [path for path in snakemake.input if path.endswith((".tsv", ".png"))]
    publish(Path(snakemake.params.run), files, snakemake.params.config, Path(snakemake.output[0]))
