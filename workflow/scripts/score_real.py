from clustval.papers.scoring import score_real
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    data, labels = read_table(snakemake.input.data), read_table(snakemake.input.labels)
    scores, bounds = score_real(snakemake.wildcards.real, data, labels)
    write_table(scores, snakemake.output.scores)
    write_table(bounds, snakemake.output.bounds)
