# PEACS Table 1, setup II: as V, but only the linear map learns.
extends: peacs-v
decoder_training: frozen
