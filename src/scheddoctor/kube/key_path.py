"""Paths to a value inside nested YAML or JSON data."""

import re

KeyPath = tuple[str | int, ...]


def key_path(dotted: str) -> KeyPath:
    """`profiles[0].schedulerName` as its steps."""
    return tuple(int(index) if index else key for index, key in re.findall(r"\[(\d+)\]|([^.\[]+)", dotted))


def dotted(path: KeyPath) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")
