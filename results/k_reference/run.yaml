command_to_repeat: ./run --peers --labelled snakemake k_reference --cores 2 --configfile
  results/k_reference/config.yaml --config download=True
commit: f75bf91
date: 2027-01-05
hardware: Linux x86_64, 2 cores
processor_hours: 2.33
