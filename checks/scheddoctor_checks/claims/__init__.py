"""Pods that wait for a volume to be provisioned, or for a ResourceClaim to exist."""
