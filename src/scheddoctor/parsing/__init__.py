"""The one decoder and the one YAML and JSON reader for the files that people give. See docs/files.md."""
