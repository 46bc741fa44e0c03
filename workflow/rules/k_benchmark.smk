BENCH = f"{OUT}/work/k_benchmark"


rule export_packaged:
    output:
        labels=f"{BENCH}/packaged/{{labelled}}/labels.tsv",
        expression=f"{BENCH}/packaged/{{labelled}}/expression.tsv",
    log:
        f"{OUT}/logs/export_packaged/{{labelled}}.log",
    localrule: True
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        code=digest("kbenchmark.packaged"),
    script:
        "../scripts/export_packaged.py"


rule judge_family:
    """Our methods or the R peers, on some replicates of one simulated family at every noise level."""
    output:
        rows=f"{BENCH}/{{judged,ours|peers}}/simulated/{{family}}.{{shard}}.tsv",
    log:
        f"{OUT}/logs/judge_family/{{judged}}/{{family}}.{{shard}}.log",
    conda:
        ENV
    resources:
        **needs(minutes=20),
    params:
        code=lambda wildcards: digest(f"kbenchmark.{wildcards.judged}"),
    script:
        "../scripts/judge_family.py"


rule judge_labelled:
    input:
        data=labelled_file,
        beside=matrix_beside_labels,
    output:
        rows=f"{BENCH}/{{judged,ours|peers}}/real/{{labelled}}.tsv",
    log:
        f"{OUT}/logs/judge_labelled/{{judged}}/{{labelled}}.log",
    conda:
        ENV
    resources:
        **needs(minutes=30),
    params:
        code=lambda wildcards: digest(f"kbenchmark.{wildcards.judged}", "kbenchmark.real"),
    script:
        "../scripts/judge_labelled.py"


rule summarise_k_benchmark:
    input:
        benchmark_rows,
    output:
        methods=f"{OUT}/tables/k_benchmark.tsv",
        families=f"{OUT}/tables/k_benchmark_families.tsv",
        calibration=f"{OUT}/tables/k_benchmark_calibration.tsv",
        real=f"{OUT}/tables/k_benchmark_real.tsv",
        figure=multiext(f"{OUT}/figures/k_benchmark", ".png", ".pdf"),
    log:
        f"{OUT}/logs/summarise_k_benchmark.log",
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        code=digest("kbenchmark.figure", "kbenchmark.tables"),
    script:
        "../scripts/summarise_k_benchmark.py"


rule k_benchmark:
    """How often `recommend`, single indices and R's usual tools find the true K."""
    input:
        rules.summarise_k_benchmark.output,
