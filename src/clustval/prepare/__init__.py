"""From a matrix as read to complete, log-scale values, with a record of every step."""

from clustval.prepare.options import Objects, Preparation, Scale
from clustval.prepare.steps import Prepared, prepare

__all__ = ["Objects", "Preparation", "Prepared", "Scale", "prepare"]
