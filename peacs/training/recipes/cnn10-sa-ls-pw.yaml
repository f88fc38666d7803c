# Table 2, "SA+LS+PW".
extends: cnn10-sa-ls
word2vec_epochs: 1000
