"""Turns typed edits into steps and commands. Nothing else in the product writes shell.

A `Draft` applies the edits of one fix to a working copy of the cluster. `Planner` then writes the draft as
commands, for `diagnose`, and `FilePlanner` writes it as changes to the input files, for `lint`.
"""
