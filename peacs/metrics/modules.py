"""The metrics as modules of the `evaluate` library."""

from typing import Any

import evaluate
from datasets import Features, List, Value

from .scoring import check_names, score


class CaptionMetric(evaluate.Metric):
    """Scores `predictions` against `references`, which hold a text or a list of texts for each clip."""

    def __init__(
        self, name: str, similarity_model: str | None = None, fense_dir: str | None = None, **options: Any
    ) -> None:
        check_names([name], similarity_model)
        self._resources = {"similarity_model": similarity_model, "fense_dir": fense_dir}
        super().__init__(config_name=name, **{"keep_in_memory": "num_process" not in options} | options)

    def _info(self) -> evaluate.MetricInfo:
        text = Value("string")
        return evaluate.MetricInfo(
            description=f"{self.config_name} of audio captions, as DCASE computes it.",
            citation="",
            inputs_description="Pass per_clip=True to get each clip's score as well.",
            features=[Features({"predictions": text, "references": kind}) for kind in (List(text), text)],
        )

    def _compute(self, predictions: list[str], references: list[Any], per_clip: bool = False) -> dict[str, Any]:
        name = self.config_name
        result = score(predictions, references, [name], **self._resources).computed[name]
        clips = {f"{name}_per_clip": result.per_clip.tolist()} if per_clip and result.per_clip is not None else {}
        return {name: result.corpus, **clips}
