from clustval.papers.design import EXPERIMENTS
from clustval.papers.mokga_study import run_experiment
from clustval.papers.tables import features, read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    X, experiment = (
        features(read_table(snakemake.input.data)),
        EXPERIMENTS[snakemake.wildcards.real],
    )
    tables = run_experiment(X, experiment, int(snakemake.wildcards.seed))
    for name, path in snakemake.output.items():
        write_table(tables[name], path)
