"""Loads and runs the checks, and folds and ranks their findings, for `diagnose` and `lint`."""
