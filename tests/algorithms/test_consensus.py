import pytest

import clustval
from clustval.consensus import count_votes

# Objects 0-5 are unanimous, under different names. The rest, as votes for clusters A, B and C:
# 6 is 4:1:0, 7 is 3:2:0, 8 is 2:2:1, and 9 is 1:1:3.
VOTERS = [
    [0, 0, 1, 1, 2, 2, 0, 0, 0, 2],
    [1, 1, 2, 2, 0, 0, 1, 2, 2, 0],
    [2, 2, 0, 0, 1, 1, 2, 2, 1, 2],
    [7, 7, 5, 5, 6, 6, 5, 7, 5, 6],
    [0, 0, 2, 2, 1, 1, 0, 2, 0, 2],
]


def test_votes_worked_on_paper():
    assert count_votes(VOTERS).tolist() == [
        [5, 5, 0, 0, 0, 0, 4, 3, 2, 1],
        [0, 0, 5, 5, 0, 0, 1, 2, 2, 1],
        [0, 0, 0, 0, 5, 5, 0, 0, 1, 3],
    ]


@pytest.mark.parametrize(
    ("threshold", "contested"),
    [
        (0.0, [0, 0, -1, 2]),
        (0.2, [0, 0, -1, 2]),
        (0.4, [0, -1, -1, 2]),
        (0.6, [0, -1, -1, -1]),
        (0.61, [-1, -1, -1, -1]),
    ],
)
def test_a_lead_equal_to_the_threshold_is_enough_and_a_tie_never_is(threshold, contested):
    assert clustval.bicopam(VOTERS, threshold).tolist() == [0, 0, 1, 1, 2, 2, *contested]


def test_a_voter_with_fewer_clusters():
    voters = [[0, 0, 0, 1, 1, 2], [1, 1, 1, 0, 0, 0]]
    assert clustval.bicopam(voters, 1).tolist() == [0, 0, 0, 1, 1, -1]


def test_partitions_of_different_lengths_are_refused():
    with pytest.raises(clustval.InputError, match="one label per object"):
        clustval.bicopam([[0, 1], [0]], 0.2)
