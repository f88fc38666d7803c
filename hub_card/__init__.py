"""The model card. Installed as `hub_card_peacs`."""

import shutil
from pathlib import Path
from typing import Any

from huggingface_hub import ModelCard, ModelCardData

_HERE = Path(__file__).parent


def write_card(folder: Path, config: Any) -> None:
    """Write README.md, and the packages that the folder's code needs."""
    data = ModelCardData(
        language="en",
        library_name="transformers",
        license=config.license,
        tags=["audio", "audio-captioning", "custom_code"],
    )
    ModelCard.from_template(data, str(_HERE / "model_card.md"), config=config).save(folder / "README.md")
    shutil.copyfile(_HERE / "requirements.txt", folder / "requirements.txt")
