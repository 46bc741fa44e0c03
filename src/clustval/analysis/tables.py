"""Tables as tab-separated text that a spreadsheet opens safely."""

import csv
import io
import re

import pandas as pd

_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def as_text_cell(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    risky = text.startswith(("=", "+", "-", "@", "\t", "\r")) and not _NUMBER.fullmatch(text)
    return f"'{text}" if risky else text


def as_tsv(table: pd.DataFrame) -> str:
    """Write a table without its index; gaps are empty."""
    columns = [
        [as_text_cell(name), *map(_cell, column.tolist())]
        if column.dtype.kind != "i" or column.hasnans
        else [as_text_cell(name), *column.tolist()]
        for name, column in ((str(name), column) for name, column in table.items())
    ]
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(zip(*columns, strict=True))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return as_text_cell(value)
    if pd.isna(value):
        return ""
    return f"{value:.10g}" if isinstance(value, float) else value
