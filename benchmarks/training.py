"""Captions a second over three epochs at paper size, beside a literal implementation in the same precision.

The literal one uses transformers' extractor, runs the encoder for every caption, pads to 80 tokens and computes every
position's logits. It has no state, so its rate is taken from a few steps. Ours is the whole loop, cold cache included.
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


def literal(source: Source, batch_size: int, steps: int) -> float:
    training, _ = make_splits([source], [])
    model, processor = starting_model(load_recipe("peacs-iii"), training)
    extractor, dtype = ClapFeatureExtractor(frequency_min=50), fast_float(model.train().device)
    optimizer = torch.optim.AdamW([weight for weight in model.parameters() if weight.requires_grad], 1e-5)
    rates = []
    for batch in islice(epoch_batches(training, batch_size, ""), steps):
        start = time.perf_counter()
        waves = [np.concatenate(list(processor.feature_extractor.read(one.clip.audio).blocks())) for one in batch]
        inputs = extractor(waves, sampling_rate=48_000, return_tensors="pt")
        labels = processor(text=[one.caption for one in batch]).labels
        labels = torch.nn.functional.pad(labels, (model.config.prefix_length, 80 - labels.shape[1]), value=-100)
        with torch.autocast("cpu", dtype, enabled=dtype != torch.float32):
            embeds = model.encoder(inputs.input_features.float(), inputs.is_longer).audio_embeds
            prefix = model.build_prefix(embeds, tokens=labels[:, -80:].clamp(min=0))
            model.decoder(inputs_embeds=prefix, labels=labels).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        rates.append(len(batch) / (time.perf_counter() - start))
    return max(rates)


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
    parser.add_argument("--batch-size", type=int, default=16)
    arguments = parser.parse_args()
    source, size = Source.parse(arguments.source, "train"), arguments.batch_size
    baseline = literal(source, size, steps=2)
    print(f"literal: {baseline:.2f} captions a second", flush=True)
    for label, values in {"cached (2 views)": {"cached_views": 2}, "uncached": {"max_steps": 6}}.items():
        rate = ours(source, batch_size=size, **values)
        print(f"{label}: {rate:.2f} captions a second, {rate / baseline:.1f}x", flush=True)


if __name__ == "__main__":
    main()
