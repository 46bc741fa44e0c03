rule score_parameter_grid:
    input:
        labels=lambda wildcards: plan.shards(
            "labels",
            count=config["sensitivity"]["sets"],
            only=(wildcards.model, int(wildcards.level)),
        ),
    output:
        grid=f"{OUT}/work/grid/{{model}}_{{level}}.parquet",
    log:
        f"{OUT}/logs/score_parameter_grid/{{model}}_{{level}}.log",
    conda:
        ENV
    resources:
        **needs(minutes=10 + config["sensitivity"]["sets"] * 0.1),
    params:
        study=study_of,
        sets=config["sensitivity"]["sets"],
        code=digest("papers.sensitivity"),
    script:
        "../scripts/score_parameter_grid.py"


rule compare_readings:
    input:
        [reading[kind] for reading in plan.readings().values() for kind in ("scores", "bounds")],
        plan.real_tables.values(),
        grids=[
            rules.score_parameter_grid.output.grid.format(model=model, level=level)
            for model in design.MODELS
            for level in config[model.lower()]["levels"]
        ],
    output:
        verdicts=f"{OUT}/tables/sensitivity.tsv",
        grid=plan.tables["grid"],
    log:
        f"{OUT}/logs/compare_readings.log",
    conda:
        ENV
    resources:
        **needs(minutes=15, mem_mb=4000),
    params:
        claims=[claim for claim in plan.claims if claim["paper"] == "gpv"],
        readings=plan.readings(),
        real_tables=lambda wildcards: plan.real_tables,
        left_out=plan.left_out,
        code=digest("papers.sensitivity"),
    script:
        "../scripts/compare_readings.py"


rule sensitivity:
    """How the verdicts move under other readings of the GPV paper, and GPV under its parameters."""
    input:
        rules.compare_readings.output,
        expand(
            rules.draw_figure.output,
            figure=[entry["name"] for entry in plan.figures["sensitivity"]],
        ),
