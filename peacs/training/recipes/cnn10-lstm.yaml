# Table 1, "PreCNN-LSTM".
extends: cnn10-sa-ls-pc
config: {decoder_type: lstm}
