"""Choose the number of clusters, or say that there are none."""

from clustval.recommendation.choose import recommend
from clustval.recommendation.result import METHOD_SUMMARIES, REFERENCES, Recommendation

__all__ = ["METHOD_SUMMARIES", "REFERENCES", "Recommendation", "recommend"]
