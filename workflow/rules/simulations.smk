SHARD = "{reading}/{model}_{level}/{shard}"


rule cluster_shard:
    """Simulate and cluster a run of data sets."""
    input:
        ancient(rules.check_software.output),
    output:
        labels=f"{OUT}/work/{SHARD}.labels.parquet",
    log:
        f"{OUT}/logs/cluster_shard/{SHARD}.log",
    conda:
        ENV
    resources:
        **needs(minutes=10 + config["shard_size"] * (1 if config["mclust_exhaustive"] else 0.2)),
    params:
        study=study_of,
        code=digest("papers.clustering"),
    script:
        "../scripts/cluster_shard.py"


rule score_shard:
    input:
        labels=rules.cluster_shard.output.labels,
    output:
        scores=f"{OUT}/work/{SHARD}.scores.parquet",
        bounds=f"{OUT}/work/{SHARD}.bounds.parquet",
    log:
        f"{OUT}/logs/score_shard/{SHARD}.log",
    conda:
        ENV
    resources:
        **needs(minutes=10 + config["shard_size"] * 0.02),
    params:
        study=study_of,
        code=digest("papers.scoring"),
    script:
        "../scripts/score_shard.py"


rule summarise_simulations:
    input:
        scores=plan.shards("scores"),
        bounds=plan.shards("bounds"),
    output:
        aernc=report(plan.tables["aernc"], category="Tables", labels={"table": "AERNC"}),
        ari_means=f"{OUT}/tables/ari.tsv",
        bound_means=f"{OUT}/tables/bounds.tsv",
        choices=plan.tables["choices"],
        ari=plan.tables["ari"],
        bounds=plan.tables["bounds"],
    log:
        f"{OUT}/logs/summarise_simulations.log",
    conda:
        ENV
    resources:
        **needs(minutes=10, mem_mb=4000),
    params:
        code=digest("papers.aernc"),
    script:
        "../scripts/summarise_simulations.py"


rule simulations:
    """The AERNC tables alone."""
    input:
        rules.summarise_simulations.output,
