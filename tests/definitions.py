"""Every index in plain loops, straight from its definition and sharing no code with clustval."""

from fractions import Fraction
from itertools import combinations
from math import ceil, dist, sqrt

import numpy as np
from scipy.linalg import svdvals
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist


def groups(X, labels):
    return [X[labels == label] for label in sorted(set(labels))]


def centres(X, labels):
    return [group.mean(axis=0) for group in groups(X, labels)]


def others(items, place):
    return items[:place] + items[place + 1 :]


def within(X, labels):
    return sum(dist(x, group.mean(axis=0)) ** 2 for group in groups(X, labels) for x in group)


def gpv(X, labels, alpha=0.55, beta=0.3):
    D, n, total = 1 - np.corrcoef(X), len(X), 0.0
    alpha, beta = Fraction(str(alpha)), Fraction(str(beta))
    for label in set(labels):
        own = [i for i in range(n) if labels[i] == label]
        if len(own) == 1:
            continue
        sums = {i: round(sum(D[i, j] for j in own if j != i), 11) for i in own}
        places = ceil(alpha * len(own))
        edge = sorted(sums.values())[places - 1]
        ahead, tied = (sum(s < edge for s in sums.values()), list(sums.values()).count(edge))
        for i in own:
            weight = 1 if sums[i] < edge else (places - ahead) / tied if sums[i] == edge else 0
            far = sorted((D[i, j] for j in own if j != i), reverse=True)[: ceil(beta * len(own))]
            near = sorted(D[i, j] for j in range(n) if j not in own)[: ceil(beta * (n - len(own)))]
            total += weight * np.mean(near) / np.mean(far)
    return total


def calinski_harabasz(X, labels):
    clusters = groups(X, labels)
    between = sum(len(g) * dist(g.mean(axis=0), X.mean(axis=0)) ** 2 for g in clusters)
    return between / (len(clusters) - 1) / (within(X, labels) / (len(X) - len(clusters)))


def davies_bouldin(X, labels):
    c = centres(X, labels)
    s = [np.mean([dist(x, g.mean(axis=0)) for x in g]) for g in groups(X, labels)]
    ks = range(len(c))
    return np.mean([max((s[k] + s[q]) / dist(c[k], c[q]) for q in ks if q != k) for k in ks])


def dunn(X, labels, metric="euclidean"):
    clusters = groups(X, labels)
    gap = min(cdist(a, b, metric).min() for a, b in combinations(clusters, 2))
    return gap / max(cdist(g, g, metric).max() for g in clusters)


def silhouette(X, labels, metric="euclidean"):
    clusters, total = groups(X, labels), 0.0
    for k, group in enumerate(clusters):
        for x in group if len(group) > 1 else []:
            a = cdist([x], group, metric).sum() / (len(group) - 1)
            b = min(cdist([x], other, metric).mean() for other in others(clusters, k))
            total += (b - a) / max(a, b)
    return total / len(X)


def i_index(X, labels):
    e_1 = sum(dist(x, X.mean(axis=0)) for x in X)
    e_k = sum(dist(x, g.mean(axis=0)) for g in groups(X, labels) for x in g)
    widest = max(dist(a, b) for a, b in combinations(centres(X, labels), 2))
    return (e_1 * widest / (len(set(labels)) * e_k)) ** 2


def geometrical(X, labels):
    c, values = centres(X, labels), []
    for k, group in enumerate(groups(X, labels)):
        roots = svdvals(group - c[k]) / sqrt(max(len(group) - 1, 1))
        values.append((2 * roots.sum()) ** 2 / min(dist(c[k], other) for other in others(c, k)))
    return max(values)


def v_i(X, labels, metric="euclidean"):
    clusters = groups(X, labels)
    inside = sum(minimum_spanning_tree(np.triu(cdist(g, g, metric), 1)).max() for g in clusters)
    gaps = [cdist(g, np.vstack(others(clusters, k)), metric).min() for k, g in enumerate(clusters)]
    return sum(gaps) / inside


def c_index(X, labels, metric="euclidean"):
    D, pairs = cdist(X, X, metric), list(combinations(range(len(X)), 2))
    inside = [D[i, j] for i, j in pairs if labels[i] == labels[j]]
    ranked = sorted(D[i, j] for i, j in pairs)
    least, most = sum(ranked[: len(inside)]), sum(ranked[-len(inside) :])
    return (sum(inside) - least) / (most - least)


def scatter(X, labels):
    norms = [np.linalg.norm(g.var(axis=0)) for g in groups(X, labels)]
    return np.mean(norms) / np.linalg.norm(X.var(axis=0))


def separation(X, labels):
    c = centres(X, labels)
    gaps = [dist(a, b) for a, b in combinations(c, 2)]
    return max(gaps) / min(gaps) * sum(1 / sum(dist(a, b) for b in c) for a in c)


def s_dbw(X, labels):
    clusters, ratios = groups(X, labels), []
    radius = sqrt(sum(np.linalg.norm(g.var(axis=0)) for g in clusters)) / len(clusters)
    for a, b in combinations(clusters, 2):
        ca, cb = a.mean(axis=0), b.mean(axis=0)
        at_a, at_b, between = (
            sum(dist(x, point) <= radius for x in [*a, *b]) for point in (ca, cb, (ca + cb) / 2)
        )
        ratios.append(between / max(at_a, at_b) if at_a or at_b else 0)
    return scatter(X, labels) + np.mean(ratios)


def sd(X, sweep, k):
    return separation(X, sweep[max(sweep)]) * scatter(X, sweep[k]) + separation(X, sweep[k])


def krzanowski_lai(X, sweep, k):
    sweep = {1: np.zeros(len(X), int)} | sweep
    before, here, after = (q ** (2 / X.shape[1]) * within(X, sweep[q]) for q in (k - 1, k, k + 1))
    return abs((before - here) / (here - after))
