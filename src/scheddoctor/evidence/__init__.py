"""The queries that can be made of a cluster, their cache, and the redaction of their answers."""
