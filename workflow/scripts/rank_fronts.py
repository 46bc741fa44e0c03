from clustval.papers.mokga_ranks import rank_fronts
from clustval.papers.tables import features, read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    X, labels = features(read_table(snakemake.input.data)), read_table(snakemake.input.labels)
    write_table(rank_fronts(X, labels), snakemake.output.ranks)
    write_table(read_table(snakemake.input.history), snakemake.output.history)
    write_table(read_table(snakemake.input.baselines), snakemake.output.baselines)
