# The figures. `draw` names a function of clustval.papers.figures, `with` its arguments, and
# `tables` what it reads. A figure is left out if one of its tables is.

papers:

- name: gpv_fig01
  label: Figure 1
  title: The three spaces of GPV
  caption: 'Each member of a cluster''s core (A) adds one term to GPV: its mean dissimilarity to the nearest
    outsiders (C) over that to its farthest fellows (B). B and C differ from one core member to the next.'
  draw: method.spaces
  tables: []

- name: gpv_fig02
  label: Figure 2
  title: Reading the bounds from the dissimilarities
  caption: 'The first peak (a), first trough (b) and second peak (c) of the smoothed histogram give the
    bounds: area(0, a) / area(0, b) for alpha, and area(a, c) for beta.'
  draw: method.bounds_steps
  with: {level: 4}
  tables: []

- name: gpv_fig03
  label: Figure 3
  title: The bounds on alpha and beta against noise
  caption: The paper's rule is that each parameter (dotted) stays below its bound (solid). A data set
    whose histogram has one mode has no bounds.
  draw: simulated.bounds_by_level
  tables: [bounds]

- name: gpv_fig04
  label: Figure 4
  title: How well the algorithms cluster S1
  caption: An index can only be as good as the partitions that it chooses among. Both panels use the true
    clusters, which no index sees.
  draw: simulated.algorithms_by_level
  with: {model: S1}
  tables: [ari, aernc]

- name: gpv_fig05
  label: Figure 5
  title: How often each index finds the true K of S1
  caption: The paper prints K-means and MCLUST, and keeps the other algorithms for its supplement. ARI
    knows the truth and is drawn for reference. Lines that coincide hide one another; tables/aernc.tsv
    has every value.
  draw: simulated.indices_by_level
  with: {model: S1}
  tables: [aernc]

- name: gpv_fig06
  label: Figure 6
  title: How well the algorithms cluster S2
  caption: An index can only be as good as the partitions that it chooses among. Both panels use the true
    clusters, which no index sees.
  draw: simulated.algorithms_by_level
  with: {model: S2}
  tables: [ari, aernc]

- name: gpv_fig07
  label: Figure 7
  title: How often each index finds the true K of S2
  caption: The paper prints K-means and MCLUST, and keeps the other algorithms for its supplement. ARI
    knows the truth and is drawn for reference. Lines that coincide hide one another; tables/aernc.tsv
    has every value.
  draw: simulated.indices_by_level
  with: {model: S2}
  tables: [aernc]

- name: gpv_fig08
  label: Figure 8
  title: Indices against K on the leukemia samples
  caption: The 38 patients have three known classes. Intensities are floored at 20 and logged.
  draw: real.index_curves
  with:
    data_set: leukemia
    indices: [gpv, fom, silhouette]
  tables: [leukemia_data, leukemia_scores, leukemia_fom]

- name: gpv_fig08_others
  label: Figure 8, continued
  title: The other indices on the leukemia samples
  caption: The indices that the paper keeps for its supplement, on the same partitions.
  draw: real.index_curves
  with:
    data_set: leukemia
    indices: [calinski_harabasz, davies_bouldin, dunn, i_index, geometrical, v_i, krzanowski_lai]
  tables: [leukemia_data, leukemia_scores]

- name: gpv_fig09
  label: Figure 9
  title: Indices against K on the alpha-38 genes
  caption: The paper expects four phases. Its list of 500 periodic genes is not available, so these are
    the 500 with the largest Fourier amplitude.
  draw: real.index_curves
  with:
    data_set: alpha38
    indices: [gpv, fom, dunn]
  tables: [alpha38_data, alpha38_scores, alpha38_fom]

