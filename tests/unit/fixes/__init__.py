"""Tests of the diffs and commands that fixes print."""
