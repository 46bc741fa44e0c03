rule reference:
    """Replace results/reference/ with this run's tables and figures. No other target writes there."""
    input:
        rules.papers.input,
        rules.sensitivity.input,
        rules.summarise_simulations.output,
        plan.real_tables.values(),
    output:
        directory(f"{config['results_dir']}/reference"),
    log:
        f"{OUT}/logs/reference.log",
    localrule: True
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        run=lambda wildcards: OUT,
        config=dict(config),
    script:
        "../scripts/publish_reference.py"


# Apart, so that a change to `recommend` needs no new run of the papers.
use rule reference as k_reference with:
    input:
        rules.k_benchmark.input,
    output:
        directory(f"{config['results_dir']}/k_reference"),
    log:
        f"{OUT}/logs/k_reference.log",
