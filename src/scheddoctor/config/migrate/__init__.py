"""Converts a Policy or an older KubeSchedulerConfiguration to a config that a given release reads."""
