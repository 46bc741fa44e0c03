from clustval.papers.real_data import prepare_real
from clustval.papers.tables import write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    prepared = prepare_real(snakemake.wildcards.real, snakemake.params.source)
    write_table(prepared, snakemake.output.data)
