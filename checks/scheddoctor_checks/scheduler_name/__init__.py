"""Checks that a working scheduler serves the `schedulerName` that pods ask for."""
