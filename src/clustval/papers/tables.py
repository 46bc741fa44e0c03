"""Tables on disk: Parquet between rules, and TSV for people."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from clustval.arrays import Labels

CLASS = "class"  # the column of a real data set that holds its known classes


def write_table(table: pd.DataFrame, path: str | Path) -> None:
    """Write in the format of the path's suffix."""
    if Path(path).suffix == ".parquet":
        pd.DataFrame(table).to_parquet(path, compression="zstd")
    else:
        table.to_csv(path, sep="\t", index=False, float_format="%.6g")


def read_table(paths: str | Path | Iterable[str | Path]) -> pd.DataFrame:
    """Read one table, or several end to end."""
    if not isinstance(paths, str | Path):
        return pd.concat(map(read_table, paths), ignore_index=True)
    if Path(paths).suffix == ".parquet":
        return pd.read_parquet(paths)
    return pd.read_csv(paths, sep="\t", keep_default_na=False, na_values=[""])


def labels_table(
    partitions: Mapping[tuple[str, int], Labels], failures: Mapping[tuple[str, int], str]
) -> pd.DataFrame:
    """Give a row per algorithm and K, with its labels or the reason that it has none."""
    fitted = [(*key, labels.astype("int16"), "") for key, labels in partitions.items()]
    failed = [(*key, None, reason) for key, reason in failures.items()]
    return pd.DataFrame([*fitted, *failed], columns=["algorithm", "k", "labels", "failure"])


def partitions_in(table: pd.DataFrame) -> dict[tuple[str, int], Labels]:
    """Undo `labels_table`."""
    rows = zip(table["algorithm"], table["k"], table["labels"], table["failure"], strict=True)
    return {(name, int(k)): labels.astype("int64") for name, k, labels, why in rows if not why}


def features(prepared: pd.DataFrame) -> pd.DataFrame:
    """Give a real data set without its classes."""
    return prepared.drop(columns=CLASS, errors="ignore")
