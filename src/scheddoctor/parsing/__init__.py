"""Decodes and parses the YAML and JSON files that users give, with line numbers. See docs/files.md."""
