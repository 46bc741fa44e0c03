# Everything that the workflow and the tests need. `./run` installs it; so can any conda tool.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  - r-base=4.5.3
  - r-mclust=6.1.3
  - rpy2=3.6.8
  # mclust makes millions of tiny BLAS calls, which the plain library serves fastest.
  - libblas * *netlib
  - libopenblas  # rpy2 is linked to it all the same
  - pip:
      - -r requirements.txt
      - -e ..
