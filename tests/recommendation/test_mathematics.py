import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import vonmises_fisher
from sklearn.metrics import silhouette_score

from clustval.recommendation.angles import amplitudes, angle_tables, nearest_bins, unit_rows
from clustval.recommendation.occam import shape_cost
from clustval.recommendation.silhouettes import compare_with_gaussian, silhouettes
from clustval.recommendation.support import finest_separated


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


def test_silhouettes_equal_scikit_learns():
    rng = np.random.default_rng(1)
    points, labels = rng.normal(size=(40, 3)), np.r_[rng.integers(3, size=39), 3]
    assert silhouettes(points, [labels])[0] == pytest.approx(silhouette_score(points, labels))


def test_the_gaussian_null_gives_about_uniform_p_values():
    rng = np.random.default_rng(2)
    clouds = rng.normal(size=(30, 30, 5)) * [5, 3, 1, 1, 1]
    p = np.array([compare_with_gaussian(cloud, 5, rng)[1] for cloud in clouds])
    assert 0.35 < p.mean() < 0.65 and (p < 0.05).sum() <= 4
