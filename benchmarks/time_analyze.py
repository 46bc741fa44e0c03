"""`clustval analyze` with default settings, as a whole process on all cores"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from measure import header, noisy_clusters, peer_time, row, whole_process

NBCLUST = 'pdf(NULL); NbClust::NbClust(X, min.nc = 2, max.nc = 15, method = "kmeans")'


def analyze(n: int, p: int, **environment: str) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "genes.tsv")
        table = pd.DataFrame(noisy_clusters(n, p)[0]).add_prefix("sample").add_prefix("g", axis=0)
        table.to_csv(file, sep="\t", float_format="%.4f")
        command = ["clustval", "analyze", file, "--quiet", "--out", Path(folder, "out")]
        return whole_process(command, **environment)


def main() -> None:
    analyze(300, 10)  # fills numba's cache
    header("genes x samples", "seconds", "peak MiB")
    for n, p in ((500, 24), (6000, 36), (20_000, 50)):
        row(f"{n:,} x {p}", *analyze(n, p))
    print()
    header("2,000 x 24, one thread: ours, s", "NbClust, s", "ratio")
    ours = analyze(2000, 24, OMP_NUM_THREADS="1", NUMBA_NUM_THREADS="1")[0]
    peer = peer_time(NBCLUST, repeats=1, X=noisy_clusters(2000, 24)[0])
    row(ours, peer, peer / ours)
