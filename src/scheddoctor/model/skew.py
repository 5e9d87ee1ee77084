"""Finds the API versions that a scheduler's release watches, and that the cluster's does not serve."""

from scheddoctor.config.release import Release
from scheddoctor.knowledge import releases


def unserved_watches(release: Release, cluster_minor: int | None) -> dict[str, str]:
    """Returns each resource that the scheduler watches at an unserved API version, with that version.

    The result is empty unless both releases are known. It assumes that both have their default feature gates.
    """
    if not release.certain or cluster_minor is None:
        return {}
    served_versions = releases.served_api_versions()
    unserved = {}
    for resource, api_version in releases.watched_api_versions(release.minor).items():
        plural = resource.partition(".")[0]
        served_in = served_versions.get(f"{api_version}/{plural}")
        if served_in and served_in.accepts(cluster_minor) is False:
            unserved[resource] = api_version
    return unserved
