"""`pipeline("audio-classification")` for the keyword tagger."""

from typing import Any

from transformers import AudioClassificationPipeline


class AudioTaggingPipeline(AudioClassificationPipeline):
    """Reads files without a system FFmpeg, and scores each keyword by itself."""

    feature_extractor: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"function_to_apply": "sigmoid", **kwargs})

    @classmethod
    def config_entry(cls) -> dict[str, Any]:
        implementation = f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}"
        return {"audio-classification": {"impl": implementation, "pt": ["AutoModelForAudioClassification"]}}

    def check_model_type(self, supported_models: Any) -> None:
        """transformers' list of supported models cannot know this one."""

    def _sanitize_parameters(self, **options: Any) -> Any:  # type: ignore[override]
        # The base class fills in its own defaults at every call, over what the constructor was given.
        reading = {key: options.pop(key) for key in ("sampling_rate",) if key in options}
        return (
            reading,
            {},
            {key: value for key, value in super()._sanitize_parameters(**options)[2].items() if key in options},
        )

    def preprocess(self, audio: Any, sampling_rate: int | None = None) -> Any:  # type: ignore[override]
        return self.feature_extractor(audio, sampling_rate)

    def get_iterator(self, inputs: Any, num_workers: int, batch_size: int, *parameters: Any) -> Any:
        return (self.run_single(audio, *parameters) for audio in inputs)
