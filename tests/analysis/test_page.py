import shutil
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from clustval.analysis import Settings, analyze

HOSTILE = [
    "<script>window.ran = 1</script>",
    "</textarea><img src=x onerror='window.ran = 1'>",
    "{{ 7 * 7 }}",
    r"$\frac{$ & 基因",
]


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on the PATH")
def test_the_page_renders_offline_and_hostile_names_stay_text(three, save, tmp_path):
    from playwright.sync_api import sync_playwright

    three.index = [*HOSTILE, *three.index[4:]]
    three.columns = [*HOSTILE, *three.columns[4:]]
    truth = pd.Series(np.array(HOSTILE)[np.arange(90) % 3], three.index, name="label")
    source = save(three).rename(tmp_path / "<b>&.csv")
    analyze(source, tmp_path / "out", Settings(max_k=5, algorithms=("kmeans",)), save(truth))
    for figure in (tmp_path / "out/figures").glob("*.svg"):
        assert not ElementTree.parse(figure).findall(".//{*}script")
    alone = (tmp_path / "out/report.html").rename(tmp_path / "alone.html")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(offline=True).new_page()
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(alone.as_uri())

        assert [url for url in requests if not url.startswith("data:")] == [alone.as_uri()]
        assert not complaints
        assert page.inner_text("h1").endswith("90 genes fall into 3 clusters.")
        assert page.title() == "Clusters in <b>&.csv"
        assert page.evaluate("[...document.images].map(i => i.naturalWidth > 500)") == [True] * 5
        assert page.evaluate("[window.ran, document.scripts.length]") == [None, 0]
        lists = page.evaluate("[...document.querySelectorAll('textarea')].map(t => t.value)")
        assert sorted("\n".join(lists).split("\n")) == sorted(three.index)
        page.click("summary >> nth=0")
        assert page.is_visible("textarea >> nth=0")
