"""Turns typed edits into steps and commands. Nothing else in the product writes shell."""
