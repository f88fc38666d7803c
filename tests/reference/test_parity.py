"""Our features and embeddings against the libraries that the paper used. Run by tests/reference/run."""

import functools
import json
from importlib.metadata import distribution

import numpy as np
import pytest
import torch
import torchaudio
import torchvision
from laion_clap.clap_module.htsat import create_htsat_model
from laion_clap.clap_module.model import CLAPAudioCfp
from laion_clap.training.data import get_audio_features
from support import SAMPLE, sound

from modeling_peacs.pretrained_parts import CLAP_ID, load_audio_encoder
from processing_peacs import PeacsFeatureExtractor, SpecAugment

CONFIG = distribution("laion-clap").locate_file("laion_clap/clap_module/model_configs/HTSAT-tiny.json")
AUDIO_CONFIG = json.loads(CONFIG.read_text())["audio_cfg"]
extractor = PeacsFeatureExtractor()


def recording(seconds):
    """The real sample, repeated over a quiet tone."""
    bell = np.concatenate(list(extractor.read(SAMPLE).blocks()))
    return torch.from_numpy(np.resize(bell, round(seconds * 48_000)) + 0.1 * sound(seconds))


@pytest.fixture
def laion_features(monkeypatch):
    """With centre crops, and without the antialiasing that torchvision has since made its default."""
    monkeypatch.setattr(np.random, "choice", lambda options: options[len(options) // 2])
    monkeypatch.setattr(
        torchvision.transforms, "Resize", functools.partial(torchvision.transforms.Resize, antialias=False)
    )
    return lambda wave: get_audio_features({}, wave, 480_000, "fusion", "repeatpad", AUDIO_CONFIG)


@pytest.fixture(scope="module")
def laion():
    """LAION's audio tower and projection, holding the Hub's weights."""
    model = torch.nn.Module()
    model.audio_branch = create_htsat_model(CLAPAudioCfp(**AUDIO_CONFIG), enable_fusion=True, fusion_type="aff_2d")
    model.audio_projection = torch.nn.Sequential(torch.nn.Linear(768, 512), torch.nn.ReLU(), torch.nn.Linear(512, 512))
    hub = load_audio_encoder(CLAP_ID)
    theirs, ours = model.audio_branch, hub.audio_model.audio_encoder
    pairs = [(theirs.bn0, ours.batch_norm), (theirs.patch_embed, ours.patch_embed), (theirs.norm, ours.norm)]
    pairs += zip(model.audio_projection[::2], (hub.audio_projection.linear1, hub.audio_projection.linear2), strict=True)
    for their_stage, stage in zip(theirs.layers, ours.layers, strict=True):
        pairs += [(their_stage.downsample, stage.downsample)] if stage.downsample else []
        for a, b in zip(their_stage.blocks, stage.blocks, strict=True):
            pairs += [
                (a.norm1, b.layernorm_before),
                (a.norm2, b.layernorm_after),
                (a.attn.proj, b.attention.output.dense),
            ]
            pairs += [(a.mlp.fc1, b.intermediate.dense), (a.mlp.fc2, b.output.dense)]
            inner = b.attention.self
            qkv = [layer.state_dict() for layer in (inner.query, inner.key, inner.value)]
            a.attn.qkv.load_state_dict({key: torch.cat([part[key] for part in qkv]) for key in qkv[0]})
            a.attn.relative_position_bias_table.data = inner.relative_position_bias_table.data
    for target, source in pairs:
        target.load_state_dict(source.state_dict())
    return model.eval()


@pytest.mark.parametrize("seconds", [0.4, 3.3, 7, 10, 10.005, 10.02, 25, 70])
def test_features_and_embeddings_equal_laion_claps(laion, laion_features, seconds):
    wave = recording(seconds)
    theirs, ours = laion_features(wave), extractor(wave, 48_000)
    assert ours.is_longer.item() == theirs["longer"].item()
    torch.testing.assert_close(ours.input_features[0], theirs["mel_fusion"], atol=0.02, rtol=0)
    with torch.no_grad():
        pooled = laion.audio_branch({key: value[None] for key, value in theirs.items()}, device="cpu")["embedding"]
        embedding = load_audio_encoder(CLAP_ID)(ours.input_features, ours.is_longer).audio_embeds
        torch.testing.assert_close(embedding, laion.audio_projection(pooled), atol=1e-4, rtol=0)


def test_a_checkpoint_file_of_laions_loads_as_the_encoder(laion, tmp_path):
    weights = {f"module.{key}": value for key, value in laion.state_dict().items()}
    weights["module.text_branch.embeddings.position_ids"] = torch.arange(514)
    checkpoint = {"epoch": 3, "name": "run", "state_dict": weights, "optimizer": {"lr": np.float64(1e-4)}}
    torch.save(checkpoint, tmp_path / "630k.pt")
    loaded, hub = load_audio_encoder(tmp_path / "630k.pt"), load_audio_encoder(CLAP_ID)
    features = extractor(recording(12), 48_000)
    embeddings = [model(features.input_features, features.is_longer).audio_embeds for model in (loaded, hub)]
    torch.testing.assert_close(*embeddings)
    del weights["module.audio_branch.bn0.bias"]
    torch.save(checkpoint, tmp_path / "630k.pt")
    with pytest.raises(ValueError, match=r"batch_norm\.bias"):
        load_audio_encoder(tmp_path / "630k.pt")


def test_mel_equals_torchaudios():
    wave = recording(10)
    mel = torchaudio.transforms.MelSpectrogram(48_000, 1024, hop_length=480, f_min=50, f_max=14_000, n_mels=64)(wave)
    expected = torchaudio.transforms.AmplitudeToDB()(mel).T
    torch.testing.assert_close(extractor(wave, 48_000).input_features[0, 0], expected, atol=0.005, rtol=0)


@pytest.mark.parametrize("seed", range(20))
def test_masks_equal_torchaudios(seed):
    mel = torch.rand(4, 1001, 64) + 1
    torch.manual_seed(seed)
    expected = mel.transpose(1, 2)
    for mask in [torchaudio.transforms.TimeMasking(64)] * 2 + [torchaudio.transforms.FrequencyMasking(8)] * 2:
        expected = mask(expected)
    ours = SpecAugment()(mel, torch.zeros(()), torch.Generator().manual_seed(seed))
    assert torch.equal(ours, expected.transpose(1, 2))
