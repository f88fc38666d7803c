# Table 2, "SA+LS+PC+FT": the paper's best system.
extends: cnn10-sa-ls-pc
stages:
  finetune: {epochs: 20, learning_rate: 1.0e-4}
