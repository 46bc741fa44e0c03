"""Read the papers' data files as their publishers left them, with the values untouched."""

import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from clustval.errors import InputError
from clustval.rbridge import call_r
from clustval.read import read_expression

_OGAWA_ARRAYS = 8


def read_upstream(name: str, path: str | Path) -> tuple[pd.DataFrame, list[str]]:
    """Give genes x samples, and the known classes of whichever are clustered (maybe none)."""
    if name == "leukemia":
        matrix = read_expression(path)
        return matrix, ["AML" if "AML" in s else f"{s.split('_')[-1][0]}-ALL" for s in matrix]
    if name == "iyer":
        table = pd.read_csv(path, sep="\t", dtype=str, index_col="Accnum", keep_default_na=False)
        # The file's last value has two stray letters after it.
        return table.loc[:, "E0HR":].replace("QQ$", "", regex=True).astype(float), []
    if name == "ogawa":
        return _read_zipped_pcl(Path(path)), []
    source = Path(__file__).with_suffix(".R").read_text()
    values, genes, samples, classes = call_r(source, str(path), name, purpose=f"The {name} data")
    matrix = np.array(values).reshape((len(genes), len(samples)), order="F")
    return pd.DataFrame(matrix, list(genes), list(samples)), list(classes)


def _read_zipped_pcl(path: Path) -> pd.DataFrame:
    with zipfile.ZipFile(path) as archive, TemporaryDirectory() as folder:
        for member in sorted(archive.namelist()):
            if member.lower().endswith(".pcl") and not member.startswith("__MACOSX"):
                matrix = read_expression(archive.extract(member, folder))
                if matrix.shape[1] == _OGAWA_ARRAYS:
                    return matrix
    raise InputError(
        f"{path.name} holds no PCL file of {_OGAWA_ARRAYS} arrays; take ogawa out of real_data."
    )
