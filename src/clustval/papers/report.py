"""The run's report: one page that needs no other file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined

from clustval.papers.claims.verdicts import VERDICTS
from clustval.papers.results import Results

_PAPERS = {
    "gpv": "Fa and Nandi 2014: the GPV index",
    "mokga": "Liu, Özyer, Alhajj and Barker 2005: MOKGA",
}
_TABLE_TITLES = {
    "gpv_table1": "Table 1. The sizes of the tight and loose subsets",
    "gpv_table2": "Table 2. The algorithms, and what implements them",
    "gpv_table3": "Table 3. Cluster sizes on cdc-28, with both linkages",
    "gpv_q_phase_genes": "Supplementary Table 1. The genes of the Q phase",
    "real_best_k": "The K that each index indicates on the real data, overall and by algorithm",
}


def render_report(
    results: Results,
    claims: Sequence[Mapping[str, Any]],
    figures: Sequence[Mapping[str, Any]],
    credits: Mapping[str, str],
) -> str:
    """Give the page. Each figure has a `png` path, or the `reason` that it was left out."""
    verdicts = results["claims"].fillna("").set_index("id", drop=False)
    parts = dict(iter(results["claim_parts"].groupby("id")))
    papers = []
    for key, title in _PAPERS.items():
        rows = [
            verdicts.loc[claim["id"]].to_dict()
            | {"headline": claim.get("headline", False), "parts": parts.get(claim["id"])}
            for claim in claims
            if claim["paper"] == key
        ]
        counts = {word: sum(row["verdict"] == word for row in rows) for word in VERDICTS}
        own = [_embedded(figure) for figure in figures if figure["name"].startswith(key)]
        papers.append(
            {"key": key, "title": title, "claims": rows, "counts": counts, "figures": own}
        )
    tables = {t: results[name] for name, t in _TABLE_TITLES.items() if name in results.tables}
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    return template.render(
        papers=papers,
        tables={title: table.fillna("") for title, table in tables.items() if len(table)},
        sets=results["aernc"].groupby("model")["n"].min(),
        versions=results["versions"],
        config=results.config,
        config_text=yaml.safe_dump(dict(results.config), sort_keys=False, default_flow_style=None),
        left_out=results.left_out,
        credits=credits,
    )


def _embedded(figure: Mapping[str, Any]) -> dict[str, Any]:
    image = b64encode(Path(figure["png"]).read_bytes()).decode() if "png" in figure else None
    return {**figure, "image": image}
