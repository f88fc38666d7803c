"""What the default shortcuts cost: CIDEr-D, and the float32 log-probability of the captions that they lead to."""

import argparse

import torch

import peacs
from peacs.data.sources import Source
from peacs.metrics import score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", help="validation clips; each corpus is captioned in its own style")
    parser.add_argument("--models", nargs="+", default=["peacs-compact", "peacs-gpt2"])
    parser.add_argument("--precision", default="auto")
    arguments = parser.parse_args()
    clips = [clip for text in arguments.sources for clip in Source.parse(text, "validation") if clip.has_audio]
    style = [clip.corpus for clip in clips]
    print(f"| {len(clips)} clips | precision | CIDEr-D | log-probability | same caption |", "|---" * 5 + "|", sep="\n")
    for name in arguments.models:
        captioner = peacs.load_pipeline(name, device="cpu")
        model, processor = captioner.model, captioner.processor
        inputs = processor(audio=[clip.audio for clip in clips])
        embeds = {
            precision: model.encode_audio(**inputs, precision=precision)
            for precision in ("float32", arguments.precision)
        }
        exact = None
        for precision in embeds:
            ids = model.generate(audio_embeds=embeds[precision], style=style, precision=precision)
            captions = processor.batch_decode(ids, skip_special_tokens=True)
            exact = exact or captions
            is_end = ids == model.generation_config.eos_token_id
            labels = ids.masked_fill(is_end.cumsum(1) > 1, -100)
            log_probability = torch.mean(model.caption_log_probs(embeds["float32"], labels, style).sum(1))
            cider = score(captions, [clip.captions for clip in clips], ["cider_d"]).computed["cider_d"].corpus
            same = sum(a == b for a, b in zip(captions, exact, strict=True))
            print(f"| {name} | {precision} | {100 * cider:.1f} | {log_probability:.3f} | {same} |", flush=True)


if __name__ == "__main__":
    main()
