"""What a run will make: its data sets, shards, tables and figures, and where each goes."""

import json
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any

from clustval.errors import InputError
from clustval.papers.design import EXPERIMENTS, GROUP_1, MODELS, SUBSET_SIZES, SUBSET_THRESHOLDS
from clustval.pipeline.locations import ROOT
from clustval.pipeline.settings import Settings, borrows_from_main, overlay, read_yaml, study
from clustval.pipeline.shards import plan_shards, sets_in
from clustval.pipeline.sources import locate, read_sources


class Plan:
    """`launch_folder` is where the command was typed.

    Data are fetched and checked by the main process of a real run, and by no `job` of a cluster.
    """

    def __init__(
        self, config: Settings, launch_folder: str, *, dry_run: bool = False, job: bool = False
    ) -> None:
        self.config, act = config, not (dry_run or job)
        self.out = f"{config['results_dir']}/{config['name']}"
        table = _user_path(config["real_data_sources"], launch_folder)
        sources = read_sources(ROOT / "resources/real_data.tsv")
        sources |= read_sources(table) if table else {}
        wanted = [sources[name] for name in config["real_data"]]
        mirror = _user_path(config["data_mirror"], launch_folder)
        downloads = Path(config["results_dir"], "downloads")
        self.files, self.left_out = locate(
            wanted, mirror, downloads, download=config["download"], act=act
        )
        if not dry_run:
            self._agree_on_files(job)
        self.checksums = {name: source.sha256 for name, source in sources.items()}
        self.left_out |= {
            name: f"{name} is not in real_data" for name in sources if sources[name] not in wanted
        }
        self.labelled_sets = _labelled_sets(config["k_benchmark"]["labelled_sets"], launch_folder)
        self.credits = {name: source.credit for name, source in sources.items()}
        self.needing_r = [name for name in config["algorithms"] if name == "mclust"]
        self.needing_r += [name for name in self.files if sources[name].needs_r]
        self.claims = [
            {"paper": paper, **claim}
            for paper, claims in read_yaml("resources/claims.yaml").items()
            for claim in claims
        ]
        self.figures = read_yaml("resources/figures.yaml")
        self.real_tables = self._real_tables()
        self.tables = self.real_tables | {
            "versions": f"{self.out}/tables/versions.tsv",
            "aernc": f"{self.out}/tables/aernc.tsv",
            "grid": f"{self.out}/tables/sensitivity_grid.tsv",
            **{name: f"{self.out}/work/{name}.parquet" for name in ("choices", "ari", "bounds")},
        }

    def shards(
        self,
        kind: str,
        reading: str = "main",
        count: int | None = None,
        only: tuple[str, int] | None = None,
    ) -> list[str]:
        """List the shard files of one kind, for all levels or `only` one (model, level).

        They hold at least the first `count` sets, and may hold more sets, algorithms and Ks.
        """
        paths = []
        for model in MODELS:
            own = reading != "main" and study(self.config, model, reading)["algorithms"]
            sources = ["main"] * borrows_from_main(self.config, model, reading)
            levels = self.config[model.lower()]["levels"]
            for source, level in product(sources + [reading] * bool(own), sorted(levels)):
                if only in (None, (model, level)):
                    paths += self._level_shards(kind, source, model, level, count)
        return paths

    def _level_shards(
        self, kind: str, source: str, model: str, level: int, count: int | None
    ) -> list[str]:
        folder = Path(self.out, "work", source, f"{model}_{level}")
        finished = [path.name.split(".")[0] for path in folder.glob("*.labels.parquet")]
        main_sets = self.config[f"{model.lower()}_sets"]
        count = count or main_sets
        sets = max(count, main_sets) if source == "main" else count
        names = plan_shards(sets, self.config["shard_size"], finished)
        return [f"{folder}/{name}.{kind}.parquet" for name in names if sets_in(name).start < count]

    def readings(self) -> dict[str, dict[str, Any]]:
        """Give each reading of the sensitivity study its config and shards."""
        section = self.config["sensitivity"]
        return {
            name: {"config": overlay(self.config, changes)}
            | {kind: self.shards(kind, name, section["sets"]) for kind in ("scores", "bounds")}
            for name, changes in {"main": {}, **section["readings"]}.items()
        }

    def figure(self, name: str) -> Mapping[str, Any]:
        """Look a figure up by name."""
        return next(e for group in self.figures.values() for e in group if e["name"] == name)

    def paper_figures(self) -> list[dict[str, Any]]:
        """List the papers' figures, each with its `png` path or the `reason` that it has none."""
        entries = []
        for entry in self.figures["papers"]:
            absent = [name.split("_")[0] for name in entry["tables"] if name not in self.tables]
            path = f"{self.out}/figures/{entry['name']}.png"
            entries.append(
                entry | ({"reason": self.left_out[absent[0]]} if absent else {"png": path})
            )
        return entries

    def paper_tables(self) -> dict[str, str]:
        """Give the paths of the GPV paper's tables that this run can make."""
        names = ["gpv_table1", "gpv_table2"]
        names += ["gpv_table3", "gpv_q_phase_genes"] * ("cdc28" in self.files)
        names += ["real_best_k"] * any(name.endswith("_scores") for name in self.real_tables)
        return {name: f"{self.out}/tables/{name}.tsv" for name in names}

    def closing_words(self) -> str:
        """Say where the report is, what was left out, and how to add it."""
        lines = [f"The report is {Path(self.out, 'report.html').resolve()}"]
        if absent := [entry["name"] for entry in self.paper_figures() if "reason" in entry]:
            lines.append(f"These figures were left out: {', '.join(absent)}.")
            lines += [f"  {name}: {reason}" for name, reason in self.left_out.items()]
        if not self.config["download"] and self.left_out.keys() & set(self.config["real_data"]):
            lines.append(
                "To add them, repeat the command with `--config download=True` (as in "
                "./run snakemake --cores 2 --config download=True) or "
                "`--config data_mirror=FOLDER`."
            )
        return "\n".join(lines)

    def _agree_on_files(self, job: bool) -> None:
        """A cluster job checks no file, so it is told of any optional set that could not be had."""
        record = Path(self.out, "work", "left_out.json")
        if not job:
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_text(json.dumps(self.left_out))
        else:
            self.left_out = json.loads(record.read_text())
            self.files = {name: at for name, at in self.files.items() if name not in self.left_out}

    def _real_tables(self) -> dict[str, str]:
        tables = {}
        for source in self.files:
            sets, shown = [source], ["scores", "bounds"]
            if source in SUBSET_SIZES:
                sets = [f"{source}_{subset}" for subset in SUBSET_THRESHOLDS]
            shown += ["fom"] * (source in GROUP_1)
            if source in EXPERIMENTS:
                shown = ["baselines", "ranks"]
                tables[f"{source}_history"] = f"{self.out}/work/mokga/{source}_history.parquet"
            for name in sets:
                tables[f"{name}_data"] = f"{self.out}/work/real/{name}.data.parquet"
                tables |= {f"{name}_{k}": f"{self.out}/tables/real/{name}_{k}.tsv" for k in shown}
        if "cdc28" in self.files:
            tables["cdc28_labels"] = f"{self.out}/work/real/cdc28.labels.parquet"
        return tables


def _labelled_sets(setting: str | None, launch_folder: str) -> dict[str, str]:
    """Give the labels of each data set that the user adds to the benchmark of K selection."""
    folder = _user_path(setting, launch_folder)
    found = sorted(folder.glob("*/labels.tsv")) if folder else []
    if folder and not found:
        raise InputError(f"k_benchmark.labelled_sets: no folder in {folder} has a labels.tsv.")
    return {path.parent.name: str(path) for path in found}


def _user_path(setting: str | None, launch_folder: str) -> Path | None:
    """Find a relative path in the working folder or else, under --directory, where it was typed."""
    if setting is None:
        return None
    path = Path(setting).expanduser()
    return path if path.exists() else Path(launch_folder, path)
