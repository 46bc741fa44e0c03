"""All 12 indices on nine partitions of 20,000 x 50, as a whole process"""

import sys

from measure import header, noisy_clusters, row, whole_process


def main() -> None:
    header("threads", "seconds", "peak MiB")
    for threads in ("1", "2"):
        row(threads, *whole_process([sys.executable, __file__], OMP_NUM_THREADS=threads))


if __name__ == "__main__":
    import clustval
    from clustval.algorithms.kmeans import refine

    X = noisy_clusters(20_000, 50)[0]
    clustval.score(X, {k: refine(X, X[:k].copy()) for k in range(2, 11)})
