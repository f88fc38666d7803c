import numpy as np
import pytest
import torch
from hypothesis import example, given
from hypothesis import strategies as st
from support import sound
from transformers import ClapFeatureExtractor

from processing_peacs import PeacsFeatureExtractor, normalize_caption
from processing_peacs.feature_extraction_peacs import crop_starts

extractor = PeacsFeatureExtractor()


@given(st.integers(1, 1_500_000))
@example(480_000)
@example(480_479)
@example(480_480)
@example(480_960)
@example(2**20 + 1)
def test_features_equal_those_of_transformers_given_the_same_crops(length):
    wave = sound(length / 48_000, hertz=0)
    ours = extractor(wave, 48_000)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(np.random, "choice", lambda options: options[len(options) // 2])
        theirs = ClapFeatureExtractor(frequency_min=50)(wave, sampling_rate=48_000, return_tensors="pt")
    assert ours.input_features.shape == (1, 4, 1001, 64)
    assert ours.is_longer.item() == (length >= 480_480)
    audible = theirs.input_features > -60  # far below the peak, float32 and float64 transforms part
    torch.testing.assert_close(ours.input_features[audible], theirs.input_features.float()[audible], atol=0.02, rtol=0)


def test_short_clips_are_never_marked_long_and_ignore_their_batch():
    waves = [sound(1), sound(12, seed=1), sound(7, seed=2)]
    batch = extractor(waves, 48_000)
    assert batch.is_longer.flatten().tolist() == [False, True, False]
    assert not extractor(waves[::2], 48_000, seed=1).is_longer.any()
    for wave, features in zip(waves, batch.input_features, strict=True):
        assert torch.equal(extractor(wave, 48_000).input_features[0], features)


def test_a_seed_fixes_the_random_crops():
    one, same, other = (extractor(sound(20), 48_000, seed=seed).input_features[0] for seed in (1, 1, 2))
    assert torch.equal(one, same)
    assert torch.equal(one[0], other[0])
    assert not torch.equal(one[1:], other[1:])


@given(st.integers(3, 10**7), st.integers(0, 99))
def test_one_crop_starts_in_each_third(choices, seed):
    starts = crop_starts(choices, torch.Generator().manual_seed(seed))
    assert all(start in third for start, third in zip(starts, np.array_split(np.arange(choices), 3), strict=True))


@given(st.integers(0, 999))
def test_masks_hide_at_most_128_frames_and_16_bins_with_the_given_fill(seed):
    fill = [1000.0 + n for n in range(64)]
    masked = PeacsFeatureExtractor(mask_fill=fill)(sound(), 48_000, seed=seed, spec_augment=True).input_features[0]
    hidden = masked == torch.tensor(fill)
    frames, bins = hidden[0].all(1), hidden[0].all(0)
    assert 0 < frames.sum() <= 128
    assert bins.sum() <= 16
    assert (hidden == frames[:, None] | bins).all()
    assert torch.equal(masked[~hidden], extractor(sound(), 48_000).input_features[0][~hidden])


def test_a_brief_sound_between_the_views_of_a_long_silence_is_heard():
    wave = np.zeros(8_000 * 900, np.float32)
    wave[8_000 * 45 : 8_000 * 45 + 400] = sound(0.05, 8_000)
    features = extractor(wave, 8_000)
    assert not features.is_silent
    assert features.input_features.max() > 0


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("A high-pitched Bell, ringing.", "a high pitched bell ringing"),
        (" The dog\u2019s 'bark';\r\nthen/now ", "the dog's bark then now"),
        ("Café 1,000 <|endoftext|>", "café 1000 endoftext"),
    ],
)
def test_normal_form_of_captions(text, normal):
    assert normalize_caption(text) == normal


def test_labels_end_with_the_end_token_and_keep_to_the_limit(tiny):
    _, processor = tiny
    labels = processor(text=["Static hisses.", "a " * 200]).labels
    assert labels.shape == (2, 80)
    assert labels[1, -1] == processor.tokenizer.eos_token_id
    assert processor.decode(labels[0][labels[0] >= 0]) == "static hisses<|endoftext|>"
    with pytest.raises(ValueError, match="1 recordings but 2 captions"):
        processor(audio=sound(), text=["a", "b"], sampling_rate=48_000)
