# clv, the reference for S_Dbw. No build of it shares an R version with clusterCrit.
channels:
  - conda-forge
dependencies:
  - r-clv=0.3_2.5
