# The quick run, and the default of every setting. config/README.md explains each.

name: quick # results go to <results_dir>/<name>/
results_dir: results
seed: 0

# Data sets per noise level. The paper has 100 and 1,000.
s1_sets: 4
s2_sets: 10
shard_size: 100

s1: {levels: [1, 2, 3, 4, 5, 6, 7], max_k: 20, scale: log}
s2: {levels: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], max_k: 10, phases: even}

algorithms: [kmeans, kmedoids, hc_complete, som, mclust]
mclust_exhaustive: false

# The papers' real data come from this folder or, if download is on, from the network.
data_mirror: null
download: false
real_data: [leukemia, alpha38, cdc28, ogawa, gasch, iyer, nci60, leukemia50]
real_data_sources: null
mokga_seeds: 3

# A sheet of your own matrices; null is config/datasets.tsv.
datasets: null

# The target `sensitivity`. Each reading overrides some of the settings above.
sensitivity:
  sets: 4
  readings:
    s1_linear_scale: {s1: {scale: linear}}
    s2_random_phases: {s2: {phases: random}}
    k_up_to_15: {s1: {max_k: 15}, s2: {max_k: 15}}
    average_linkage: {algorithms: [kmeans, kmedoids, hc_average, som, mclust]}

# The target `k_benchmark`: data sets per family and noise level, for us and for the slow R peers.
k_benchmark:
  replicates: 5
  peer_replicates: 0 # needs ./run --peers
  packaged_sets: false # needs ./run --labelled
  labelled_sets: null
