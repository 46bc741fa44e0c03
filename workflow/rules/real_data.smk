REAL = f"{OUT}/work/real"
SUBSETS = [
    f"{name}_{subset}" for name in design.SUBSET_SIZES for subset in design.SUBSET_THRESHOLDS
]


rule prepare_real:
    input:
        ancient(rules.check_software.output),
    output:
        data=f"{REAL}/{{real}}.data.parquet",
    log:
        f"{OUT}/logs/prepare_real/{{real}}.log",
    wildcard_constraints:
        real=any_of(plan.credits),
    localrule: True
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        # Planning has checked the file, which a dry run has yet to download.
        source=lambda wildcards: str(plan.files[wildcards.real]),
        checksum=lambda wildcards: plan.checksums[wildcards.real],
        code=digest("papers.real_data"),
    script:
        "../scripts/prepare_real.py"


rule extract_subsets:
    """Bi-CoPaM: cluster all genes with every algorithm, and keep those that they agree on."""
    input:
        data=rules.prepare_real.output.data,
    output:
        tight=f"{REAL}/{{real}}_tight.data.parquet",
        loose=f"{REAL}/{{real}}_loose.data.parquet",
    log:
        f"{OUT}/logs/extract_subsets/{{real}}.log",
    wildcard_constraints:
        real=any_of(design.SUBSET_SIZES),
    priority: 10
    conda:
        ENV
    resources:
        **needs(minutes=30),
    params:
        method=method(config),
        code=digest("papers.subsets"),
    script:
        "../scripts/extract_subsets.py"


rule cluster_real:
    input:
        data=f"{REAL}/{{real}}.data.parquet",
    output:
        labels=f"{REAL}/{{real}}.labels.parquet",
    log:
        f"{OUT}/logs/cluster_real/{{real}}.log",
    wildcard_constraints:
        real=any_of([*design.GROUP_1, *SUBSETS]),
    conda:
        ENV
    resources:
        **needs(minutes=20),
    params:
        method=method(config, both_linkages=True),
        code=digest("papers.clustering"),
    script:
        "../scripts/cluster_real.py"


rule score_real:
    input:
        data=rules.cluster_real.input.data,
        labels=rules.cluster_real.output.labels,
    output:
        scores=f"{OUT}/tables/real/{{real}}_scores.tsv",
        bounds=f"{OUT}/tables/real/{{real}}_bounds.tsv",
    log:
        f"{OUT}/logs/score_real/{{real}}.log",
    conda:
        ENV
    resources:
        **needs(minutes=10),
    params:
        code=digest("papers.scoring"),
    script:
        "../scripts/score_real.py"


rule measure_fom:
    input:
        data=rules.prepare_real.output.data,
    output:
        fom=f"{OUT}/tables/real/{{real}}_fom.tsv",
    log:
        f"{OUT}/logs/measure_fom/{{real}}.log",
    priority: 10
    conda:
        ENV
    resources:
        **needs(minutes=30),
    params:
        method=method(config, both_linkages=True),
        code=digest("papers.merit"),
    script:
        "../scripts/measure_fom.py"
