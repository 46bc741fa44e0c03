"""The published run must be what today's code gives."""

import pandas as pd
import pytest
import yaml

from clustval.papers.aernc import choose_ks
from clustval.papers.clustering import cluster_shard
from clustval.papers.reference import SAMPLE
from clustval.papers.scoring import score_shard
from clustval.papers.tables import read_table
from clustval.pipeline.locations import ROOT
from clustval.pipeline.settings import complete, study

REFERENCE = ROOT / "results/reference"
KEY = ["model", "level", "algorithm", "index"]


def test_it_has_the_papers_size():
    table = read_table(REFERENCE / "tables/aernc.tsv")
    assert table.groupby("model")["n"].agg(set).to_dict() == {"S1": {100}, "S2": {1000}}
    assert table.groupby("model")["level"].nunique().to_dict() == {"S1": 7, "S2": 13}
    assert table["algorithm"].nunique() == 5


@pytest.mark.parametrize(("model", "level"), sorted(SAMPLE))
def test_sampled_choices_of_k_are_made_again(model, level):
    settings = study(complete(yaml.safe_load((REFERENCE / "config.yaml").read_text())), model)
    scores, _ = score_shard(settings, level, cluster_shard(settings, level, [0]))
    kept = read_table(REFERENCE / "tables/sample_choices.tsv")
    both = pd.merge(kept, choose_ks(scores), on=KEY)
    assert len(both) == 5 * 13  # algorithms x the indices and ARI
    differ = both[both["k_x"].fillna(0) != both["k_y"].fillna(0)]
    # Another processor may break a near-tie the other way.
    assert len(differ) <= 2, f"refresh the target `reference`:\n{differ}"
