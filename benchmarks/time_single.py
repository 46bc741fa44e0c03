"""One index on one partition (50 features, 8 clusters), with nothing cached from the data"""

from functools import partial

from genieclust import cluster_validity as genie
from measure import best_time, header, noisy_clusters, row
from sklearn import metrics

import clustval

PEERS = {
    "silhouette": [metrics.silhouette_score, genie.silhouette_index],
    "dunn": [partial(genie.generalised_dunn_index, lowercase_d=1, uppercase_d=1)],
    "calinski_harabasz": [metrics.calinski_harabasz_score, genie.calinski_harabasz_index],
    "davies_bouldin": [metrics.davies_bouldin_score, genie.negated_davies_bouldin_index],
}


def main() -> None:
    header("index", "N", "ours, ms", "faster of scikit-learn and genieclust, ms", "ratio")
    for name, peers in PEERS.items():
        clustval.index_score(*noisy_clusters(3000, 50), name)
        for n in (500, 2000, 5000, 20_000):
            X, labels = noisy_clusters(n, 50)
            ours = best_time(partial(clustval.index_score, X, labels, name), 0.5)
            peer = min(best_time(partial(function, X, labels), 0.3) for function in peers)
            row(name, f"{n:,}", 1e3 * ours, 1e3 * peer, peer / ours)
