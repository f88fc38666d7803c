"""Keeps weights that were converted for speed beside the model, and out of what it saves."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import torch

T = TypeVar("T")


class ConvertedCopies:
    def __init__(self) -> None:
        self._copies: dict[type, tuple[Hashable, Any]] = {}

    def get(self, module: torch.nn.Module, variant: Hashable, convert: Callable[[], T]) -> T:
        """One copy for each kind of module, made anew if the `variant` or the module's weights have changed."""
        weights = list(module.parameters())
        # Fused optimisers and writes through `.data` leave `_version` alone, so a few values are compared too.
        sample = torch.cat([weight.detach().flatten()[:8] for weight in weights]).tolist()
        state = (variant, *sample, *((id(weight), weight.data_ptr(), weight._version) for weight in weights))
        if self._copies.get(type(module), (None,))[0] != state:
            self._copies[type(module)] = state, convert()
        return self._copies[type(module)][1]

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return type(self), ()  # packed weights cannot be copied or pickled, and need not be