- name: gpv_fig09_others
  label: Figure 9, continued
  title: The other indices on the alpha-38 genes
  caption: The indices that the paper keeps for its supplement, on the same partitions.
  draw: real.index_curves
  with:
    data_set: alpha38
    indices: [calinski_harabasz, davies_bouldin, silhouette, i_index, geometrical, v_i, krzanowski_lai]
  tables: [alpha38_data, alpha38_scores]

- name: gpv_fig10
  label: Figure 10
  title: Indices against K on the cdc-28 genes
  caption: The 384 genes have five published phases; the paper argues for a small sixth cluster, the Q
    phase.
  draw: real.index_curves
  with:
    data_set: cdc28
    indices: [gpv, fom, dunn]
  tables: [cdc28_data, cdc28_scores, cdc28_fom]

- name: gpv_fig10_others
  label: Figure 10, continued
  title: The other indices on the cdc-28 genes
  caption: The indices that the paper keeps for its supplement, on the same partitions.
  draw: real.index_curves
  with:
    data_set: cdc28
    indices: [calinski_harabasz, davies_bouldin, silhouette, i_index, geometrical, v_i, krzanowski_lai]
  tables: [cdc28_data, cdc28_scores]

- name: gpv_fig11
  label: Figure 11
  title: Indices against K on the Ogawa subsets
  caption: Both subsets have four clusters by construction. They are rebuilt here with Bi-CoPaM, since
    the paper's are not published. GPV's parameters are chosen from each subset.
  draw: real.subset_curves
  with:
    data_set: ogawa
    indices: [ari, gpv, calinski_harabasz, davies_bouldin, geometrical, dunn, i_index, silhouette]
  tables: [ogawa_tight_data, ogawa_loose_data, ogawa_tight_scores, ogawa_loose_scores]

- name: gpv_supp_ogawa_profiles
  label: Supplement to Figure 11
  title: The clusters of the Ogawa subsets
  caption: A gene is in the tight subset if its cluster leads by three of five votes, and in the loose
    one if it leads at all.
  draw: real.subset_profiles
  with: {data_set: ogawa}
  tables: [ogawa_tight_data, ogawa_loose_data]

- name: gpv_fig12
  label: Figure 12
  title: Indices against K on the Gasch H2O2 subsets
  caption: Both subsets have four clusters by construction. They are rebuilt here with Bi-CoPaM, since
    the paper's are not published. GPV's parameters are chosen from each subset.
  draw: real.subset_curves
  with:
    data_set: gasch
    indices: [ari, gpv, calinski_harabasz, davies_bouldin, geometrical, dunn, i_index, silhouette]
  tables: [gasch_tight_data, gasch_loose_data, gasch_tight_scores, gasch_loose_scores]

- name: gpv_supp_gasch_profiles
  label: Supplement to Figure 12
  title: The clusters of the Gasch H2O2 subsets
  caption: A gene is in the tight subset if its cluster leads by three of five votes, and in the loose
    one if it leads at all.
  draw: real.subset_profiles
  with: {data_set: gasch}
  tables: [gasch_tight_data, gasch_loose_data]

- name: gpv_supp08
  label: Supplementary Figure 8
  title: The phases of cdc-28 on its principal components
  caption: Colours are the published phases. The Q phase is the union of the small clusters that hierarchical
    clustering (either linkage), SOM and K-means set apart around the genes that the paper names.
  draw: real.phase_map
  tables: [cdc28_data, cdc28_labels]

- name: gpv_supp09
  label: Supplementary Figure 9
  title: The profiles of cdc-28's phases
  caption: The five published phases, without the genes of the Q phase, and the Q phase itself.
  draw: real.phase_profiles
  tables: [cdc28_data, cdc28_labels]

- name: gpv_supp10
  label: Supplementary Figure 10
  title: The genes of the Q phase
  caption: Each gene's published phase is in brackets.
  draw: real.q_profiles
  tables: [cdc28_data, cdc28_labels]

