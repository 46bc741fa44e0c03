from clustval.kbenchmark import JUDGES
from clustval.kbenchmark.cases import simulated_cases
from clustval.papers.tables import write_table
from clustval.pipeline.joblog import logged
from clustval.pipeline.shards import sets_in

with logged(snakemake.log[0]):
    cases = simulated_cases(snakemake.wildcards.family, sets_in(snakemake.wildcards.shard))
    write_table(JUDGES[snakemake.wildcards.judged](cases), snakemake.output.rows)
