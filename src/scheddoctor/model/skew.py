"""API versions that a scheduler's release watches and the cluster's does not serve."""

from scheddoctor.config.release import Release
from scheddoctor.knowledge import releases


def unserved_watches(release: Release, cluster_minor: int | None) -> dict[str, str]:
    """API versions by resource. Only what is known of both releases, by their default feature gates."""
    if not release.certain or cluster_minor is None:
        return {}
    served = releases.served_api_versions()
    return {
        resource: version
        for resource, version in releases.watched_api_versions(release.minor).items()
        if (span := served.get(f"{version}/{resource.partition('.')[0]}"))
        and span.accepts(cluster_minor) is False
    }
