from pathlib import Path

import pytest

from clustval import InputError
from clustval.analysis import Settings
from clustval.pipeline.datasets import read_datasets


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("m.csv").touch()

    def read(text, encoding="utf-8"):
        Path("sheet").write_text(text, encoding=encoding)
        return read_datasets("sheet")

    return read


def test_the_shipped_sheet_works_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    golub = read_datasets(None)["golub"]
    assert Path(golub["path"]).is_file() and Path(golub["truth"]).is_file()


@pytest.mark.parametrize(("delimiter", "encoding"), [("\t", "utf-16"), (";", "utf-8-sig")])
def test_a_row_becomes_the_settings_of_the_command(sheet, delimiter, encoding):
    text = (
        "Our data,,\nName,path,k,max-k,standardise,algorithms,scale\n\n007,m.csv,,8,FALSE,som,NA\n"
    )
    row = sheet(text.replace(",", delimiter), encoding)["007"]
    assert row["path"] == "m.csv"
    assert Settings.from_options(row) == Settings(max_k=8, standardise=False, algorithms=("som",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,path\n../up,m.csv\n", "line 2, column name"),
        ("name,path\na,m.csv\nA,m.csv\n", "line 3: the name 'A' is taken"),
        ("name,path\na,absent.csv\n", "no file 'absent.csv'"),
        ("name,path,k\na,m.csv,many\n", "column k"),
        ("name,path,object\na,m.csv,genes\n", "'object' was unexpected"),
    ],
)
def test_a_bad_row_is_named(sheet, text, message):
    with pytest.raises(InputError, match=message):
        sheet(text)
