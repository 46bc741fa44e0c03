# For --sdm conda. The script beside this file adds the Python libraries and clustval itself.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pip
  - r-base=4.5.3
  - r-mclust=6.1.3
  - rpy2=3.6.8
  - libblas * *netlib
  - libopenblas
