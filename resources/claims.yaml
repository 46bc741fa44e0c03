# The papers' checkable statements, in our words. Each test names a function of
# clustval.papers.claims, with its arguments. Noise levels count from 1.
# `headline` claims open the report.

gpv:
  - id: s1_gpv_best_kmeans
    section: "4.3"
    headline: true
    claim: On S1 with K-means, GPV finds the true K more often than each of the eight other indices.
    tests:
      - test: simulated.index_ahead
        model: S1
        algorithms: [kmeans]
        leader: gpv
        rivals: &rivals [calinski_harabasz, davies_bouldin, dunn, silhouette, i_index, geometrical, v_i, krzanowski_lai]
  - id: s1_gpv_best_mclust
    section: "4.3"
    headline: true
    claim: On S1 with MCLUST, GPV finds the true K more often than each of the eight other indices.
    tests:
      - {test: simulated.index_ahead, model: S1, algorithms: [mclust], leader: gpv, rivals: *rivals}
  - id: s2_gpv_best_kmeans
    section: "4.3"
    headline: true
    claim: On S2 with K-means, GPV finds the true K more often than each of the eight other indices.
    tests:
      - {test: simulated.index_ahead, model: S2, algorithms: [kmeans], leader: gpv, rivals: *rivals}
  - id: s2_gpv_best_mclust
    section: "4.3"
    headline: true
    claim: On S2 with MCLUST, GPV finds the true K more often than each of the eight other indices.
    tests:
      - {test: simulated.index_ahead, model: S2, algorithms: [mclust], leader: gpv, rivals: *rivals}

  - id: s1_b_alpha_falls
    section: "4.2"
    claim: On S1, the bound on alpha falls as noise rises.
    tests:
      - {test: simulated.bound_rises, model: S1, bounds: [b_alpha], step: [&s1_high [5, 6, 7], &s1_low [1, 2, 3]]}
  - id: s1_b_beta_rises
    section: "4.2"
    claim: On S1, the bound on beta rises with noise.
    tests:
      - {test: simulated.bound_rises, model: S1, bounds: [b_beta], step: [*s1_low, *s1_high]}
  - id: s1_bounds_spread
    section: "4.2"
    claim: On S1, both bounds vary more between data sets as noise rises.
    tests:
      - {test: simulated.bound_rises, model: S1, bounds: [b_alpha, b_beta], step: [*s1_low, *s1_high], spread: true}
  - id: s2_bounds_spread
    section: "4.2"
    claim: On S2, both bounds vary more between data sets as noise rises.
    tests:
      - {test: simulated.bound_rises, model: S2, bounds: [b_alpha, b_beta], step: [[1, 2, 3, 4], [8, 9, 10, 11, 12, 13]], spread: true}
  - id: s1_parameters
    section: "4.2"
    claim: The alpha and beta chosen for each level of S1 lie within the bounds.
    tests:
      - {test: simulated.parameters_within_bounds, model: S1}
  - id: s2_parameters
    section: "4.2"
    claim: The alpha and beta chosen for S2 lie within the bounds at every level.
    stated: alpha 0.4, beta 0.2
    tests:
      - {test: simulated.parameters_within_bounds, model: S2}

  - id: s1_mclust_best
    section: "4.3"
    claim: On S1, MCLUST has the highest ARI at the true K.
    tests:
      - {test: simulated.algorithm_ahead, model: S1, measure: ari_at_true_k, leaders: [mclust], rivals: [kmeans, kmedoids, hc, som]}
  - id: s1_kmeans_second
    section: "4.3"
    claim: On S1, K-means is the other of the two best algorithms.
    tests:
      - {test: simulated.algorithm_ahead, model: S1, measure: ari_at_true_k, leaders: [kmeans], rivals: [kmedoids, hc, som]}
  - id: s1_hc_worst
    section: "4.3"
    claim: On S1, hierarchical clustering has the lowest ARI.
    tests:
      - {test: simulated.algorithm_ahead, model: S1, measure: ari_at_true_k, leaders: [kmeans, kmedoids, som, mclust], rivals: [hc]}
  - id: s1_som_hump
    section: "4.3"
    claim: On S1, SOM's ARI first rises with noise, then falls.
    tests:
      - {test: simulated.rises, model: S1, algorithm: som, measure: ari_at_true_k, steps: [[[1, 2], [4, 5, 6]], [[7], [4, 5, 6]]]}
  - id: s1_som_aernc_rises
    section: "4.3"
    claim: On S1, SOM's ARI peaks at the true K more often as noise rises.
    tests:
      - {test: simulated.rises, model: S1, algorithm: som, measure: ari, steps: [[*s1_low, *s1_high]]}
  - id: s1_gpv_over_ch_low_noise
    section: "4.3"
    claim: On S1 at low noise, GPV is slightly ahead of Calinski-Harabasz.
    tests:
      - {test: simulated.index_ahead, model: S1, algorithms: &best_two [kmeans, mclust], leader: gpv, rivals: [calinski_harabasz], levels: *s1_low}
  - id: s1_gpv_over_ch_high_noise
    section: "4.3"
    claim: On S1 at high noise, Calinski-Harabasz has fallen well behind GPV.
    tests:
      - {test: simulated.index_ahead, model: S1, algorithms: *best_two, leader: gpv, rivals: [calinski_harabasz], levels: *s1_high}
  - id: s1_four_poor
    section: "4.3"
    claim: On S1, GI, the I-index, Dunn and Krzanowski-Lai do poorly even at very low noise.
    stated: read as an AERNC below 0.9
    tests:
      - {test: simulated.aernc_is, model: S1, algorithms: *best_two, indices: [geometrical, i_index, dunn, krzanowski_lai], levels: [1, 2], below: 0.9}

  - id: s2_mclust_best
    section: "4.3"
    claim: On S2, MCLUST has the highest ARI at the true K.
    tests:
      - {test: simulated.algorithm_ahead, model: S2, measure: ari_at_true_k, leaders: [mclust], rivals: [kmeans, kmedoids, hc, som]}
  - id: s2_kmeans_som_good
    section: "4.3"
    claim: On S2, K-means and SOM come next, ahead of K-medoids and hierarchical clustering.
    tests:
      - {test: simulated.algorithm_ahead, model: S2, measure: ari_at_true_k, leaders: [kmeans, som], rivals: [kmedoids, hc]}
  - id: s2_hc_worst
    section: "4.3"
    claim: On S2, hierarchical clustering has the lowest ARI.
    tests:
      - {test: simulated.algorithm_ahead, model: S2, measure: ari_at_true_k, leaders: [kmeans, kmedoids, som, mclust], rivals: [hc]}
  - id: s2_aernc_same_order
    section: "4.3"
    claim: On S2, SOM aside, how often ARI peaks at the true K also puts MCLUST first and hierarchical clustering last.
    tests:
      - {test: simulated.algorithm_ahead, model: S2, measure: ari, leaders: [mclust], rivals: [kmeans, kmedoids, hc]}
      - {test: simulated.algorithm_ahead, model: S2, measure: ari, leaders: [kmeans, kmedoids], rivals: [hc]}
  - id: s2_som_v
    section: "4.3"
    claim: On S2, how often SOM's ARI peaks at the true K dips and recovers as noise rises.
    tests:
      - {test: simulated.rises, model: S2, algorithm: som, measure: ari, steps: [[&s2_middle [5, 6, 7, 8, 9], &s2_low [1, 2, 3]], [*s2_middle, &s2_high [11, 12, 13]]]}
  - id: s2_kl_second
    section: "4.3"
    claim: On S2 at moderate noise, Krzanowski-Lai is ahead of every index but GPV.
    tests:
      - {test: simulated.index_ahead, model: S2, algorithms: *best_two, leader: krzanowski_lai, rivals: [calinski_harabasz, davies_bouldin, dunn, silhouette, i_index, geometrical, v_i], levels: *s2_middle}
  - id: s2_kl_errs
    section: "4.3"
    claim: On S2, Krzanowski-Lai makes some errors at low noise.
    stated: read as an AERNC below 0.99
    tests:
      - {test: simulated.aernc_is, model: S2, algorithms: *best_two, indices: [krzanowski_lai], levels: *s2_low, below: 0.99}
  - id: s2_ch_silhouette_good
    section: "4.3"
    claim: On S2, Calinski-Harabasz and silhouette do well at low noise.
    stated: read as an AERNC above 0.9
    tests:
      - {test: simulated.aernc_is, model: S2, algorithms: *best_two, indices: [calinski_harabasz, silhouette], levels: *s2_low, above: 0.9}
  - id: s2_ch_silhouette_collapse
    section: "4.3"
    claim: On S2, Calinski-Harabasz and silhouette collapse at high noise.
    stated: read as an AERNC below 0.5
    tests:
      - {test: simulated.aernc_is, model: S2, algorithms: *best_two, indices: [calinski_harabasz, silhouette], levels: *s2_high, below: 0.5}
  - id: s1_ari_ahead
    section: "4.3"
    claim: On S1, ARI, which knows the truth, finds the true K more often than GPV.
    tests:
      - {test: simulated.index_ahead, model: S1, algorithms: *best_two, leader: ari, rivals: [gpv]}
  - id: s2_ari_ahead
    section: "4.3"
    claim: On S2, ARI, which knows the truth, finds the true K more often than GPV.
    tests:
      - {test: simulated.index_ahead, model: S2, algorithms: *best_two, leader: ari, rivals: [gpv]}

  - id: leukemia_bounds
    section: "4.2"
    claim: The leukemia data have the stated bounds.
    stated: 0.78 and 0.21
    tests:
      - {test: real.bounds_are, data_set: leukemia, b_alpha: 0.78, b_beta: 0.21}
  - id: alpha38_bounds
    section: "4.2"
    claim: The alpha-38 data have the stated bounds.
    stated: 0.49 and 0.33
    tests:
      - {test: real.bounds_are, data_set: alpha38, b_alpha: 0.49, b_beta: 0.33}
  - id: cdc28_bounds
    section: "4.2"
    claim: The cdc-28 data have the stated bounds.
    stated: 0.43 and 0.26
    tests:
      - {test: real.bounds_are, data_set: cdc28, b_alpha: 0.43, b_beta: 0.26}
  - id: leukemia_gpv
    section: 4.4.1
    headline: true
    claim: On the leukemia data, GPV indicates three clusters.
    tests:
      - {test: real.indicate, data_set: leukemia, indices: [gpv], k: 3}
  - id: leukemia_others
    section: 4.4.1
    claim: On the leukemia data, FOM and every other index but Calinski-Harabasz indicate three clusters.
    tests:
      - {test: real.indicate, data_set: leukemia, indices: [fom, dunn, davies_bouldin, geometrical, krzanowski_lai, v_i, i_index, silhouette], k: 3}
      - {test: real.indicate, data_set: leukemia, indices: [calinski_harabasz], k: 3, miss: true}
  - id: alpha38_gpv
    section: 4.4.1
    headline: true
    claim: On alpha-38, GPV indicates four clusters.
    tests:
      - {test: real.indicate, data_set: alpha38, indices: [gpv], k: 4}
  - id: alpha38_fom_gi
    section: 4.4.1
    claim: On alpha-38, FOM and GI indicate four clusters.
    tests:
      - {test: real.indicate, data_set: alpha38, indices: [fom, geometrical], k: 4}
  - id: alpha38_others
    section: 4.4.1
    claim: On alpha-38, most of the other indices indicate three clusters.
    tests:
      - {test: real.most_indicate, data_set: alpha38, indices: [calinski_harabasz, davies_bouldin, dunn, silhouette, i_index, v_i, krzanowski_lai], k: 3}
  - id: cdc28_disagreement
    section: 4.4.1
    claim: On cdc-28, the indices disagree widely.
    stated: read as no majority for any K
    tests:
      - {test: real.disagree, data_set: cdc28, indices: [gpv, calinski_harabasz, davies_bouldin, dunn, silhouette, i_index, geometrical, v_i, krzanowski_lai]}
  - id: table3_kmeans
    section: Table 3
    claim: K-means gives Table 3's cluster sizes on cdc-28.
    tests:
      - {test: real.cluster_sizes, algorithm: kmeans}
  - id: table3_kmedoids
    section: Table 3
    claim: K-medoids gives Table 3's cluster sizes on cdc-28.
    tests:
      - {test: real.cluster_sizes, algorithm: kmedoids}
  - id: table3_hc
    section: Table 3
    claim: Hierarchical clustering gives Table 3's cluster sizes on cdc-28.
    tests:
      - {test: real.cluster_sizes, algorithm: hc}
  - id: table3_som
    section: Table 3
    claim: SOM gives Table 3's cluster sizes on cdc-28.
    tests:
      - {test: real.cluster_sizes, algorithm: som}
  - id: table3_mclust
    section: Table 3
    claim: MCLUST gives Table 3's cluster sizes on cdc-28.
    tests:
      - {test: real.cluster_sizes, algorithm: mclust}
  - id: cdc28_q_phase
    section: 4.4.1
    claim: On cdc-28, hierarchical clustering, SOM and K-means (at K = 6) set apart a small Q phase; K-medoids and MCLUST do not.
    tests:
      - {test: real.q_phase_found}
  - id: cdc28_q_size
    section: 4.4.1
    claim: Taken over those algorithms, the Q phase has 12 genes.
    tests:
      - {test: real.q_phase_size, size: 12}
  - id: cdc28_gpv_q
    section: 4.4.1
    headline: true
    claim: On cdc-28, GPV is high for the five partitions in which the paper finds the Q phase.
    stated: read as the top quarter
    tests:
      - {test: real.ranks_high, index: gpv, partitions: [[hc, 5], [hc, 6], [som, 5], [som, 6], [kmeans, 6]]}
  - id: cdc28_dunn
    section: 4.4.1
    claim: On cdc-28, Dunn's index is highest for MCLUST with ten clusters.
    tests:
      - {test: real.best_partition, index: dunn, algorithm: mclust, k: 10}

  - id: ogawa_sizes
    section: Table 1
    claim: Bi-CoPaM on the Ogawa data gives subsets of Table 1's sizes.
    stated: 257 / 219 / 62 / 60 and 368 / 266 / 220 / 186
    tests:
      - {test: real.subset_sizes, data_set: ogawa}
  - id: ogawa_ari
    section: 4.4.2
    claim: On both Ogawa subsets, ARI peaks at four clusters.
    tests:
      - {test: real.right_on_subsets, data_set: ogawa, indices: [ari], tight: true, loose: true}
  - id: ogawa_gpv_gi
    section: 4.4.2
    headline: true
    claim: On both Ogawa subsets, GPV and GI indicate four clusters.
    tests:
      - {test: real.right_on_subsets, data_set: ogawa, indices: [gpv, geometrical], tight: true, loose: true}
  - id: ogawa_others
    section: 4.4.2
    claim: Davies-Bouldin, the I-index and silhouette are right on the tight Ogawa subset only; Calinski-Harabasz and Dunn on neither.
    tests:
      - {test: real.right_on_subsets, data_set: ogawa, indices: [davies_bouldin, i_index, silhouette], tight: true, loose: false}
      - {test: real.right_on_subsets, data_set: ogawa, indices: [calinski_harabasz, dunn], tight: false, loose: false}
  - id: gasch_sizes
    section: Table 1
    claim: Bi-CoPaM on the Gasch data gives subsets of Table 1's sizes.
    stated: 236 / 119 / 77 / 60 and 426 / 360 / 228 / 195
    tests:
      - {test: real.subset_sizes, data_set: gasch}
  - id: gasch_gpv
    section: 4.4.3
    headline: true
    claim: On both Gasch subsets, GPV indicates four clusters.
    tests:
      - {test: real.right_on_subsets, data_set: gasch, indices: [gpv], tight: true, loose: true}
  - id: gasch_others
    section: 4.4.3
    claim: On the Gasch subsets, every other index of Figure 12 fails, even on the tight one.
    tests:
      - {test: real.right_on_subsets, data_set: gasch, indices: [calinski_harabasz, davies_bouldin, geometrical, dunn, i_index, silhouette], tight: false, loose: false}

