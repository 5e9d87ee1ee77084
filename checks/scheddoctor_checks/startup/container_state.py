"""Reads the kubelet's status of a scheduler's container."""

from scheddoctor.api import Instance, dig

_PULL_FAILURE_REASONS = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")


def cannot_pull_image(instance: Instance) -> bool:
    return dig(instance.status, "state", "waiting", "reason") in _PULL_FAILURE_REASONS
