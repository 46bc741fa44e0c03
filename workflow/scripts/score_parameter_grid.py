from clustval.papers.sensitivity import parameter_grid
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    level, labels = int(snakemake.wildcards.level), read_table(snakemake.input.labels)
    labels = labels[labels["set"] < snakemake.params.sets]
    write_table(parameter_grid(snakemake.params.study, level, labels), snakemake.output.grid)
