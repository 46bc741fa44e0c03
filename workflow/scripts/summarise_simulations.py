from clustval.papers.aernc import summarise
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    tables = summarise(read_table(snakemake.input.scores), read_table(snakemake.input.bounds))
    for name, path in snakemake.output.items():
        write_table(tables[name], path)
