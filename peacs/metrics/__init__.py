"""Caption metrics as DCASE computes them: pure functions that give corpus and per-clip scores."""

from .bootstrap import intervals
from .corpus import MetricUnavailableError, Score
from .scoring import METRICS, Scores, score

__all__ = ["METRICS", "MetricUnavailableError", "Score", "Scores", "intervals", "score"]
