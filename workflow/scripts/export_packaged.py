from pathlib import Path

from clustval.kbenchmark.packaged import export_packaged
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    export_packaged(snakemake.wildcards.labelled, Path(snakemake.output.labels).parent)
