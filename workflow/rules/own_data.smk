rule analyze_dataset:
    """The same analysis as `clustval analyze`, for one row of the sheet."""
    input:
        unpack(dataset_files),
    output:
        report=report(
            f"{OUT}/datasets/{{dataset}}/report.html",
            category="Your data",
            labels={"data set": "{dataset}"},
        ),
        summary=f"{OUT}/datasets/{{dataset}}/summary.json",
        clusters=f"{OUT}/datasets/{{dataset}}/clusters.tsv",
        scores=f"{OUT}/datasets/{{dataset}}/scores.tsv",
    log:
        f"{OUT}/logs/analyze_dataset/{{dataset}}.log",
    wildcard_constraints:
        dataset="[^/]+",
    conda:
        ENV
    resources:
        **needs(minutes=20, mem_mb=4000),
    params:
        options=lambda wildcards: {"seed": config["seed"]} | DATASETS[wildcards.dataset],
        code=digest("analysis"),
    script:
        "../scripts/analyze_dataset.py"


rule own_data:
    """A report for every row of the sheet of your own matrices."""
    input:
        expand(rules.analyze_dataset.output.report, dataset=DATASETS),
