"""Samples get the partition that is expected to agree best with their true classes."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from clustval.arrays import Floats, Labels
from clustval.recommendation.evidence import DEEP_VALLEY, MUCH_UNUSED, Evidence
from clustval.recommendation.samples.rivals import Rivals
from clustval.recommendation.weights import Weights

_FULLY_RICH = 0.35  # the share of the axes that stand out beyond those that the clusters need
_CLEAR_FALL = 25  # in log evidence, over two more clusters
_TRUST_IN_NEIGHBOURS, _TRUST_IN_SHARES, _TRUST_IN_MIXTURES = 11, 0.3, 0.6
_LEAST_SHARE = 0.003


@dataclass(frozen=True, eq=False)
class SampleEvidence(Evidence):
    """`overall` tells whether there are no clusters; `per_k` shares the rest among the Ks.

    Of the principal `axes`, `spikes` stand out from noise. `split` is the log evidence, gene by
    gene, for two groups.
    """

    objects = "samples"
    rivals: Rivals
    spikes: int
    axes: int
    split: float

    @staticmethod
    def shares(scores: Floats) -> Floats:
        """Give none to K = 1."""
        none = np.zeros((*scores.shape[:-1], 1))
        return np.concatenate([none, softmax(scores, axis=-1)], axis=-1)

    def support(self, weights: Weights | None = None) -> Floats:
        """Among plausible Ks, favour the one whose partition the others agree with."""
        shares, none = self.shares_and_doubt(weights)
        chances, expected, richness = self._judge(shares[1:])
        backed = chances.sum(axis=0) * expected.max(axis=0) ** (2 + 10 * richness)
        return np.r_[none, (1 - none) * backed / backed.sum()]

    def best_sources(self) -> Labels:
        """Give the rivals' row with the best partition at each K from 2."""
        _, expected, richness = self._judge(self.shares_and_doubt()[0][1:])
        return expected.round(9).argmax(axis=0) * (richness > 0)

    @property
    def p_no_clusters(self) -> float:
        """Weighting the genes flatters the mixtures, so the fitted odds limit the Bayes factor."""
        none = self.shares_and_doubt()[1]
        either = min(2 * super().p_no_clusters, 2 * float(np.exp(-max(self.split, 0))), 1)
        return max(either, none / max(1 - none, none))

    def _judge(self, shares: Floats) -> tuple[Floats, Floats, float]:
        """Give each partition's chance of being true, its expected agreement, and the richness."""
        richness, cohesion = self._richness(shares), self.rivals.cohesion
        scores = _TRUST_IN_NEIGHBOURS * cohesion + _TRUST_IN_SHARES * np.log(shares + _LEAST_SHARE)
        scores[0] += _TRUST_IN_MIXTURES
        chances = richness * softmax(scores)
        chances[0] += (1 - richness) * shares
        expected = (self.rivals.agreement @ chances.ravel()).clip(0.01)
        return chances, expected.reshape(chances.shape), richness

    def _richness(self, shares: Floats) -> float:
        """Tell, from 0 to 1, how far the data hold more structure than any mixture describes.

        Then many more axes stand out than the clusters need, further cuts cost no evidence, and
        the likely mixtures leave evidence unused or have shallow valleys.
        """
        places = np.arange(len(shares))
        spare = (self.spikes - shares @ (places + 1)) / self.axes
        fall = shares @ (self.gains - self.gains[np.minimum(places + 2, places[-1])])
        open_ended = self.unused[1:] / MUCH_UNUSED + (DEEP_VALLEY - self.valleys).clip(0) / 2
        signs = spare / _FULLY_RICH, 1 - fall / _CLEAR_FALL, shares @ open_ended.clip(0, 1)
        return float(np.clip(signs, 0, 1).prod())
