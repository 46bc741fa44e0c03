from pathlib import Path

from clustval.papers.report import render_report
from clustval.papers.results import Results
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    results = Results(dict(snakemake.input.items()), params.config, params.left_out)
    page = render_report(results, params.claims, params.figures, params.credits)
    Path(snakemake.output[0]).write_text(page, encoding="utf-8")
