# PEACS Table 1, setup IV: pre-training on the two corpora that people captioned.
extends: peacs-v
stages:
  pretrain: {corpora: [audiocaps, macs]}
