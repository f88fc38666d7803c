"""Which of a model's weights a stage trains."""

import copy
from typing import Any

from torch import nn

from modeling_peacs import PeacsModel

from .recipe import Stage


class StageModel:
    """A model with only the stage's weights set to learn."""

    def __init__(self, model: Any, stage: Stage) -> None:
        if not isinstance(model, PeacsModel) and stage.decoder_training == "lora":
            raise ValueError("LoRA is for GPT-2 decoders; this model's is small enough to train in full")
        if isinstance(model, PeacsModel) and stage.encoder_training != "frozen":
            raise ValueError("PEACS keeps its encoder frozen")
        self.model, self._stage = model.requires_grad_(True), stage
        self._adapters: Any = None
        model.encoder.requires_grad_(stage.encoder_training == "full")
        if stage.decoder_training == "frozen":
            model.decoder.requires_grad_(False)
        elif stage.decoder_training == "lora":
            from peft import LoraConfig, LoraModel  # seconds to import

            layers, rank = ["c_attn", "c_proj", "c_fc"], stage.lora_rank
            config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=layers, fan_in_fan_out=True)
            self._adapters = LoraModel(model.decoder, config, "default")
        if isinstance(model, PeacsModel) and model.config.text_config.activation_function == "gelu_new":
            block: Any
            for block in model.decoder.transformer.h:
                block.mlp.act = nn.GELU("tanh")  # the same function, in one operation where that takes eight
        if isinstance(model, PeacsModel) and model.device.type == "cpu":
            model.decoder.set_attn_implementation("eager")  # on short sequences the fused kernel's backward is slower

    def train(self) -> None:
        self.model.train()
        self.model.encoder.train(self._stage.encoder_training != "frozen")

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
