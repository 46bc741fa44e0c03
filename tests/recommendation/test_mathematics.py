import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import vonmises_fisher

from clustval.recommendation.evidence import finest_separated
from clustval.recommendation.genes.angles import amplitudes, angle_tables, nearest_bins, unit_rows
from clustval.recommendation.genes.occam import shape_cost


@pytest.mark.parametrize(("dimensions", "place"), [(3, 0), (8, 3), (20, 2)])
def test_angle_tables_reweigh_uniform_directions_into_simulated_ones(dimensions, place):
    rng = np.random.default_rng(0)
    noise = rng.standard_normal((200_000, dimensions))
    uniform = unit_rows(noise)[:, 0]
    noise[:, 0] += amplitudes(dimensions)[place]
    density = angle_tables(dimensions)[place, nearest_bins(uniform), 0]
    assert density.mean() == pytest.approx(1, abs=0.05)
    assert np.average(uniform, weights=density) == pytest.approx(
        unit_rows(noise)[:, 0].mean(), abs=0.01
    )


def test_a_shape_costs_its_posteriors_peak_over_the_uniform_density():
    shape = np.eye(3)[:1]
    peak = vonmises_fisher(shape[0], 40).logpdf(shape[0]) + np.log(4 * np.pi)
    assert shape_cost(shape, np.array([40.0])) == pytest.approx(peak)
    assert -np.log(quad(lambda c: np.exp(40 * (c - 1)) / 2, -1, 1)[0]) == pytest.approx(peak)


def test_the_finest_separated_level_by_hand():
    chances = np.array([0.9, 0.5, 0.2])
    shares = finest_separated(np.log(chances / (1 - chances)))
    assert shares == pytest.approx([0.1 * 0.5 * 0.8, 0.9 * 0.5 * 0.8, 0.5 * 0.8, 0.2])
