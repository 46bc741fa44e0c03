"""Numbers that are not expression must not pass for it, nor the reverse."""

import numpy as np
import pandas as pd
import pytest

from clustval import InputError, read_expression
from clustval.read import read_labels, read_partitions

RNG = np.random.default_rng(0)
COUNTS = pd.DataFrame(RNG.poisson(RNG.lognormal(4, 2, (60, 1)), (60, 6)), columns=list("ABCDEF"))
COUNTS = COUNTS.add_prefix("g", axis=0).rename_axis("gene")


@pytest.fixture
def read(tmp_path):
    def read(text, reader=read_expression):
        (tmp_path / "file").write_text(text)
        return reader(tmp_path / "file")

    return read


@pytest.mark.parametrize(
    "names",
    [
        ["Length (bp)", "GC"],
        ["gene_chr", "gene_start"],
        ["ctl_mean", "ctl_SD", "CV"],
        ["log2FC_trt", "padj_trt"],
        ["pvalue", "cluster"],
        ["FC", "p"],
        ["Ratio", "T-test"],
        ["P", "q"],
        ["FC", "adj.P"],
    ],
)
def test_numeric_annotation_is_no_sample(read, names):
    table = COUNTS.assign(**{name: RNG.random(60) for name in names})
    assert read(table.to_csv()).to_numpy().tolist() == COUNTS.to_numpy().tolist()


@pytest.mark.parametrize(
    "names",
    [
        "total_1 total_2 total_3 poly_1 poly_2 poly_3",
        "chr_1 chr_2 chr_3 acute_1 acute_2 acute_3",
        "naive GC memory SD FC T",
        "P Q senescent FC T old",
        "a_mean b_mean c_mean d_mean e_mean f_mean",
        "a_log2FC b_log2FC c_log2FC d_log2FC e_log2FC f_log2FC",
        "0 0 5 5 10 10",
        "0 5 10 0 5 10",
    ],
)
def test_samples_with_suspicious_names_are_kept(read, names):
    found = read(COUNTS.set_axis(names.split(), axis=1).rename_axis("AGI").to_csv())
    assert found.columns.tolist() == names.split() and len(found) == 60


@pytest.mark.parametrize("name", ["Age", "Batch", "Time (h)", "gene"])
def test_facts_about_samples_and_totals_are_no_genes(read, name):
    text = COUNTS.to_csv().replace("\n", f"\n{name},3,1,2,5,4,6\n", 1) + "Total reads,9,9,9,9,9,9\n"
    assert read(text).index.tolist() == COUNTS.index.tolist()


@pytest.mark.parametrize("summary", ["sum", "mean"])
def test_unnamed_times_and_summaries_are_no_genes(read, summary):
    logs = np.log2(COUNTS + 1).round(2)
    foot = "," + ",".join(logs.agg(summary).round(2).astype(str)) + "\n"
    assert read(logs.to_csv() + foot).index.tolist() == COUNTS.index.tolist()
    text = logs.to_csv().replace("\n", "\n,0,0,30,30,60,60\n", 1)
    assert read(text).index.tolist() == COUNTS.index.tolist()


def test_unnamed_genes_at_either_end_are_kept(read):
    assert len(read(COUNTS.rename({"g0": "", "g59": ""}).to_csv())) == 60


def test_counts_without_ids_keep_their_first_sample(read):
    assert read(COUNTS.to_csv(index=False)).to_numpy().tolist() == COUNTS.to_numpy().tolist()


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (COUNTS.iloc[:, :3].set_axis(["x_log2FC", "x_pvalue", "x_padj"], axis=1), "results of"),
        (COUNTS.iloc[:, :3].set_axis(["expected_count", "TPM", "FPKM"], axis=1), "results of"),
        (COUNTS.melt(ignore_index=False).assign(time=1, rep=2), "long form"),
        (COUNTS.assign(F=["ND"] * 55 + [1] * 5), "'ND', which is not a number"),
        (COUNTS.astype(str) + "%", "end in %"),
    ],
)
def test_refusals(read, table, message):
    with pytest.raises(InputError, match=message):
        read(table.to_csv())


def test_every_partition_is_read_and_nothing_else(read):
    text = "id,cluster,membership,k3,kME,known_class\ng,1,1,1,0.5,x\nh,2,1,2,0.25,y\n"
    assert read(text, read_partitions).columns.tolist() == ["cluster", "k3", "known_class"]
    assert read(text, read_labels).tolist() == ["x", "y"]
    with pytest.raises(InputError, match="CLS"):
        read("4 2 1\n# ALL AML\n0 0 1 1\n", read_labels)


def test_look_alikes_of_statistics_and_summaries_are_kept(read):
    for names in ("B T P Q NK mono", "tum_P adj_P tum_Q adj_Q a_ratio b_ratio"):
        table = COUNTS.set_axis(names.split(), axis=1).assign(log2FC=0.5, pvalue=0.5)
        assert read(table.to_csv()).columns.tolist() == names.split()
    assert len(read(COUNTS.to_csv().replace("\n", "\n,0,0,0,0,3,7\n", 1))) == 61
    assert len(read((COUNTS / 1e7).rename({"g59": ""}).to_csv())) == 60


def test_an_unnamed_sum_is_seen_beside_annotation(read):
    foot = "," + ",".join(COUNTS.sum().astype(str)) + ",\n"
    assert len(read(COUNTS.assign(symbol="x").to_csv() + foot)) == 60


@pytest.mark.parametrize("head", ["BT", "TB", "TR", "BTR", "BWT"])
@pytest.mark.parametrize("foot", ["S", "SM", "MN", "NS", "NMS"])
def test_unnamed_rows_are_seen_beside_other_rows_that_are_no_genes(read, head, foot):
    logs = np.log2(COUNTS + 1).round(2)
    rows = {
        "B": "Batch,1,2,2,1,1,2",
        "T": ",0,0,30,30,60,60",
        "R": ",1,2,3,1,2,3",
        "W": ",wt,wt,wt,ko,ko,ko",
        "N": "Total reads,900,900,900,900,900,900",
        "S": "," + ",".join(logs.sum().round(2).astype(str)),
        "M": "," + ",".join(logs.mean().round(2).astype(str)),
    }
    header, *genes = logs.to_csv().splitlines()
    found = read("\n".join([header, *map(rows.get, head), *genes, *map(rows.get, foot)]))
    assert found.index.tolist() == logs.index.tolist()
    assert found.to_numpy().tolist() == logs.to_numpy().tolist()


@pytest.mark.parametrize("place", [-4, -1])
def test_an_unnamed_gene_near_the_foot_is_kept_beside_a_very_abundant_one(read, place):
    counts = pd.DataFrame(np.random.default_rng(0).poisson(40, (3000, 6)), columns=list("ABCDEF"))
    counts.iloc[0] = 400_000
    counts.index = [f"g{row}" if row != 3000 + place else "" for row in range(3000)]
    assert read(counts.to_csv()).to_numpy().tolist() == counts.to_numpy().tolist()


def test_a_gene_named_like_a_summary_counts_towards_an_unnamed_sum(read):
    counts = COUNTS.rename(index={COUNTS.index[5]: "SUM"})
    found = read(counts.to_csv() + "," + ",".join(counts.sum().astype(str)))
    assert found.index.tolist() == counts.index.tolist()
