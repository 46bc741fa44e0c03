# The papers' full size. It overlays config.yaml: snakemake --configfile config/paper.yaml

name: paper
s1_sets: 100
s2_sets: 1000
shard_size: 200
download: true
mokga_seeds: 5

sensitivity:
  sets: 10

k_benchmark:
  replicates: 20
  peer_replicates: 1
  packaged_sets: true
