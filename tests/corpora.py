"""Small corpora in the formats in which the real ones are distributed."""

import pickle

import yaml
from support import SOUNDS, sound, write_audio, write_csv

KINDS = ("clotho", "audiocaps", "macs", "sounddescs", "wavtext5k")
CAPTIONS = list(SOUNDS)


def write_corpora(root):
    """Three clips in each corpus and split, all different."""
    seeds = iter(range(1000))

    def audio(path, number):
        write_audio(root / path, sound(0.2, hertz=SOUNDS[CAPTIONS[number]], seed=next(seeds)), codec="pcm_s16le")

    names = [" one, #1.wav", "two.wav", "three.wav"]
    for split in ("development", "validation"):
        header = ("file_name", *(f"caption_{n}" for n in range(1, 6)))
        rows = [(name, *[f"{caption.capitalize()}."] * 5) for name, caption in zip(names, CAPTIONS, strict=True)]
        write_csv(root / f"clotho/clotho_captions_{split}.csv", [header, *rows])
        for number, name in enumerate(names):
            audio(f"clotho/{split}/{name}", number)

    rows = [(n, f"-video_id_{n}", 30, caption) for n, caption in enumerate(CAPTIONS)]
    write_csv(root / "audiocaps/dataset/train.csv", [("audiocap_id", "youtube_id", "start_time", "caption"), *rows])
    for number, name in enumerate(["-video_id_0_30.wav", "Y-video_id_1.wav", "-video_id_2.WAV"]):
        audio(f"audiocaps/audio/{name}", number)

    files = []
    for number, caption in enumerate(CAPTIONS):
        notes = [{"annotator_id": n, "sentence": text, "tags": ["x"]} for n, text in enumerate([caption, "no"])]
        files.append({"filename": f"airport-x-{number}-a.wav", "annotations": notes})
        audio(f"macs/TAU/audio/airport-x-{number}-a.wav", number)
    (root / "macs/MACS.yaml").write_text(yaml.dump({"files": files}).replace("'no'", "no"))

    ids = ["07033129", "nhu05030045", "07000001"]
    for number, name in enumerate(ids):
        audio(f"sounddescs/audios/{name.upper()}.wav", number)
    (root / "sounddescs/descriptions.pkl").write_bytes(pickle.dumps(dict(zip(ids, CAPTIONS, strict=True))))
    (root / "sounddescs/train_list.txt").write_text("\n".join(ids))

    rows = [
        ("v", "d", "Two\nlines", f" {caption} " * (n > 0), f"a {n}.wav", "['x']") for n, caption in enumerate(CAPTIONS)
    ]
    header = ("view_link", "download_link", "title", "description", "fname", "tags")
    write_csv(root / "wavtext5k/WavText5K.csv", [header, *rows])
    for number in range(3):
        audio(f"wavtext5k/audios/a {number}.wav", number)
    return root
