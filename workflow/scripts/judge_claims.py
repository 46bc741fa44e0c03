from clustval.papers.claims import judge
from clustval.papers.results import Results
from clustval.papers.tables import write_table
from clustval.pipeline.joblog import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    results = Results(dict(snakemake.input.items()), params.config, params.left_out)
    claims, parts = judge(params.claims, results)
    write_table(claims, snakemake.output.claims)
    write_table(parts, snakemake.output.claim_parts)
