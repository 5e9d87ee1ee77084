"""The sources of evidence. Each one answers the queries of `evidence.queries`."""
