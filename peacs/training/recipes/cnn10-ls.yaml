# Table 2, "LS".
extends: cnn10-base
label_smoothing: 0.1
