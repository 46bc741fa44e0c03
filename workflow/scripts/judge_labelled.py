from clustval.kbenchmark import JUDGES
from clustval.kbenchmark.real import read_case
from clustval.papers.tables import write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    rows = JUDGES[snakemake.wildcards.judged]([read_case(snakemake.input.data)])
    write_table(rows, snakemake.output.rows)
