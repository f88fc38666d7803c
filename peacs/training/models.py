"""The model that a run starts from, and which of its weights a stage trains."""

import copy
from collections.abc import Iterable, Sequence
from typing import Any

from tokenizers import Tokenizer, decoders, pre_tokenizers, trainers
from tokenizers.models import BPE
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel, PreTrainedTokenizerFast

from modeling_peacs import PeacsModel
from modeling_peacs.pretrained_parts import load_audio_encoder, load_complete
from processing_peacs import PeacsFeatureExtractor, PeacsProcessor, normalize_caption

from ..data.splits import Selection
from ..loading import load_model
from .recipe import Recipe, Stage

END_TOKEN = "<|endoftext|>"
SILENCE_CAPTION = "silence"


def starting_model(recipe: Recipe, training: Sequence[Selection]) -> tuple[Any, Any]:
    model, processor = load_model(recipe.model, dtype="float32") if recipe.model else _build_peacs(recipe, training)
    styles = [selection.source.kind for selection in training]
    if recipe.model and set(styles) <= set(model.config.styles or []) and model.config.styles[0] not in styles:
        _make_default_style(model, styles[0])
    model.config.silence_token_ids = processor.encode_captions([SILENCE_CAPTION])[0]
    unknown = model.generation_config.update(**recipe.generation)
    if unknown:
        raise ValueError(f"generation: unknown settings {', '.join(unknown)}")
    model.generation_config.validate(strict=True)
    return model, processor


def _make_default_style(model: Any, style: str) -> None:
    """The style that a model was fine-tuned in should be the one that it writes."""
    order = sorted(range(len(model.config.styles)), key=lambda number: model.config.styles[number] != style)
    model.config.styles = [model.config.styles[number] for number in order]
    model.style_embedding.weight.data = model.style_embedding.weight.data[order]


def _build_peacs(recipe: Recipe, training: Sequence[Selection]) -> tuple[PeacsModel, PeacsProcessor]:
    if isinstance(recipe.decoder, str):
        tokenizer, decoder = (
            AutoTokenizer.from_pretrained(recipe.decoder),
            load_complete(GPT2LMHeadModel, recipe.decoder),
        )
        tokenizer.pad_token = tokenizer.eos_token
    else:
        config = GPT2Config(**recipe.decoder, bos_token_id=0, eos_token_id=0)
        captions = (caption for selection in training for clip in selection for caption in clip.captions)
        tokenizer = train_tokenizer(captions, config.vocab_size)
        config.vocab_size = len(tokenizer)
        decoder = GPT2LMHeadModel(config)
    model = PeacsModel.from_parts(load_audio_encoder(recipe.encoder), decoder, **recipe.config)
    mask_fill = model.encoder.audio_model.audio_encoder.batch_norm.running_mean.tolist()
    return model, PeacsProcessor(PeacsFeatureExtractor(mask_fill=mask_fill), tokenizer)


def train_tokenizer(captions: Iterable[str], size: int) -> Any:
    """Byte-level BPE: common words are one token each, and any other word can still be spelled, and so learned."""
    tokenizer = Tokenizer(BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=True)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=size, special_tokens=[END_TOKEN], initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator(map(normalize_caption, captions), trainer)
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token=END_TOKEN, pad_token=END_TOKEN)


class StageModel:
    """A model with only the stage's weights set to learn."""

    def __init__(self, model: Any, stage: Stage) -> None:
        self.model = model.requires_grad_(True).train()
        self._adapters: Any = None
        if stage.decoder_training == "frozen":
            model.decoder.requires_grad_(False)
        elif stage.decoder_training == "lora":
            from peft import LoraConfig, LoraModel  # seconds to import

            layers, rank = ["c_attn", "c_proj", "c_fc"], stage.lora_rank
            config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=layers, fan_in_fan_out=True)
            self._adapters = LoraModel(model.decoder, config, "default")

    def changing_weights(self) -> dict[str, Any]:
        """What a checkpoint must hold beyond the stage's starting model."""
        learning = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
        return {name: tensor.detach() for name, tensor in (learning | dict(self.model.named_buffers())).items()}

    def plain(self) -> Any:
        """The model as it is saved: adapters merged into a copy, so that training can go on."""
        if self._adapters is None:
            return self.model
        model = copy.copy(self.model)
        model._modules = {**model._modules, "decoder": copy.deepcopy(self._adapters).merge_and_unload()}
        model.__dict__.pop("forward", None)  # Accelerate's wrapper is bound to the original
        return model
