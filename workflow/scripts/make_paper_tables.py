from clustval.papers.paper_tables import TABLES
from clustval.papers.results import Results
from clustval.papers.tables import write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    results = Results(dict(snakemake.input.items()), snakemake.params.config)
    for name, path in snakemake.output.items():
        write_table(TABLES[name](results), path)
