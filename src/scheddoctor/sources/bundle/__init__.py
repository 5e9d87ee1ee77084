"""Reads and writes the bundles of `diagnose --save`."""
