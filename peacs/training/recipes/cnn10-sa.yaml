# Table 2, "SA".
extends: cnn10-base
spec_augment: {}
