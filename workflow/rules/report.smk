rule draw_figure:
    input:
        unpack(figure_tables),
    output:
        png=report(
            f"{OUT}/figures/{{figure}}.png",
            caption="../report/figure.rst",
            category="Figures",
            labels={"figure": "{figure}"},
        ),
        pdf=f"{OUT}/figures/{{figure}}.pdf",
    log:
        f"{OUT}/logs/draw_figure/{{figure}}.log",
    wildcard_constraints:
        figure=any_of(entry["name"] for group in plan.figures.values() for entry in group),
    localrule: True
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        entry=lambda wildcards: plan.figure(wildcards.figure),
        config={key: config[key] for key in ("algorithms", "seed")},
        code=digest("papers.figures"),
    script:
        "../scripts/draw_figure.py"


rule make_paper_tables:
    input:
        **plan.real_tables,
        versions=plan.tables["versions"],
    output:
        **{
            name: report(path, category="Tables", labels={"table": name})
            for name, path in plan.paper_tables().items()
        },
    log:
        f"{OUT}/logs/make_paper_tables.log",
    localrule: True
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        config={"algorithms": config["algorithms"]},
        code=digest("papers.paper_tables"),
    script:
        "../scripts/make_paper_tables.py"


rule judge_claims:
    input:
        **plan.real_tables,
        **{name: plan.tables[name] for name in ("choices", "ari", "bounds")},
    output:
        claims=report(f"{OUT}/tables/claims.tsv", category="Verdicts", labels={"table": "claims"}),
        claim_parts=f"{OUT}/tables/claim_parts.tsv",
    log:
        f"{OUT}/logs/judge_claims.log",
    conda:
        ENV
    resources:
        **needs(minutes=10, mem_mb=4000),
    params:
        claims=plan.claims,
        config={"algorithms": config["algorithms"]},
        left_out=plan.left_out,
        code=digest("papers.claims"),
    script:
        "../scripts/judge_claims.py"


rule write_report:
    input:
        [entry["png"] for entry in plan.paper_figures() if "png" in entry],
        **plan.paper_tables(),
        claims=rules.judge_claims.output.claims,
        claim_parts=rules.judge_claims.output.claim_parts,
        aernc=plan.tables["aernc"],
        versions=plan.tables["versions"],
    output:
        f"{OUT}/report.html",
    log:
        f"{OUT}/logs/write_report.log",
    localrule: True
    conda:
        ENV
    resources:
        **needs(minutes=5),
    params:
        claims=plan.claims,
        figures=plan.paper_figures(),
        config=dict(config),
        left_out=plan.left_out,
        credits=plan.credits,
        code=digest("papers.report"),
    script:
        "../scripts/write_report.py"


rule papers:
    """Both papers: the report, and all that it shows."""
    input:
        rules.write_report.output,
        [entry["png"][:-3] + "pdf" for entry in plan.paper_figures() if "png" in entry],
        rules.write_report.input,
