usage:
  mandatory-flags:
    desc: The Python package clustval must be installed beside Snakemake; see the README.
  software-stack-deployment:
    conda: true
    apptainer: false
    apptainer+conda: false
  report: true
