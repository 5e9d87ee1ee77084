"""Paths to a value inside nested YAML or JSON data."""

import re

KeyPath = tuple[str | int, ...]


def key_path(dotted: str) -> KeyPath:
    """Splits `profiles[0].schedulerName` into its keys and indexes."""
    return tuple(int(index) if index else key for index, key in re.findall(r"\[(\d+)\]|([^.\[]+)", dotted))


def dotted(path: KeyPath) -> str:
    """Formats a path as `profiles[0].schedulerName`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
