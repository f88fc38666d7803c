# PEACS Table 1, setup I: only the linear map learns.
extends: peacs-iii
decoder_training: frozen
