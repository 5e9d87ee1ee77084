"""Scripts that regenerate docs and data."""
