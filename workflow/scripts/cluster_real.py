from clustval.papers.clustering import cluster_range
from clustval.papers.design import REAL_MAX_K
from clustval.papers.tables import features, read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    X = features(read_table(snakemake.input.data))
    write_table(cluster_range(X, snakemake.params.method, REAL_MAX_K), snakemake.output.labels)
