"""Claims, volumes and storage classes, for the four volume plugins in `filters/`."""
