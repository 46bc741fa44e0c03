"""The workflow's config: defaults, checks, and the simulation studies that it describes."""

from collections.abc import Mapping
from typing import Any

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from clustval.errors import InputError
from clustval.pipeline.locations import ROOT

Settings = dict[str, Any]


def read_yaml(relative_path: str) -> Any:
    """Read one of the project's own YAML files."""
    return yaml.load((ROOT / relative_path).read_bytes(), yaml.CSafeLoader)


def overlay(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Settings:
    """Merge nested settings."""
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = overlay(base[key], value) if nested else value
    return merged


def complete(given: Mapping[str, Any]) -> Settings:
    """Lay the user's settings over the defaults, and check them against the schema."""
    config = overlay(read_yaml("config/config.yaml"), _typed(given))
    schema = Draft202012Validator(read_yaml("workflow/schemas/config.schema.yaml"))
    if error := best_match(schema.iter_errors(config)):
        setting = ".".join(map(str, error.absolute_path)) or "top level"
        raise InputError(f"Bad config ({setting}): {error.message}. See config/README.md.")
    return config


def study(config: Mapping[str, Any], model: str, reading: str = "main") -> Settings:
    """Gather all that decides the partitions of one model's data sets, under one reading.

    A reading runs only the algorithms whose partitions it cannot borrow from the main run.
    """
    read = _under(config, reading)
    own = {key: value for key, value in read[model.lower()].items() if key != "levels"}
    settings = {"model": model, **own, **method(read)}
    if reading != "main" and borrows_from_main(config, model, reading):
        settings["algorithms"] = [a for a in read["algorithms"] if a not in config["algorithms"]]
    return settings


def borrows_from_main(config: Mapping[str, Any], model: str, reading: str) -> bool:
    """Tell whether a reading has the main run's data sets, and no K beyond its range."""
    main, own = config[model.lower()], _under(config, reading)[model.lower()]
    return own["max_k"] <= main["max_k"] and own | {"max_k": main["max_k"]} == main


def _under(config: Mapping[str, Any], reading: str) -> Settings:
    return overlay(config, config["sensitivity"]["readings"].get(reading, {}))


def method(config: Mapping[str, Any], *, both_linkages: bool = False) -> Settings:
    """Gather the settings of clustering that do not depend on the data."""
    names = [*config["algorithms"], *(["hc_complete", "hc_average"] * both_linkages)]
    options = {"mclust": {"exhaustive": config["mclust_exhaustive"]}}
    return {"algorithms": list(dict.fromkeys(names)), "seed": config["seed"], "options": options}


def _typed(value: Any) -> Any:
    """Undo what `--config` does to nested numbers, true, false and null: they come as text."""
    if isinstance(value, Mapping):
        return {key: item if key == "name" else _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    if isinstance(value, str):
        words = {"true": True, "false": False, "null": None}
        return int(value) if value.isdecimal() else words.get(value.lower(), value)
    return value
