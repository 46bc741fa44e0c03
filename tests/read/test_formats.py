"""Every way of saving one small matrix gives that matrix, or a message that names the cause."""

import datetime
import gzip

import numpy as np
import pandas as pd
import pytest

from clustval import InputError, read_expression
from clustval.read import read_matrix

IDS, SAMPLES = ["NA", "007", "Müller"], ["1a", "b", "c"]
VALUES = [[1.5, -2.0, 3.0], [4.0, np.nan, 0.25], [7.0, 8.0, 1234.5]]
CLEAN = "gene,1a,b,c\nNA,1.5,-2,3\n007,4,NA,0.25\nMüller,7,8,1234.5\n"
TABS = CLEAN.replace(",", "\t")
BODY = TABS.split("\n", 1)[1]


def annotated(header, cells, before=False):
    """Put annotation columns after (or before) the ids."""
    lines = [line.split("\t", 1) for line in TABS.splitlines()]
    extras = [header, *(cells.format(10 + n) for n in range(3))]
    return "".join(
        f"{extra}\t{name}\t{rest}\n" if before else f"{name}\t{extra}\t{rest}\n"
        for (name, rest), extra in zip(lines, extras, strict=True)
    )


def under_header(text, rows):
    return text.replace("\n", f"\n{rows}\n", 1)


