"""Reads a running API server."""
