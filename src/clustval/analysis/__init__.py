"""A user's own matrix in, an answer and a report out."""

from clustval.analysis.run import analyze
from clustval.analysis.scoring import score_files
from clustval.analysis.settings import Settings

__all__ = ["Settings", "analyze", "score_files"]
