# Chen et al. 2020, Table 2, "Base": CNN10 and the Transformer decoder trained together from scratch.
architecture: cnn10
stages: {keywords: null, captions: {}, finetune: null}
epochs: 30
batch_size: 16
optimizer: adam
learning_rate: 3.0e-4
weight_decay: 1.0e-6
decay_per_epoch: 0.98
max_grad_norm: 2.5
encoder_training: full
spec_augment: null
patience: null
keep: cider_d
beam_choices: [1, 2, 3, 4]
seed: 1111
