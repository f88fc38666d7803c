"""The fast paths against the plain modules."""

import copy
import pickle

import pytest
import torch
from safetensors.torch import load_file
from support import DATA, SAMPLE, needs_cuda, needs_data, python, sound

import peacs
from modeling_peacs.precision import has_fast_int8, make_linear

CPU = torch.device("cpu")
needs_int8 = pytest.mark.skipif(not has_fast_int8(CPU), reason="needs AVX2 instructions")


@pytest.mark.parametrize(
    ("dtype", "error"),
    [(torch.float32, 1e-6), (torch.bfloat16, 0.01), pytest.param(torch.int8, 0.02, marks=needs_int8)],
)
@pytest.mark.parametrize("gelu", [None, "none", "tanh"])
def test_linear_layers(dtype, error, gelu):
    torch.manual_seed(0)
    layer, x, residual = torch.nn.Linear(96, 70), torch.randn(2, 5, 96), torch.randn(2, 5, 70) / 10
    x[0, 0] *= 1000
    x[0, 1] = 0
    expected = torch.nn.functional.gelu(layer(x), approximate=gelu) if gelu else layer(x)
    result = make_linear(layer.weight, layer.bias, dtype, gelu)(x, residual) - residual
    assert ((result - expected).norm(dim=-1) <= error * expected.norm(dim=-1)).all()


def test_the_real_encoder_equals_transformers(captioner):
    model, features = captioner.model, captioner.processor(audio=[SAMPLE, sound(13), sound(3)], sampling_rate=48_000)
    expected = model.encoder(features.input_features, features.is_longer).audio_embeds
    torch.testing.assert_close(model.encode_audio(**features), expected, atol=1e-4, rtol=0)
    assert torch.cosine_similarity(model.encode_audio(**features, precision="auto"), expected).min() > 0.995


@needs_data
@pytest.mark.filterwarnings("ignore:Passing `.*` with `inputs_embeds`")
def test_tokens_equal_stock_gpt2s_on_real_clips(captioner):
    model = captioner.model
    embeds = model.encode_audio(**captioner.processor(audio=sorted(DATA.glob("audiocaps/val/*"))[:8]))
    for beams in (1, 3, 8):
        for penalty, ngram in ((1.0, 0), (1.2, 2)):
            options = {"num_beams": beams, "repetition_penalty": penalty, "no_repeat_ngram_size": ngram}
            stock = model.decoder.generate(
                inputs_embeds=model.build_prefix(embeds), max_new_tokens=40, pad_token_id=0, **options
            )
            assert torch.equal(model.generate(audio_embeds=embeds, **options), stock)


def test_both_search_loops_agree_on_pruned_output_rows(tiny_folder):
    pipe = peacs.load_pipeline(tiny_folder)
    model, embeds = pipe.model, torch.randn(3, 32, generator=torch.Generator().manual_seed(0))
    ours = model.generate(audio_embeds=embeds, precision="auto")
    assert torch.equal(ours, model.generate(audio_embeds=embeds, precision="auto", return_dict_in_generate=True)[0])
    assert torch.isin(ours, model.caption_token_ids).all()
    assert not torch.isin(model.generate(audio_embeds=embeds), model.caption_token_ids).all()
    assert torch.isin(pipe.processor(text="Déjà vu: the dog's 3 ДА 犬").labels, model.caption_token_ids).all()


def test_caption_log_probs_are_those_of_the_loss(tiny):
    model, processor = tiny
    embeds, labels = torch.randn(2, 32), processor(text=["static", "a low tone hums"]).labels
    loss = -model.caption_log_probs(embeds, labels).sum() / (labels >= 0).sum()
    torch.testing.assert_close(loss, model(audio_embeds=embeds, labels=labels).loss)


def test_a_model_that_was_sped_up_saves_its_own_weights_and_follows_changes(tiny_folder, tmp_path):
    pipe = peacs.load_pipeline(tiny_folder)
    before = pipe(SAMPLE)
    pipe.save_pretrained(tmp_path)
    files = [load_file(folder / "model.safetensors") for folder in (tmp_path, tiny_folder)]
    torch.testing.assert_close(*files, rtol=0, atol=0)
    pipe.model = pickle.loads(pickle.dumps(copy.deepcopy(pipe.model)))
    assert pipe(SAMPLE) == before
    pipe.model.decoder.transformer.h[0].mlp.c_proj.weight.data.mul_(-5)
    assert pipe(SAMPLE) != before


def test_a_dtype_switches_the_shortcuts_off(tiny_folder, monkeypatch):
    asked, generate = [], peacs.PeacsModel.generate
    monkeypatch.setattr(peacs.PeacsModel, "generate", lambda *a, **k: asked.append(k["precision"]) or generate(*a, **k))
    for dtype in ("auto", "float32", "bfloat16"):
        assert peacs.load_pipeline(tiny_folder, dtype)(SAMPLE)
    assert asked == ["auto", None, None]


@needs_int8
def test_with_avx2_alone_there_is_no_bfloat16_and_int8_does_not_saturate(tmp_path):
    code = """from modeling_peacs.precision import *
ones = torch.ones(64, 64)
print(fast_float(ones.device), make_linear(ones, None, torch.int8)(ones).allclose(ones @ ones))"""
    assert python(code, cwd=tmp_path, ONEDNN_MAX_CPU_ISA="AVX2").stdout.split() == ["torch.float32", "True"]


@needs_cuda
@pytest.mark.parametrize("options", [{}, {"num_beams": 1}, {"return_details": True}])
def test_cuda_agrees_with_the_cpu(captioner, options):
    clips = [SAMPLE, (sound(12, hertz=0), 48_000), (0 * sound(), 48_000)]
    exact = peacs.load_pipeline(dtype="float32", device="cuda")(clips, **options)
    assert [one["generated_text"] for [one] in exact] == [
        one["generated_text"] for [one] in captioner(clips, **options)
    ]
    assert "bell" in peacs.load_pipeline(device="cuda")(clips, **options)[0][0]["generated_text"]
