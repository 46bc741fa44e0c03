import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import multivariate_t, vonmises_fisher
from sklearn.mixture import GaussianMixture

from clustval.arrays import unit_rows
from clustval.recommendation.genes.angles import amplitudes, angle_tables, nearest_bins
from clustval.recommendation.genes.background import Background
from clustval.recommendation.genes.evidence import GeneEvidence
from clustval.recommendation.genes.noise import estimate_noise
from clustval.recommendation.genes.occam import shape_cost
from clustval.recommendation.genes.tails import Tails
from clustval.recommendation.samples.axes import centre, coordinates
from clustval.recommendation.samples.mixture import Fitter
from clustval.recommendation.samples.split import split_evidence
from clustval.recommendation.separation import humps, valleys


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
    assert shape_cost(shape, np.array([40.0]), np.ones(1)) == pytest.approx(peak)
    assert -np.log(quad(lambda c: np.exp(40 * (c - 1)) / 2, -1, 1)[0]) == pytest.approx(peak)


@pytest.mark.parametrize("seed", range(5))
def test_a_tiny_cluster_never_lowers_the_cost_of_large_ones(seed):
    shapes = unit_rows(np.random.default_rng(seed).standard_normal((12, 50)))
    resultants, sizes = np.r_[[20_000.0] * 10, 150, 150], np.r_[[200.0] * 10, 5, 5]
    costs = [shape_cost(shapes[:k], resultants[:k], sizes[:k]) for k in (10, 11, 12)]
    assert costs[0] < costs[1] < costs[2]


def test_a_shape_near_another_costs_less_but_never_nothing():
    def cost(cosine):
        shapes = np.array([[1, 0], [cosine, np.sqrt(1 - cosine**2)]]) @ np.eye(2, 30)
        return shape_cost(shapes, np.full(2, 2000.0), np.full(2, 50.0))

    assert cost(-0.9) == cost(0) > cost(0.7) > cost(0.9) + 5
    assert min(map(cost, np.linspace(0.9, 1, 50))) > cost(0) / 2 + 10


@pytest.mark.parametrize("factors", [1, 3, 7])
def test_the_noise_keeps_every_strong_factor(factors):
    rng = np.random.default_rng(factors)
    truth = np.r_[np.ones(40 - factors), np.linspace(8, 20, factors)]
    draws = rng.normal(0, np.sqrt(truth), (800, 40))
    whiten = estimate_noise(draws.T @ draws, 800).whiten
    assert np.linalg.cond(whiten.T * truth @ whiten) < 2.5  # a lost factor gives over 6


def test_the_strays_cloud_is_a_density_that_learns_their_own_spread():
    rng, spreads = np.random.default_rng(0), np.array([2, 2, 1, 1, 1, 0.7])
    uniform, strays = (unit_rows(rng.normal(0, s, (50_000, 6))) for s in (1, spreads))
    background, warp = Background(uniform[:5000], np.eye(6)), None
    for _ in range(8):
        warp = background.view(strays).refit(warp, np.zeros(len(strays)), np.ones(len(strays)))
    densities = background.view(uniform).densities(warp, np.zeros(len(uniform)))[1]
    angular_gaussian = np.linalg.norm(uniform / spreads, axis=1) ** -6 / spreads.prod()
    assert densities == pytest.approx(angular_gaussian, rel=0.1)


@pytest.mark.parametrize("seed", range(6))
def test_genes_tell_two_groups_from_a_gradient_and_from_noise(seed):
    rng = np.random.default_rng(seed)
    effects, noise = np.r_[[0.8] * 40, [0] * 760], rng.standard_normal((50, 800))
    groups, gradient = np.repeat([-1.0, 1.0], 25), rng.standard_normal(50)

    def evidence(scores):
        X = (np.outer(scores, effects) + noise) * rng.lognormal(0, 0.3, 800)
        return split_evidence(X, coordinates(centre(X), np.arange(50))[0])

    assert evidence(groups) > 10 and evidence(gradient) < 0 and evidence(0 * groups) < 2


def test_the_finest_separated_level_by_hand():
    chances = np.array([0.9, 0.5, 0.2])
    shares = GeneEvidence.shares(np.log(chances / (1 - chances)))
    assert shares == pytest.approx([0.1 * 0.5 * 0.8, 0.9 * 0.5 * 0.8, 0.5 * 0.8, 0.2])


