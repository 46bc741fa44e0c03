from dataclasses import replace

import numpy as np
import pytest

from clustval.kbenchmark.calibrate import fit_weights
from clustval.kbenchmark.trials import Trial
from clustval.recommendation.samples.evidence import SampleEvidence
from clustval.recommendation.samples.rivals import Rivals
from clustval.recommendation.weights import WEIGHTS


def test_the_weights_that_made_the_trials_are_found_again():
    rng, usual, trials = np.random.default_rng(0), WEIGHTS["samples"], []
    true = replace(
        usual,
        per_k=tuple(rng.uniform(-1, 1, len(usual.per_k))),
        overall=tuple(rng.uniform(-1, 1, len(usual.overall))),
    )
    for top in rng.integers(3, 8, 2000):
        gains, valleys = np.zeros((2, top - 1))
        per_k = rng.normal(size=(top - 1, len(true.per_k)))
        overall = rng.normal(size=len(true.overall))
        rivals = Rivals(np.zeros((1, top - 1)), np.ones((top - 1, top - 1)))
        evidence = SampleEvidence(gains, valleys, per_k, overall, np.eye(top)[0], rivals, 0, 1, 0)
        merit = rng.multinomial(1, evidence.support(true))
        trials.append(Trial(evidence, merit.argmax() + 1, merit, 1))
    found = fit_weights(trials, "samples")
    assert found.per_k + found.overall == pytest.approx(true.per_k + true.overall, abs=0.25)
