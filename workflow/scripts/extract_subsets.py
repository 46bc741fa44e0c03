from clustval.papers.subsets import extract_subsets
from clustval.papers.tables import read_table, write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    subsets = extract_subsets(read_table(snakemake.input.data), snakemake.params.method)
    for name, path in snakemake.output.items():
        write_table(subsets[name], path)
