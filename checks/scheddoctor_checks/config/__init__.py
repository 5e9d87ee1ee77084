"""Checks of a scheduler's flags, config file, plugins and Policy."""
