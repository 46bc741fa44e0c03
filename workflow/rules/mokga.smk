FRONT = f"{OUT}/work/mokga/{{real}}_{{seed}}"
MOKGA_SEEDS = range(config["seed"], config["seed"] + config["mokga_seeds"])


rule evolve_front:
    input:
        data=rules.prepare_real.output.data,
    output:
        labels=f"{FRONT}.labels.parquet",
        history=f"{FRONT}.history.parquet",
        baselines=f"{FRONT}.baselines.parquet",
    log:
        f"{OUT}/logs/evolve_front/{{real}}_{{seed}}.log",
    conda:
        ENV
    resources:
        **needs(minutes=15),
    params:
        code=digest("papers.mokga_study"),
    script:
        "../scripts/evolve_front.py"


rule rank_fronts:
    input:
        data=rules.prepare_real.output.data,
        labels=expand(rules.evolve_front.output.labels, seed=MOKGA_SEEDS, allow_missing=True),
        history=expand(rules.evolve_front.output.history, seed=MOKGA_SEEDS, allow_missing=True),
        baselines=expand(rules.evolve_front.output.baselines, seed=MOKGA_SEEDS, allow_missing=True),
    output:
        ranks=f"{OUT}/tables/real/{{real}}_ranks.tsv",
        history=f"{OUT}/work/mokga/{{real}}_history.parquet",
        baselines=f"{OUT}/tables/real/{{real}}_baselines.tsv",
    log:
        f"{OUT}/logs/rank_fronts/{{real}}.log",
    conda:
        ENV
    resources:
        **needs(minutes=10),
    params:
        code=digest("papers.mokga_ranks"),
    script:
        "../scripts/rank_fronts.py"
