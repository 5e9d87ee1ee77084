"""Turns the files that `lint` is given into a source of evidence for the model and the checks."""
