# Table 2, "SA+LS+PC"; Table 1, "PreCNN-Transformer".
extends: cnn10-sa-ls
stages:
  keywords:
    objective: keywords
    epochs: 60
    optimizer: amsgrad
    learning_rate: 1.0e-3
    weight_decay: 0
    max_grad_norm: null
    spec_augment: null
    keep: last
  captions: {encoder_training: frozen_weights}