mokga:
  - id: iyer_c_index
    section: "3.1"
    headline: true
    claim: On the serum data, K = 10 ranks among the best on the C-index.
    stated: read as the top five
    tests:
      - {test: genetic.rank_between, data_set: iyer, k: 10, ranks: {c_index: [1, 5]}}
  - id: iyer_others
    section: "3.1"
    claim: On the serum data, K = 10 is among the best on the other five indices too.
    stated: read as the top five
    tests:
      - {test: genetic.rank_between, data_set: iyer, k: 10, ranks: {dunn: [1, 5], davies_bouldin: [1, 5], sd: [1, 5], s_dbw: [1, 5], silhouette: [1, 5]}}
  - id: iyer_first
    section: "4"
    claim: On the serum data, the C-index gives K = 10.
    tests:
      - {test: genetic.rank_between, data_set: iyer, k: 10, ranks: {c_index: [1, 1]}}
  - id: nci60_ranks
    section: "3.2"
    headline: true
    claim: On NCI60, K = 15 ranks sixth on Davies-Bouldin, and fifth on SD and the C-index.
    stated: read as within two places
    tests:
      - {test: genetic.rank_between, data_set: nci60, k: 15, ranks: {davies_bouldin: [4, 8], sd: [3, 7], c_index: [3, 7]}}
  - id: nci60_first
    section: "4"
    claim: On NCI60, Davies-Bouldin gives K = 15.
    tests:
      - {test: genetic.rank_between, data_set: nci60, k: 15, ranks: {davies_bouldin: [1, 1]}}
  - id: leukemia50_two_then_three
    section: "3.3"
    headline: true
    claim: On the 50 leukemia genes, K = 2 is best and K = 3 second on every index but S_Dbw.
    tests:
      - {test: genetic.rank_between, data_set: leukemia50, k: 2, ranks: {dunn: [1, 1], davies_bouldin: [1, 1], sd: [1, 1], silhouette: [1, 1], c_index: [1, 1]}}
      - {test: genetic.rank_between, data_set: leukemia50, k: 3, ranks: {dunn: [2, 2], davies_bouldin: [2, 2], sd: [2, 2], silhouette: [2, 2], c_index: [2, 2]}}
  - id: leukemia50_s_dbw
    section: "3.3"
    claim: On the 50 leukemia genes, S_Dbw puts neither K = 2 nor K = 3 in its top two.
    tests:
      - {test: genetic.rank_between, data_set: leukemia50, k: 2, ranks: {s_dbw: [3, 9]}}
      - {test: genetic.rank_between, data_set: leukemia50, k: 3, ranks: {s_dbw: [3, 9]}}
  - id: twcv_like_fgka
    section: "4"
    headline: true
    claim: MOKGA and FGKA reach similar TWCV.
    stated: read as within 5%
    tests:
      - {test: genetic.twcv_within, baselines: [fgka], tolerance: 0.05}
  - id: more_generations
    section: "4"
    claim: MOKGA needs more generations than FGKA to settle.
    tests:
      - {test: genetic.more_generations}
  - id: global_optimum
    section: "4"
    claim: MOKGA finds globally optimal partitions.
    stated: read as within 1% of the lowest TWCV that any search here found
    tests:
      - {test: genetic.twcv_within, baselines: [mokga, fgka, refined], tolerance: 0.01, any_seed: true}
