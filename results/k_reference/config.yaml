name: paper
s1_sets: 100
s2_sets: 1000
shard_size: 200
mokga_seeds: 5
sensitivity:
  sets: 10
  readings:
    s1_linear_scale:
      s1: {scale: linear}
    s2_random_phases:
      s2: {phases: random}
    k_up_to_15:
      s1: {max_k: 15}
      s2: {max_k: 15}
    average_linkage:
      algorithms: [kmeans, kmedoids, hc_average, som, mclust]
k_benchmark: {replicates: 20, peer_replicates: 1, packaged_sets: true, labelled_sets: null}
results_dir: results
seed: 0
s1:
  levels: [1, 2, 3, 4, 5, 6, 7]
  max_k: 20
  scale: log
s2:
  levels: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]
  max_k: 10
  phases: even
algorithms: [kmeans, kmedoids, hc_complete, som, mclust]
mclust_exhaustive: false
real_data: [leukemia, alpha38, cdc28, ogawa, gasch, iyer, nci60, leukemia50]
real_data_sources: null
datasets: null
