"""Captions a second over three epochs at paper size, beside a literal implementation in the same precision.

The literal one uses transformers' extractor, runs the encoder for every caption, pads to 80 tokens and computes every
position's logits. It has no state, so its rate is taken from a few passes. Ours is the whole loop, cold cache included.
Both take the paper's batches of 64 in four parts.
"""

import argparse
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from transformers import ClapFeatureExtractor

from modeling_peacs.precision import fast_float
from peacs.data.sources import Source
from peacs.data.splits import make_splits
from peacs.data.streams import epoch_batches
from peacs.training import loop
from peacs.training.models import starting_model
from peacs.training.recipe import load_recipe
from peacs.training.run import train

BATCH_SIZE, PARTS = 64, 4


def literal(source: Source) -> float:
    training, _ = make_splits([source], [])
    model, processor = starting_model(load_recipe("peacs-iii"), training)
    extractor, dtype = ClapFeatureExtractor(frequency_min=50), fast_float(model.train().device)
    optimizer = torch.optim.AdamW([weight for weight in model.parameters() if weight.requires_grad], 1e-5)
    passes, updates = [], []
    for batch in islice(epoch_batches(training, BATCH_SIZE // PARTS, ""), 3):
        start = time.perf_counter()
        waves = [np.concatenate(list(processor.feature_extractor.read(one.clip.audio).blocks())) for one in batch]
        inputs = extractor(waves, sampling_rate=48_000, return_tensors="pt")
        labels = processor(text=[one.caption for one in batch]).labels
        labels = torch.nn.functional.pad(labels, (model.config.prefix_length, 80 - labels.shape[1]), value=-100)
        with torch.autocast("cpu", dtype, enabled=dtype != torch.float32):
            embeds = model.encoder(inputs.input_features.float(), inputs.is_longer).audio_embeds
            prefix = model.build_prefix(embeds, tokens=labels[:, -80:].clamp(min=0))
            model.decoder(inputs_embeds=prefix, labels=labels).loss.backward()
        passed = time.perf_counter()
        optimizer.step()
        optimizer.zero_grad()
        passes.append((passed - start) / len(batch))
        updates.append((time.perf_counter() - passed) / BATCH_SIZE)
    return 1 / (min(passes) + min(updates))


def ours(source: Source, **values: int) -> float:
    """From the first batch to the last update, without loading and saving the model."""
    spent, finish = [], loop.StageRun._finish_epoch
    with tempfile.TemporaryDirectory() as folder:
        recipe = load_recipe("peacs-iii", {"epochs": 3, "hold_out": 0, "cache_dir": folder, **values})
        run = loop.StageRun.run

        def timed(stage: loop.StageRun) -> None:
            start = time.perf_counter()
            run(stage)
            spent.append(stage.progress.examples / (time.perf_counter() - start))

        loop.StageRun.run, loop.StageRun._finish_epoch = timed, lambda *_: None
        train(recipe, [source], [], Path(folder, "out"))
        loop.StageRun.run, loop.StageRun._finish_epoch = run, finish
    return spent[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="clips with several captions each; the trained model is thrown away")
    source = Source.parse(parser.parse_args().source, "train")
    baseline = literal(source)
    print(f"literal: {baseline:.2f} captions a second", flush=True)
    for label, values in {"cached (2 views)": {"cached_views": 2}, "uncached": {"max_steps": 2}}.items():
        rate = ours(source, batch_size=BATCH_SIZE, gradient_accumulation=PARTS, **values)
        print(f"{label}: {rate:.2f} captions a second, {rate / baseline:.1f}x", flush=True)


if __name__ == "__main__":
    main()
