from clustval.papers.figures import draw
from clustval.papers.results import Results
from clustval.pipeline.joblog import logged
from clustval.plots.style import save

with logged(snakemake.log[0]):
    results = Results(dict(snakemake.input.items()), snakemake.params.config)
    save(draw(snakemake.params.entry, results), snakemake.output)
