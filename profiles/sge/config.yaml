# snakemake --profile profiles/sge
# Each rule states its own time (minutes) and memory, and asks for more on every retry.
executor: cluster-generic
cluster-generic-submit-cmd: >-
  qsub -terse -cwd -V -j y -o .snakemake/log -N clustval.{name}
  -l h_rt=$(({resources.runtime} * 60)),mem_free={resources.mem_mb}M
cluster-generic-cancel-cmd: qdel
jobs: 200
local-cores: 2
retries: 2
rerun-incomplete: true
latency-wait: 60

# For PBS, submit with:
#   qsub -V -j oe -o .snakemake/log -l select=1:ncpus={threads}:mem={resources.mem_mb}mb,walltime=$(({resources.runtime} * 60))
# For LSF, cancel with bkill, and submit with this, which keeps only the job's id of bsub's reply:
#   submit() {{ bsub "$@" | cut -d'<' -f2 | cut -d'>' -f1; }};
#   submit -o .snakemake/log/%J.out -n {threads} -W {resources.runtime} -M {resources.mem_mb}MB
