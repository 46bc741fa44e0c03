import numpy as np
import pandas as pd
import pytest

from clustval.papers.real_data import prepare_real
from clustval.papers.tables import features
from clustval.papers.upstream import read_upstream
from clustval.pipeline.locations import ROOT
from clustval.pipeline.sources import read_sources

SOURCES = read_sources(ROOT / "resources/real_data.tsv")


@pytest.mark.parametrize(
    ("name", "folder", "shape"),
    [
        ("leukemia", "leukemia_999", (38, 999)),
        ("alpha38", "yeast_alpha38", (500, 25)),
        ("cdc28", "yeast_cdc28", (384, 17)),
        ("gasch", "gasch_h2o2", (5007, 10)),
        ("iyer", "iyer_serum", (517, 19)),
        ("nci60", "nci60", (60, 728)),
        ("leukemia50", "leukemia_7129", (38, 50)),
    ],
)
def test_each_upstream_file_reads_as_its_reference_copy(name, folder, shape, shared, expression):
    path = shared / "data/upstream" / SOURCES[name].file
    matrix, classes = read_upstream(name, path)
    np.testing.assert_allclose(matrix, expression(folder), atol=1e-8)
    if classes:
        labels = pd.read_csv(shared / "data" / folder / "labels.tsv", sep="\t")["label"]
        assert classes == labels.str.replace("_", " ").tolist()
    prepared = features(prepare_real(name, path))
    assert prepared.shape == shape
    assert not prepared.index.str.contains("blank|empty|control").any()
