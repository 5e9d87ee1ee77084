"""Checks that a scheduler's container starts, keeps running and reaches the API server."""
