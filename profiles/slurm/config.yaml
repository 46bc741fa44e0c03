# snakemake --profile profiles/slurm
# Each rule states its own time and memory, and asks for more on every retry.
executor: slurm
jobs: 200
local-cores: 2
retries: 2
rerun-incomplete: true
latency-wait: 60

# Uncomment what your cluster needs.
# default-resources:
#   slurm_account: my_account
#   slurm_partition: my_partition
