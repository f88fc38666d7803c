# PEACS Table 1, setup III: GPT-2 is trained, on Clotho alone. All other values are the defaults, from section 3.3.
# Give --train clotho:PATH --validation clotho:PATH, or any other sources.
decoder_training: full
