from clustval.papers.merit import fom_table
from clustval.papers.tables import features, read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    X = features(read_table(snakemake.input.data))
    write_table(fom_table(X, snakemake.params.method), snakemake.output.fom)
