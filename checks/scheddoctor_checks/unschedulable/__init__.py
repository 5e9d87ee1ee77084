"""Checks of pods that a scheduler has tried to schedule, and found no node for."""
