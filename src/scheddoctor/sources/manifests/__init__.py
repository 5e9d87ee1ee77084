"""Turns the files that `lint` is given into a Snapshot, so that the model and the checks run unchanged."""
