"""Faults of real files that, unprepared, make or hide clusters."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import adjusted_rand_score

from clustval import recommend
from clustval.prepare import Preparation, prepare
from clustval.prepare.scale import detect_scale


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def counts(rng, means):
    return rng.poisson(means * rng.gamma(20, 0.05, means.shape))


def answer(values, truth=None, **options):
    prepared = prepare(pd.DataFrame(values), Preparation(**options))
    found = recommend(prepared.values, prepared.objects.kind)
    if truth is not None:
        assert adjusted_rand_score(truth[prepared.objects.kept], found.labels) > 0.95
    return found.k


@pytest.mark.parametrize("top_genes", [0, 1000])
def test_unequal_libraries_make_no_clusters(rng, top_genes):
    means = rng.lognormal(2, 2.5, (6000, 1)) * np.geomspace(1, 3, 8)
    assert answer(counts(rng, means), top_genes=top_genes) == 1


def test_a_list_of_mostly_raised_genes_keeps_its_contrast(rng):
    raised = rng.random(500) < 0.8
    folds = np.outer(np.where(raised, 1, -1) * rng.uniform(1.5, 3, 500), [0, 0, 0, 1, 1, 1])
    assert answer(counts(rng, rng.lognormal(6, 1, (500, 1)) * 2**folds), raised) == 2


def test_conditions_in_duplicate(rng):
    truth, folds = np.repeat(np.arange(4), 2), rng.normal(0, 1, (1000, 4))
    values = counts(rng, rng.lognormal(6, 1, (1000, 1)) * 2 ** folds[:, truth])
    assert answer(values, truth, objects="samples") == 4


@pytest.mark.parametrize("fault", ["zeros", "unlogged zeros", "-Inf", "lengths", "unrelated"])
def test_protein_levels(rng, fault):
    truth = np.arange(400) % 4
    X = rng.normal(rng.normal(24, 2.5, (400, 1)) + np.repeat(2 * np.eye(4), 3, axis=1)[truth], 0.3)
    lost = rng.random(X.shape) < 0.05
    faulty = {
        "zeros": np.where(lost, 0, X),
        "unlogged zeros": np.where(lost, 0, 2**X),
        "-Inf": np.where(lost, -np.inf, X),
        "lengths": np.c_[X, rng.integers(300, 9000, 400)],
        "unrelated": np.c_[X, rng.uniform(0, 60, 400)],
    }
    assert answer(faulty[fault], truth) == 4


def test_scales_that_resemble_others(rng):
    levels = rng.normal(rng.normal(0, 2, (3000, 1)), 0.3, (3000, 6))
    assert detect_scale(np.exp(levels)) == "intensities"
    assert detect_scale(np.log10(np.exp(levels + 2.2) + 1)) == "log"
    assert detect_scale(np.log2(np.exp(levels - 2.3) + 1)) == "log"
    assert detect_scale(np.c_[np.ones(3000), 2 ** rng.normal(1, 0.5, (3000, 5))]) == "ratios"