- name: mokga_fig3_1
  label: Figure 3.1
  title: MOKGA's Pareto fronts on the serum genes
  caption: Iyer's 517 genes, logged and standardised; Iyer reported ten clusters. A missing point is
    a K that is not on the front. The refined search is what clustval gives users by default.
  draw: genetic.fronts
  with: {data_set: iyer}
  tables: [iyer_history, iyer_baselines]

- name: mokga_fig3_2
  label: Figure 3.2
  title: Indices along the front on the serum genes
  caption: The paper's five indices, each on its own scale, and GPV, which the paper does not try.
  draw: genetic.index_curves
  with:
    data_set: iyer
    indices: [dunn, davies_bouldin, sd, s_dbw, silhouette, gpv]
  tables: [iyer_ranks]

- name: mokga_fig3_3
  label: Figure 3.3
  title: The C-index along the front on the serum genes
  caption: The C-index is 0 when the pairs within clusters are the closest of all pairs.
  draw: genetic.index_curves
  with:
    data_set: iyer
    indices: [c_index]
  tables: [iyer_ranks]

- name: mokga_fig3_4
  label: Figure 3.4
  title: MOKGA's Pareto fronts on the NCI60 cell lines
  caption: The 60 cell lines on their 728 most variable genes; the paper expects 15 clusters. A missing point is a K that is not on the front. The refined search is what clustval gives users by default.
  draw: genetic.fronts
  with: {data_set: nci60}
  tables: [nci60_history, nci60_baselines]

- name: mokga_fig3_5
  label: Figure 3.5
  title: Indices along the front on the NCI60 cell lines
  caption: The paper's five indices, each on its own scale, and GPV, which the paper does not try.
  draw: genetic.index_curves
  with:
    data_set: nci60
    indices: [dunn, davies_bouldin, sd, s_dbw, silhouette, gpv]
  tables: [nci60_ranks]

- name: mokga_fig3_6
  label: Figure 3.6
  title: The C-index along the front on the NCI60 cell lines
  caption: The C-index is 0 when the pairs within clusters are the closest of all pairs.
  draw: genetic.index_curves
  with:
    data_set: nci60
    indices: [c_index]
  tables: [nci60_ranks]

- name: mokga_fig3_7
  label: Figure 3.7
  title: MOKGA's Pareto fronts on the 50 leukemia genes
  caption: The 38 patients on 50 genes that were chosen to separate ALL from AML, so finding two clusters
    is no feat. A missing point is a K that is not on the front. The refined search is what clustval
    gives users by default.
  draw: genetic.fronts
  with: {data_set: leukemia50}
  tables: [leukemia50_history, leukemia50_baselines]

- name: mokga_fig3_8
  label: Figure 3.8
  title: Indices along the front on the 50 leukemia genes
  caption: The paper's five indices, each on its own scale, and GPV, which the paper does not try.
  draw: genetic.index_curves
  with:
    data_set: leukemia50
    indices: [dunn, davies_bouldin, sd, s_dbw, silhouette, gpv]
  tables: [leukemia50_ranks]

- name: mokga_fig3_9
  label: Figure 3.9
  title: The C-index along the front on the 50 leukemia genes
  caption: The C-index is 0 when the pairs within clusters are the closest of all pairs.
  draw: genetic.index_curves
  with:
    data_set: leukemia50
    indices: [c_index]
  tables: [leukemia50_ranks]
sensitivity:

- name: sensitivity_s1
  label: Sensitivity
  title: How often GPV finds the true K of S1, over alpha and beta
  caption: The partitions are those of the first algorithm in the config. The best cell is chosen on the
    same data sets, so its value is optimistic.
  draw: parameters.grid
  with: {model: S1}
  tables: [grid]

- name: sensitivity_s2
  label: Sensitivity
  title: How often GPV finds the true K of S2, over alpha and beta
  caption: The partitions are those of the first algorithm in the config. The best cell is chosen on the
    same data sets, so its value is optimistic.
  draw: parameters.grid
  with: {model: S2}
  tables: [grid]
