from clustval.papers.tables import write_table
from clustval.papers.versions import software_versions
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    write_table(software_versions(snakemake.params.needing_r), snakemake.output[0])
