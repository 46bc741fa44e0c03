rule check_software:
    """Runs first and alone, so that a missing R stops the run before any work."""
    output:
        plan.tables["versions"],
    log:
        f"{OUT}/logs/check_software.log",
    priority: 100
    localrule: True
    conda:
        ENV
    threads: 1024  # cut to the cores given
    resources:
        **needs(minutes=5),
    params:
        needing_r=plan.needing_r,
    script:
        "../scripts/check_software.py"
