"""The sheet of a user's own matrices. Every job reads it, so nothing heavy is imported."""

import csv
import io
import re
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from clustval.decoding import decode
from clustval.errors import InputError
from clustval.pipeline.locations import ROOT
from clustval.pipeline.settings import read_yaml

_TRUTH_VALUES = {"true": True, "yes": True, "false": False, "no": False}


def read_datasets(setting: str | None, launch_folder: str = ".") -> dict[str, dict[str, Any]]:
    """Give each row's `path`, `truth` and options, by name; None is the shipped sheet.

    A relative path is sought in the working folder, then where the command was typed, beside the
    sheet, and in the project.
    """
    folders = [Path(), Path(launch_folder)]
    sheet = ROOT / "config/datasets.tsv" if setting is None else _find(setting, folders, "datasets")
    schema = Draft202012Validator(read_yaml("workflow/schemas/datasets.schema.yaml"))
    datasets: dict[str, dict[str, Any]] = {}
    for line, cells in _rows(sheet):
        where = f"{sheet}, line {line}"
        row = {key: _typed(text, schema.schema["properties"].get(key, {})) for key, text in cells}
        if error := best_match(schema.iter_errors(row)):
            column = "".join(f", column {key}" for key in error.path)
            cause = error.message
            if error.validator == "pattern":
                cause = f"{error.instance!r} names a folder, so use only A-Z, a-z, 0-9, _, . and -"
            raise InputError(f"{where}{column}: {cause}. See docs/your-data.md.")
        name = row.pop("name")
        row.pop("notes", None)
        if name.lower() in map(str.lower, datasets):
            raise InputError(f"{where}: the name {name!r} is taken; give each row its own.")
        for key in row.keys() & {"path", "truth"}:
            row[key] = str(_find(row[key], [*folders, sheet.parent, ROOT], where))
        datasets[name] = row
    return datasets


def _rows(sheet: Path) -> list[tuple[int, list[tuple[str, str]]]]:
    """Give each row's line, and its filled cells by column."""
    text, _ = decode(sheet.read_bytes())
    heading = re.search(r"(?im)^(?!#).*?(?:name|path)\"? *([\t,;])", text)
    if heading is None:
        raise InputError(f"{sheet} has no header with name and path; see docs/your-data.md.")
    reader = csv.reader(io.StringIO(text), delimiter=heading[1], skipinitialspace=True)
    lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    rows = [row for row in lines if any(row[1]) and not row[1][0].startswith("#")]
    headers = [at for at, (_, cells) in enumerate(rows) if "path" in map(str.lower, cells)]
    (_, header), *body = rows[min(headers, default=0) :]
    header = [re.sub("[- ]", "_", name.lower()) for name in header]
    for line, cells in body:
        if any(cells[len(header) :]):
            raise InputError(f"{sheet}, line {line}, has more cells than the header; remove them.")
    return [
        (line, [pair for pair in zip(header, cells, strict=False) if pair[1] not in ("", "NA")])
        for line, cells in body
    ]


def _typed(text: str, rule: dict[str, Any]) -> Any:
    """Convert a cell to its column's type; what will not convert is left for the schema to name."""
    if rule.get("type") == "boolean":
        return _TRUTH_VALUES.get(text.lower(), text)
    if rule.get("type") in ("integer", "number") and re.fullmatch(r"[0-9]*\.?[0-9]+", text):
        return int(float(text)) if float(text).is_integer() else float(text)
    return text


def _find(name: str, folders: list[Path], where: str) -> Path:
    for folder in folders:
        if (path := folder / Path(name).expanduser()).is_file():
            return path
    raise InputError(f"{where}: there is no file {name!r}; check the path.")
