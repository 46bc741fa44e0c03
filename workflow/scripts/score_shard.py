from clustval.papers.scoring import score_shard
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    level, labels = int(snakemake.wildcards.level), read_table(snakemake.input.labels)
    scores, bounds = score_shard(snakemake.params.study, level, labels)
    write_table(scores, snakemake.output.scores)
    write_table(bounds, snakemake.output.bounds)
