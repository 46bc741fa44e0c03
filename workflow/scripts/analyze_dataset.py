from pathlib import Path

from clustval.analysis import Settings, analyze
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    out = Path(snakemake.output.report).parent
    settings = Settings.from_options(snakemake.params.options)
    analyze(snakemake.input.path, out, settings, snakemake.input.get("truth"), progress=print)