@pytest.mark.parametrize("shape", [np.zeros(9), np.eye(9)[0], unit_rows(np.ones((1, 9)))[0]])
def test_every_kind_of_tail_is_a_density(shape):
    rng = np.random.default_rng(0)
    points, columns = (unit_rows(rng.standard_normal((n, 9))) for n in (300_000, 10))
    means = Tails(points, columns, shape[None]).densities.mean(axis=(0, 1))
    # Uniform points seldom reach the far tail, so a little of its mass goes unseen.
    assert (means > 0.85).all() and (means < 1.05).all()


def test_tails_tell_the_direction_of_the_skew():
    rng, shape = np.random.default_rng(1), unit_rows(np.arange(20.0)[None] - 9.5)
    for noise, kind in [
        (rng.normal, 0),
        (rng.exponential, 2),
        (lambda size: -rng.gamma(1, size=size), 3),
    ]:
        draws = noise(size=(600, 20))
        tails = Tails(unit_rows(20 * shape + draws - draws.mean()), np.eye(20), shape)
        weights = np.full(4, 0.25)
        for _ in range(5):
            weights = tails.reweigh(weights, np.ones((600, 1)))
        assert weights.argmax() == kind


def test_the_sample_mixtures_shares_follow_scipys_t_density():
    rng = np.random.default_rng(2)
    labels = np.repeat([0, 1], [40, 20])
    points = rng.normal(labels[:, None] * [3, 1, 0]) @ rng.normal(size=(3, 3))
    fit = Fitter(points - points.mean(axis=0), np.zeros(3)).best([labels], 2, 3)
    new = rng.normal(size=(10, 3))
    densities = [multivariate_t(centre, df=8).pdf(new @ fit.whiten) for centre in fit.centres]
    expected = np.transpose(densities) * (fit.shares.sum(axis=0) + 2)
    assert fit.assign(new) == pytest.approx(expected / expected.sum(axis=1, keepdims=True))


def test_the_sample_mixtures_evidence_ignores_linear_maps():
    rng = np.random.default_rng(3)
    labels = np.repeat([0, 1, 2], 20)
    points = rng.normal(4 * np.eye(3, 4)[labels])
    points -= points.mean(axis=0)
    plain, mapped = (
        Fitter(each, np.zeros(4)).best([labels], 3, 4).evidence
        for each in (points, points @ rng.normal(size=(4, 4)))
    )
    assert plain > 10 and mapped == pytest.approx(plain)


@pytest.mark.parametrize(("n", "genes"), [(60, 2000), (80, 600), (150, 100)])
@pytest.mark.parametrize("factors", [0, 1, 4])
def test_axes_that_stand_out_are_counted(n, genes, factors):
    rng = np.random.default_rng(factors)
    signal = rng.normal(size=(n, factors)) @ rng.normal(
        0, 2 / (n * genes) ** 0.25, (factors, genes)
    )
    X = rng.normal(signal, rng.lognormal(0, 0.2, genes))
    assert coordinates(centre(X), np.arange(n))[1] == factors


def test_a_cut_cluster_has_no_valley_or_humps_but_two_clusters_do():
    rng = np.random.default_rng(4)
    for gap, separated in [(0, False), (5, True)]:
        x = rng.normal(np.repeat([-gap / 2, gap / 2], 200))[:, None]
        fitted = GaussianMixture(2, covariance_type="tied", random_state=0).fit(x)
        (high,), (low,) = fitted.means_
        places, (first, second) = (x - low) / (high - low), np.hsplit(fitted.predict_proba(x), 2)
        z = humps(places, first, second)[0]
        gain = len(x) * (fitted.score(x) - GaussianMixture().fit(x).score(x))
        depth = valleys(places, first + second)[0]
        if separated:
            assert depth > 6 and z**2 / 2 == pytest.approx(gain, rel=0.05)
        else:
            assert depth < 1.5 and z < 3


@pytest.mark.parametrize("last", [1, 4, 7])
def test_the_telling_axes_are_those_that_a_search_of_all_would_find(last):
    rng, labels = np.random.default_rng(0), np.arange(120) % 2
    points = rng.standard_normal((120, 10))
    points[:, last - 1] += 8 * labels
    fitter = Fitter(np.linalg.qr(points - points.mean(axis=0))[0] * 120**0.5, np.full(10, 1e-6))
    evidence = [fitter.best([labels], 2, axes).evidence for axes in range(1, 11)]
    axes = fitter.telling_axes(fitter.describe(labels, 2, 10), 10)
    assert axes >= last and evidence[axes - 1] > max(evidence) - 1
