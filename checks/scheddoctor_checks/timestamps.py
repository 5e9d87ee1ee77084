"""Compares the timestamps in objects with the cluster's clock."""

from datetime import timedelta

from scheddoctor.api import Cluster, parse_time


def time_since(timestamp: object, cluster: Cluster) -> timedelta:
    """Returns the time that has passed: negative for a future timestamp, and zero for a missing one."""
    return cluster.now - (parse_time(timestamp) or cluster.now)
