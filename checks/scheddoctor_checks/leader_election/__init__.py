"""Checks of leader election and its Lease."""
