"""Expression matrices and labels, from files as people save them."""

from clustval.read.labels import read_labels, read_partitions
from clustval.read.matrix import Matrix, read_expression, read_matrix

__all__ = ["Matrix", "read_expression", "read_labels", "read_matrix", "read_partitions"]
