import numpy as np
import pytest
import torch
from support import sound
from transformers.audio_utils import mel_filter_bank, spectrogram, window_function

from peacs import AudioError, Cnn10Config, Cnn10FeatureExtractor, Cnn10ForAudioClassification, Cnn10Model

extractor = Cnn10FeatureExtractor()
WAVES = [sound(seconds, 44_100, hertz) for seconds, hertz in ((0.7, 0), (2.03, 300), (0.05, 9000), (1.2, 2000))]
SMALL = {"channels": [4, 4, 8, 8], "hidden_size": 16, "intermediate_size": 16, "vocab_size": 12}


@pytest.fixture(params=["transformer", "lstm"])
def model(request):
    torch.manual_seed(3)
    model = Cnn10Model(Cnn10Config(decoder_type=request.param, **SMALL)).eval()
    for weight in model.parameters():
        weight.data.normal_(0, 0.5)
    return model


def test_the_default_sizes_are_the_papers():
    model = Cnn10Model(Cnn10Config()).eval()
    assert [layer.out_channels for layer in model.encoder.convolutions] == [64, 64, 128, 128, 256, 256, 512, 512]
    assert model.encode_audio(**extractor(sound(1, 44_100), 44_100)).shape == (1, 87 // 16, 192)
    reference = torch.nn.TransformerDecoderLayer(192, 4)
    sizes = [sum(weight.numel() for weight in layer.parameters()) for layer in (*model.decoder.layers, reference)]
    assert sizes == [sizes[-1]] * 3


def test_features():
    filters = mel_filter_bank(513, 64, 0, 22_050, 44_100, "slaney", "slaney")
    expected = 10 * np.log10(spectrogram(WAVES[1], window_function(1024), 1024, 512, power=1.0, mel_filters=filters))
    np.testing.assert_allclose(extractor(WAVES[1], 44_100).input_features[0], expected.T, atol=1e-3)
    masked = [extractor(WAVES[0], 44_100, seed=seed, spec_augment=True).input_features for seed in range(200)]
    assert 25 < sum(not torch.equal(one, extractor(WAVES[0], 44_100).input_features) for one in masked) < 55
    with pytest.raises(AudioError, match="limit of 300 s"):
        extractor(sound(320, 1000), 1000)


def test_a_clip_does_not_depend_on_its_batch(model):
    batch = extractor(WAVES, 44_100)
    tagger = Cnn10ForAudioClassification(Cnn10Config(**SMALL)).eval()
    padded = model.encoder._convolve(batch.input_features, batch.frame_counts.tolist())  # as a GPU runs it
    for row, (wave, ids) in enumerate(zip(WAVES, model.generate(**batch), strict=True)):
        alone = extractor(wave, 44_100)
        [own] = model.generate(**alone)
        assert torch.equal(ids[: len(own)], own) and not ids[len(own) :].any()
        [frames] = model.encoder(alone.input_features, None)[0]
        torch.testing.assert_close(padded[row, : len(frames)], frames, atol=1e-3, rtol=1e-4)
        torch.testing.assert_close(tagger(**batch).logits[row], tagger(**alone).logits[0])


@pytest.mark.parametrize("beams", [1, 2, 4])
def test_cached_and_uncached_decoding_give_the_same_tokens(model, beams):
    embeds = model.encode_audio(**extractor(WAVES, 44_100)).detach()

    def recomputed(ids, _):
        logits = model(audio_embeds=embeds.repeat_interleave(beams, dim=0), input_ids=ids).logits[:, -1]
        return logits.log_softmax(-1)

    options = {"audio_embeds": embeds, "num_beams": beams, "length_penalty": 1.0}
    cached = model.generate(**options)
    assert cached.shape[1] > 2
    assert torch.equal(cached, model.generate(**options, logits_processor=[recomputed]))


def test_label_smoothing_is_equation_1_and_ignores_padding(model):
    labels = torch.tensor([[5, 6, 0], [7, 0, -100]])
    output = model(**extractor(WAVES[:2], 44_100), labels=labels, label_smoothing=0.1)
    target = 0.9 * torch.eye(12)[labels[labels >= 0]] + 0.1 / 12
    torch.testing.assert_close(output.loss, -(target * output.logits[labels >= 0].log_softmax(-1)).sum(1).mean())
