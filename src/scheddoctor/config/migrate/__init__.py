"""Rewrites a Policy or an older KubeSchedulerConfiguration for a release."""
