"""Checks of pods that wait for a scheduling gate, a queue or the rest of their gang."""
