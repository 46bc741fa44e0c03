# The R packages that tests and benchmarks compare with. They need an older R, so they live apart.
channels:
  - conda-forge
dependencies:
  - r-base
  - r-cluster
  - r-clustercrit=1.3.0
  - r-mclust>=6
  - r-nbclust=3.0.1
