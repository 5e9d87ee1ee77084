"""Checks of a scheduler's ServiceAccount and RBAC permissions."""
