"""One tiny run of the default target, with a made-up stand-in for the Ogawa download."""

import io
import shutil
import zipfile

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import sync_playwright
from runs import snakemake, sources_table
from sklearn.metrics import adjusted_rand_score, silhouette_score

import clustval
from clustval.papers.claims.verdicts import VERDICTS
from clustval.papers.simulation import draw_set

ALGORITHMS = ["kmeans", "kmedoids", "hc_complete", "som", "mclust"]
SIZES = [40, 34, 28, 22, *[8] * 16]


def zipped_pcl():
    rng = np.random.default_rng(0)
    values = np.repeat(rng.normal(size=(20, 8)), SIZES, axis=0)
    values += rng.normal(0, 0.03, values.shape)
    lines = ["YORF\tNAME\tGWEIGHT\t" + "\t".join(f"low Pi {i}" for i in range(8))]
    lines += ["EWEIGHT\t\t" + "\t1" * 8, "GAPPY\tx\t1\t" + "\t0.5" * 7]
    lines += [f"Y{i}\tprotéine {i}\t1\t" + "\t".join(map(str, row)) for i, row in enumerate(values)]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("study/README", "Made up for a test.")
        archive.writestr("study/arrays.pcl", "\n".join(lines).encode("latin-1"))
    return content.getvalue()


@pytest.fixture(scope="module")
def run(tmp_path_factory, server):
    folder, content = tmp_path_factory.mktemp("run"), zipped_pcl()
    (server[0] / "ogawa.zip").write_bytes(content)
    settings = {
        "algorithms": ALGORITHMS,
        "real_data": ["ogawa"],
        "download": True,
        "real_data_sources": sources_table(
            folder / "sources.tsv", server[1], "ogawa", content, True
        ),
    }
    said = snakemake(folder, "--cores", "2", **settings)
    return folder, folder / "results/quick", settings, said


def table(run, name):
    return pd.read_csv(run[1] / "tables" / f"{name}.tsv", sep="\t")


def test_the_tables_hold_what_the_library_gives(run):
    hits, agreement = [], []
    for number in range(3):
        X, truth = draw_set({"model": "S2", "seed": 0, "phases": "even"}, 2, number)
        sweep = clustval.cluster(X, "som", range(2, 7))
        hits.append(max(sweep, key=lambda k: silhouette_score(X, sweep[k])) == 5)
        agreement.append(adjusted_rand_score(truth, sweep[5]))
    aernc = table(run, "aernc").set_index(["model", "level", "algorithm", "index"])
    ari = table(run, "ari").set_index(["model", "level", "algorithm"])
    assert aernc.loc[("S2", 2, "som", "silhouette"), "aernc"] == pytest.approx(np.mean(hits), 1e-5)
    assert ari.loc[("S2", 2, "som"), "ari_mean"] == pytest.approx(np.mean(agreement), 1e-5)
    assert aernc.loc[("S2", 2, "mclust", "gpv"), ["aernc", "n"]].tolist() == [1, 3]
    assert len(aernc) == 2 * 5 * 13


def test_the_download_goes_through_bicopam_to_figure_11(run):
    ours = table(run, "gpv_table1").query("data_set == 'ogawa' and source == 'ours'")
    assert ours.iloc[0][["C1", "C2", "C3", "C4"]].astype(int).tolist() == SIZES[:4]
    assert table(run, "claims").set_index("id").loc["ogawa_ari", "verdict"] == "holds"
    for number in ("01", "02", "03", "04", "05", "06", "07", "11"):
        assert (run[1] / f"figures/gpv_fig{number}.png").read_bytes().startswith(b"\x89PNG")
        assert (run[1] / f"figures/gpv_fig{number}.pdf").read_bytes().startswith(b"%PDF")


def test_what_is_left_out_is_named(run):
    claims = table(run, "claims").set_index("id")
    assert set(claims["verdict"]) <= set(VERDICTS)
    assert claims.loc["gasch_gpv", "verdict"] == "not run"
    assert "left out: gpv_fig08" in run[3]
    assert not (run[1] / "figures/gpv_fig12.png").exists()


def test_the_shipped_matrix_is_analysed(run):
    assert len(pd.read_csv(run[1] / "datasets/golub/clusters.tsv", sep="\t")) == 38


def test_a_second_run_does_nothing(run):
    assert "Nothing to be done" in snakemake(run[0], "--cores", "2", **run[2])


def test_snakemakes_own_report(run):
    snakemake(run[0], "--report", run[0] / "own.html", **run[2])
    assert "The three spaces of GPV" in (run[0] / "own.html").read_text()


def test_the_page_renders_offline(run):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page, asked = browser.new_page(offline=True), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto((run[1] / "report.html").as_uri())
        widths = page.eval_on_selector_all("img", "images => images.map(i => i.naturalWidth)")
        assert len(widths) == 9
        assert min(widths) > 500
        assert page.locator("details.claim").count() == len(table(run, "claims"))
        assert [url for url in asked if not url.startswith(("file:", "data:"))] == []
