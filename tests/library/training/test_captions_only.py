import torch
from support import SOUNDS, write_csv

import peacs
from peacs.training.caption_feed import embed_captions
from peacs.training.muon import Muon
from peacs.training.prefix_start import fit_prefix_map
from peacs.training.recipe import Teacher
from peacs.training.teacher import ConsensusTeacher


def test_the_teacher_picks_the_consensus_of_the_neighbourhood_and_no_stutter():
    near = ["an odd unlike remark", "a dog barks twice", "a dog barks", "a dog barks loudly", "dogs dogs a dog barks"]
    captions = near + [f"other thing number {n}" for n in range(200)]
    embeddings = torch.randn(len(captions), 64, generator=torch.Generator().manual_seed(0))
    embeddings[:5] = embeddings[0] + 0.1 * embeddings[5:10]
    teacher = ConsensusTeacher(captions, embeddings, torch.zeros(len(captions)).long(), 32, Teacher(neighbours=10))
    choice = teacher.choose(embeddings[:1] @ teacher.bridge.T, torch.zeros(1).long())
    assert captions[choice].startswith("a dog barks")


def test_muon_takes_torchs_steps():
    torch.manual_seed(0)
    ours, theirs = ([torch.ones(shape) for shape in ((8, 24), (24, 8))] for _ in range(2))
    optimizers = Muon(ours, 0.1, 0.5), torch.optim.Muon(theirs, 0.1, 0.5, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        for a, b in zip(ours, theirs, strict=True):
            a.grad = b.grad = torch.randn_like(a)
        for optimizer in optimizers:
            optimizer.step()
    torch.testing.assert_close(ours, theirs, atol=0.005, rtol=0)


def test_a_decoder_trained_without_audio_reads_embeddings(train, parts, tmp_path):
    from accelerate import Accelerator

    from peacs.training.recipe import Recipe

    rows = [(n, f"video{n}", 0, list(SOUNDS)[n % 3]) for n in range(192)]
    write_csv(tmp_path / "ac" / "train.csv", [("audiocap_id", "youtube_id", "start_time", "caption"), *rows])
    sizes = ["--decoder", "{n_layer: 1, n_embd: 32}", "--config", "{bridge_size: 8}", "--batch-size", 16]
    schedule = ["--learning-rate", 0.01, "--epochs", 12]
    assert train("captions-only", "--train", f"audiocaps:{tmp_path / 'ac'}", *schedule, *sizes) == 0
    model, processor = peacs.load_model(tmp_path / "out")
    recipe = Recipe(encoder=str(parts / "clap"), cache_dir=str(tmp_path / "cache"), mixed_precision="no")
    embeds = torch.nn.functional.normalize(embed_captions(list(SOUNDS), recipe, Accelerator(cpu=True)))
    ids = model.generate(audio_embeds=embeds - embeds.mean(0))
    assert processor.batch_decode(ids, skip_special_tokens=True) == list(SOUNDS)
    assert not torch.equal(model.bridge, torch.eye(8, 32))


def test_the_fitted_map_puts_a_captions_word_into_its_prefix(tiny_folder):
    model, _ = peacs.load_model(tiny_folder)
    inputs, tokens = torch.eye(32)[:4], [[5], [6], [7], [8]]
    fit_prefix_map(model, inputs, tokens)
    words, prefix = model.get_input_embeddings().weight[5:9], model.build_prefix(inputs)
    for row, [token] in enumerate(tokens):
        place = prefix[row, token % model.config.prefix_length]
        assert torch.cosine_similarity(words - words.mean(0), place - words.mean(0)).argmax() == row
