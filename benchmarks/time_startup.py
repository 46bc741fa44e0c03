"""Whole processes that do little, with numba's cache cold and warm"""

import sys
from tempfile import TemporaryDirectory

from measure import header, row, whole_process

DATA = "import clustval, numpy; X = numpy.random.default_rng(0).normal(size=(200, 10)); "
PROGRAMS = {
    "import clustval": "import clustval",
    "one GPV score": DATA + "clustval.gpv_score(X, numpy.arange(200) % 3)",
    "K-means and all indices": DATA + "clustval.score(X, clustval.cluster(X))",
}


def main() -> None:
    header("program", "cold, s", "warm, s")
    for name, code in PROGRAMS.items():
        with TemporaryDirectory() as cache:
            runs = [
                whole_process([sys.executable, "-c", code], NUMBA_CACHE_DIR=cache) for _ in "12"
            ]
        row(name, *(seconds for seconds, _ in runs))
