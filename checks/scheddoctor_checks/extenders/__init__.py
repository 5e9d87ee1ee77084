"""Checks of the calls from a scheduler to its extenders."""
