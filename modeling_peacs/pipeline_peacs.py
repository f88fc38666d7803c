"""`pipeline("audio-captioning")`: the one way from recordings to captions."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import Any

from transformers import Pipeline

TASK = "audio-captioning"
BATCH_SIZE = 16


class AudioCaptioningPipeline(Pipeline):
    """Gives `[{"generated_text": ...}]` for a recording, a list of these for a list, and an iterator for an iterator.

    Options, for the constructor or a call:
        batch_size: Clips captioned together.
        num_workers: Threads that decode files while the model runs.
        sampling_rate: The rate of bare arrays.
        style: One of `model.config.styles`.
        precision: By default "auto", the fastest safe one, unless the pipeline was given a `dtype`.
        generate_kwargs: Options of `generate()`, which may also be given directly.
        decodings: Several sets of such options. A clip is encoded once, and gets the captions of each set in turn.
        return_details: Add `status` ("ok" or "silent") and `duration` in seconds to each result.
        on_error: "raise", or "report" to give a bad input the `status` "error" and an `error`, and go on.
    """

    _load_processor: Any = True
    _load_tokenizer: Any = False
    _load_feature_extractor: Any = False
    _load_image_processor: Any = False
    _load_video_processor: Any = False
    processor: Any
    feature_extractor: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.setdefault("batch_size", BATCH_SIZE)
        kwargs.setdefault("precision", "auto" if kwargs.get("dtype") == "auto" else None)
        super().__init__(*args, **kwargs)
        self.model.caption_token_ids = self.processor.caption_token_ids()

    @classmethod
    def config_entry(cls) -> dict[str, Any]:
        """What config.json must hold for `pipeline()` to find this class in a saved folder."""
        return {TASK: {"impl": f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}", "pt": ["AutoModel"]}}

    def save_pretrained(self, save_directory: str | os.PathLike[str], **kwargs: Any) -> None:
        # The base class leaves the processor out, and writes the default model's local path into config.json.
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory, **kwargs)

    def __call__(self, inputs: Any, **options: Any) -> Any:  # type: ignore[override]
        if self.feature_extractor.is_batch(inputs):
            return super().__call__(list(inputs), **options) if inputs else []
        single = isinstance(inputs, (str, bytes, bytearray, list, tuple, Mapping)) or hasattr(inputs, "ndim")
        if isinstance(inputs, Iterable) and not single:
            results = super().__call__((item for item in inputs), **options)
            return iter(results)
        return super().__call__([inputs], **options)[0]

    def _sanitize_parameters(
        self, generate_kwargs: Mapping[str, Any] | None = None, **options: Any
    ) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        if options.get("on_error", "raise") not in ("raise", "report"):
            raise ValueError(f"on_error is 'raise' or 'report', not {options['on_error']!r}")
        options.pop("local_files_only", None)  # `pipeline()` uses it and then hands it on
        reading: dict[str, Any] = {key: options.pop(key) for key in ("sampling_rate", "on_error") if key in options}
        writing: dict[str, Any] = {key: options.pop(key) for key in ("return_details",) if key in options}
        return reading, {**options, **(generate_kwargs or {})}, writing

    def get_iterator(
        self,
        inputs: Iterable[Any],
        num_workers: int,
        batch_size: int,
        preprocess_params: dict[str, Any],
        forward_params: dict[str, Any],
        postprocess_params: dict[str, Any],
    ) -> Iterator[list[dict[str, Any]]]:
        if batch_size < 1:
            raise ValueError(f"batch_size must be at least 1, not {batch_size}")

        def read(index: int, audio: Any) -> dict[str, Any]:
            return self.preprocess(audio, name=f"audio[{index}]", **preprocess_params)

        clips = _read_ahead(read, inputs, max(num_workers, 1), batch_size)
        while batch := list(islice(clips, batch_size)):
            readable = [clip for clip in batch if "features" in clip]
            if readable:
                features = self.feature_extractor.collate([clip.pop("features") for clip in readable])
                for clip, sequences in zip(readable, self.forward(features, **forward_params), strict=True):
                    clip["sequences"] = sequences
            yield from (self.postprocess(clip, **postprocess_params) for clip in batch)

    def preprocess(  # type: ignore[override]
        self, audio: Any, name: str = "audio", sampling_rate: int | None = None, on_error: str = "raise"
    ) -> dict[str, Any]:
        try:
            recording = self.feature_extractor.read(audio, sampling_rate, name)
            features = self.feature_extractor.extract(recording)
        except ValueError as error:
            if on_error == "raise":
                raise
            return {"error": str(error)}
        details = {"status": "silent" if recording.is_silent else "ok", "duration": recording.duration_s}
        return {"features": features, "details": details}

    def _forward(  # type: ignore[override]
        self, features: dict[str, Any], decodings: Sequence[Mapping[str, Any]] = ({},), **options: Any
    ) -> Any:
        """Token ids, as lists: [clips][captions of a clip][tokens]."""
        model: Any = self.model
        embeds = model.encode_audio(**features, precision=options["precision"])
        captions: list[list[list[int]]] = [[] for _ in embeds]
        for decoding in decodings:
            output = model.generate(audio_embeds=embeds, is_silent=features["is_silent"], **{**options, **decoding})
            rows = getattr(output, "sequences", output).unflatten(0, (len(embeds), -1))
            for clip, sequences in zip(captions, rows.tolist(), strict=True):
                clip += sequences
        return captions

    def postprocess(self, clip: dict[str, Any], return_details: bool = False) -> list[dict[str, Any]]:  # type: ignore[override]
        if "error" in clip:
            return [{"generated_text": "", "status": "error", "error": clip["error"]}]
        texts = self.processor.batch_decode(clip["sequences"], skip_special_tokens=True)
        details = clip["details"] if return_details else {}
        return [{"generated_text": text.strip(), **details} for text in texts]


def _read_ahead(read: Callable[[int, Any], Any], inputs: Iterable[Any], threads: int, ahead: int) -> Iterator[Any]:
    """`read` of each input, in order, with at most `ahead` results waiting."""
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Any]] = deque()
    try:
        for index, audio in enumerate(inputs):
            pending.append(pool.submit(read, index, audio))
            if len(pending) > ahead:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
