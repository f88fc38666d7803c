# PEACS Table 1, setup V: pre-training on four corpora, then fine-tuning on Clotho. Give all five to --train.
extends: peacs-iii
stages:
  pretrain: {corpora: [audiocaps, macs, sounddescs, wavtext5k]}
  finetune: {corpora: [clotho], learning_rate: 1.0e-6, epochs: 10}
