"""Compares `lint` with the real kube-scheduler binaries on generated flags and configs."""
