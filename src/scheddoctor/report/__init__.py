"""The report's types, its builder, and the list of what was not checked."""
