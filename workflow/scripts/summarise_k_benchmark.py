from clustval.kbenchmark.figure import draw_benchmark
from clustval.kbenchmark.tables import summarise
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged
from clustval.plots.style import save

with logged(snakemake.log[0]):
    tables = summarise(read_table(snakemake.input))
    for name, table in tables.items():
        write_table(table, snakemake.output[name])
    save(draw_benchmark(tables), snakemake.output.figure)
