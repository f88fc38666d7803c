# Table 2, "SA+LS"; Table 1, "CNN-Transformer".
extends: cnn10-sa
label_smoothing: 0.1
