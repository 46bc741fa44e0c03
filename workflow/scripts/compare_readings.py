from clustval.papers.sensitivity import verdicts_by_reading
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    table = verdicts_by_reading(params.claims, params.readings, params.real_tables, params.left_out)
    write_table(table, snakemake.output.verdicts)
    write_table(read_table(snakemake.input.grids), snakemake.output.grid)
