"""Checks of pods that are never created, or that have a node and do not start."""
