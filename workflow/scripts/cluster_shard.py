from clustval.papers.clustering import cluster_shard
from clustval.papers.tables import write_table
from clustval.pipeline.joblog import logged
from clustval.pipeline.shards import sets_in

with logged(snakemake.log[0]):
    level, sets = int(snakemake.wildcards.level), sets_in(snakemake.wildcards.shard)
    write_table(cluster_shard(snakemake.params.study, level, sets), snakemake.output.labels)