FORMS = {
    "csv": CLEAN,
    "tsv": TABS,
    "gzip": gzip.compress(TABS.encode()),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf16": TABS.replace("\n", "\r\n").encode("utf-16"),
    "cp1252": CLEAN.encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "thousands points": CLEAN.replace(",", ";").replace(".", ",").replace("1234", "1.234"),
    "thousands commas": CLEAN.replace("1234.5", '"1,234.5"'),
    "minus sign": CLEAN.replace("-", "\N{MINUS SIGN}"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "titles": "My experiment,,,\nExported,2024,,\n,,,\n" + CLEAN + ",,,\nSource: the lab,,,\n",
    "comments": "# made by x, y, z, w, v\n" + CLEAN.replace("007", "# a remark\n\n007"),
    "hash on header": "#" + TABS,
    "margins": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "group row above": ",control,,treated\n" + CLEAN,
    "group row below": under_header(CLEAN, "condition,wt,wt,ko"),
    "units row": under_header(CLEAN, ",-,-,-"),
    "time row": under_header(CLEAN, "TIME,0,10,20"),
    "total row": CLEAN + "Total,12.5,6,1237.75\n",
    "repeated header": CLEAN.replace("007", "gene,1a,b,c\n007"),
    "code fence": f"```\n{CLEAN}```\n",
    "text columns": annotated("symbol\tnote", 'G{}\t"a, b; 5\' end"'),
    "serial column": annotated("accn\tnote", "{}\ttext"),
    "row counter": annotated("", "{}", before=True).replace("\n1", "\n"),
    "ids last": "1a,b,c,gene\n1.5,-2,3,NA\n4,NA,0.25,007\n7,8,1234.5,Müller\n",
    "write.csv": CLEAN.replace("gene,1a,b,c", '"","1a","b","c"'),
    "write.table": '"1a" "b" "c"\n"NA" 1.5 -2 3\n"007" 4 NA 0.25\n"Müller" 7 8 1234.5\n',
    "write.table through Excel": "1a\tb\tc\t\n" + BODY,
    "featureCounts": '# Program:featureCounts v2; Command:"featureCounts" "-a"\n'
    + annotated("Chr\tStart\tEnd\tStrand\tLength", "1\t" + "5;" * 70_000 + "9\t99\t+\t{}"),
    "htseq": TABS + "__no_feature\t9\t9\t9\n__ambiguous\t1\t1\t1\n",
    "gct 1.2": "#1.2\t\t\t\t\n3\t3\t\t\t\n" + annotated("Description", "{}"),
    "gct 1.3": "#1.3\n3\t3\t2\t1\n"
    + under_header(annotated("dose\tplate", "{}\t7"), "age\t0\t0\t40\t50\t60"),
    "res": "Description\tAccession\t1a\t\tb\t\tc\t\n\t\tx\t\ty\t\tz\n3\n"
    "d\tNA\t1.5\tP\t-2\tA\t3\tP\ne\t007\t4\tP\t\tA\t0.25\tM\nf\tMüller\t7\tP\t8\tP\t1234.5\tP\n",
    "pcl": under_header(annotated("NAME\tGWEIGHT", "n{}\t1"), "EWEIGHT\t\t\t1\t1\t1"),
    "cdt": "GID\tID\tNAME\tGWEIGHT\t1a\tb\tc\nAID\t\t\t\tARRY0X\tARRY1X\tARRY2X\n"
    "EWEIGHT\t\t\t\t1\t1\t1\n"
    + "".join(f"GENE1X\t{row}\n" for row in annotated("", "n{}\t1").splitlines()[1:]),
    "geo": '!Series_title\t"A, b"\n!Sample_age\t1\t2\t3\n!series_matrix_table_begin\n'
    + TABS.replace("\tNA", "\tnull")
    + "!series_matrix_table_end\n",
}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "matrix.xls"  # the suffix must not matter
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def assert_is_the_matrix(frame):
    assert (frame.index.tolist(), frame.columns.tolist()) == (IDS, SAMPLES)
    np.testing.assert_array_equal(frame.to_numpy(), VALUES)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_matrix(saved, form):
    assert_is_the_matrix(read_expression(saved(FORMS[form])))


REFUSALS = {
    "line 3 .gene '007'., column 'c', holds '0.25QQ'": CLEAN.replace("0.25", "0.25QQ"),
    "line 2 .*column '1a', holds '1_5'": CLEAN.replace("1.5", "1_5"),
    "column 'b', holds 'low'": CLEAN.replace("-2", "low").replace(",NA,", ",low,"),
    "results of an analysis": "id,baseMean,log2FoldChange,lfcSE,stat,pvalue,padj\ng,1,2,3,4,5,6\n",
    "supplementary files": "!series_matrix_table_begin\nID_REF\tGSM1\n!series_matrix_table_end\n",
    "no end marker": FORMS["geo"].replace("!series_matrix_table_end", ""),
    "promises 4 genes": FORMS["gct 1.2"].replace("3\t3", "4\t3", 1),
    "promises 3 genes but holds 2": FORMS["res"].rsplit("f\t", 1)[0],
    "line 3 has more cells": CLEAN.replace("007", "0,07"),
    "line 3 has fewer cells": FORMS["write.table"].replace(" NA", ""),
    "line 3 opens a quote": TABS.replace("007", '"007'),
    "could be 1234 or 1.234": "id\ta\tb\ng\t1,234\t56\nh\t7\t8\n",
    "could be 1.234 or 1234": "id\ta\tb\ng\t1.234\t56\nh\t7\t8\n",
    "line of over 8,000,000": b"1," * 4_000_001,
    "is empty": "\n \n",
    "no table of numbers": "gene,a,b\n",
    "not a text table": b"\x89HDF\r\n\x1a\n\0\0\0",
    "gzip file is damaged": FORMS["gzip"][:-12],
    "workbook is damaged": b"PK\x03\x04 and no more",
}


@pytest.mark.parametrize("message", REFUSALS)
def test_what_cannot_be_read_is_refused_by_cause(saved, message):
    with pytest.raises(InputError, match=rf"^matrix\.xls: .*{message}"):
        read_expression(saved(REFUSALS[message]))


def test_headers_of_numbers_and_missing_headers(saved):
    body = "g1,5,1,3\ng2,2,9,4\n"
    for first in ("gene", "Hours", ""):
        assert list(read_expression(saved(f"{first},0,10,20\n{body}"))) == ["0", "10", "20"]
    assert read_expression(saved(body)).index.tolist() == ["g1", "g2"]
    assert read_expression(saved("s1,s2\n5,1\n2,9\n")).to_numpy().tolist() == [[5, 1], [2, 9]]
    assert read_expression(saved("entrez,s1\n7157,1\n672,9\n")).index.tolist() == ["7157", "672"]


def test_odd_names_are_kept_and_reported(saved):
    frame = read_expression(saved("id,a,a,b\nnan,1,2,3\n2-Sep,4,5,6\nnan,7,8,9\n"))
    assert (list(frame.index), list(frame)) == (["nan", "2-Sep", "nan"], ["a", "a", "b"])
    repeated_genes, damaged, repeated_samples = frame.attrs["notes"]
    assert "'nan'" in repeated_genes and "'a'" in repeated_samples
    assert "spreadsheet" in damaged and damaged.endswith("'2-Sep'.")


def test_symbols_are_kept_beside_the_values(saved):
    assert read_matrix(saved(FORMS["text columns"])).descriptions == ["G10", "G11", "G12"]


def test_values_equal_pandas_on_random_tables(tmp_path):
    rng = np.random.default_rng(0)
    for sep, decimal in [",.", "\t.", ";,", "\t,", " ."] * 3:
        values = rng.normal(size=rng.integers(3, 30, 2)) * 10.0 ** rng.integers(-9, 9)
        values[rng.random(values.shape) < 0.1] = np.nan
        frame = pd.DataFrame(values).add_prefix("s").add_prefix("g", axis=0)
        frame.to_csv(tmp_path / "t", sep=sep, decimal=decimal, na_rep="NA", index_label="id")
        assert read_expression(tmp_path / "t").equals(frame)


@pytest.fixture
def workbook(tmp_path):
    import openpyxl

    def save(**sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


SHEET = [
    ["Table S1"],
    [],
    ["gene", *SAMPLES],
    *(
        [name, *("#N/A" if x != x else x for x in row)]
        for name, row in zip(IDS, VALUES, strict=True)
    ),
]


def test_excel_with_titles_errors_and_a_sheet_of_notes(workbook):
    assert_is_the_matrix(read_expression(workbook(notes=[["Made in", 2024]], data=SHEET)))


def test_excel_with_two_tables_asks_which(workbook):
    path = workbook(raw=[["id", "a", "b"], ["g", 1, 2], ["h", 3, 4]], final=SHEET)
    with pytest.raises(InputError, match=r"'raw', 'final'.*--sheet"):
        read_expression(path)
    assert_is_the_matrix(read_expression(path, sheet="final"))


def test_excel_dates_are_reported_and_not_guessed_back(workbook):
    rows = [["id", "a", "b"], [datetime.date(2024, 9, 2), 1, 2], [7157, 3, 4], ["TP53", 5, 6]]
    frame = read_expression(workbook(data=rows))
    assert frame.index.tolist() == ["2024-09-02", "7157", "TP53"]
    assert "damaged by a spreadsheet" in frame.attrs["notes"][-1]


def test_a_stray_far_cell_is_refused_before_it_takes_all_memory(workbook):
    with pytest.raises(InputError, match="over the limit"):
        read_expression(workbook(data=[*SHEET, *[[]] * 20_000, {"XFD": 1}]))


def test_a_gzip_bomb_is_not_unpacked(saved, monkeypatch):
    monkeypatch.setattr("clustval.read.files.MAX_BYTES", 2**20)
    with pytest.raises(InputError, match="over 1 MiB"):
        read_expression(saved(gzip.compress(b"0" * 2**24) * 4096))


PUBLIC = {
    "formats/mfuzz_yeast.txt": ((2951, 17), "YDR132C", 0.19),
    "formats/deseq2_vst.csv": ((10, 100), "gene1", 5.04110709395604),
    "formats/counts.csv": ((10, 100), "gene1", 12),
    "formats/v1_2.gct": ((5, 3), "1007_s_at", 280.53),
    "formats/v1_3.gct": ((6, 6), "LJP007_MCF10A_24H:TRT_CP:BRD-K93918653:3.33", 1),
    "formats/minimal.cdt": ((10, 5), "Gene_A1", 44),
    "formats/GDS507.soft.gz": ((22645, 17), "200000_s_at", 4254),
    "data/upstream/ALB_ALT_AML.1000genes.res": ((999, 38), "AB002559_at", 759),
}


@pytest.mark.parametrize("name", PUBLIC)
def test_public_samples(shared, name):
    frame = read_expression(shared / name)
    assert (frame.shape, frame.index[0], frame.iloc[0, 0]) == PUBLIC[name]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("formats/deseq2_results.csv", "results of an analysis"),
        ("formats/GSE99709_series_matrix.txt.gz", "supplementary files"),
        ("data/upstream/fig2massg.txt", "line 518 .*'EUNSYNC', holds '6.86QQ'"),
    ],
)
def test_public_samples_that_are_refused(shared, name, message):
    with pytest.raises(InputError, match=message):
        read_expression(shared / name)
