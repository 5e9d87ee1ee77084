"""Turns files into a Snapshot, so that the model and the checks run on them unchanged."""
