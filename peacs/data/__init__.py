"""Corpus readers, the one row type that they give, and streams of batches."""
