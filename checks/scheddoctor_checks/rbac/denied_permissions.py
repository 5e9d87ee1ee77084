"""Finds out which of the permissions that a scheduler needs are denied to it."""

from dataclasses import dataclass
from enum import Enum, auto

from scheddoctor.api import Access, Cluster, Identity, Scheduler, Stage, Unavailable
from scheddoctor_checks.rbac.required_permissions import Requirements


class DenialSource(Enum):
    """What shows that the permissions are denied, from the most reliable to the least."""

    ACCESS_REVIEW = auto()
    RBAC_OBJECTS = auto()
    LOG = auto()


@dataclass(frozen=True)
class Denials:
    """The permissions that a scheduler needs and does not have."""

    accesses: list[Access]
    """The denied permissions. The one that stops the scheduler earliest is first."""
    stage: Stage | None
    """The stage at which the scheduler stops, or None if it only degrades."""
    source: DenialSource
    to_grant: list[Access]
    """The denied permissions, and any that could not be reviewed but are likely to be denied next."""
    blocking: list[Access]
    """The denied permissions that stop the scheduler at `stage`."""


def find_denials(
    scheduler: Scheduler, identity: Identity, required: Requirements, cluster: Cluster
) -> Denials | None:
    """Reviews each required permission. The log is used only where no review shows a denial."""
    answers = cluster.gather(lambda access: _is_allowed(identity, access, cluster), required)
    allowed = dict(zip(required, answers, strict=True))
    denied = _by_stage([access for access in required if allowed[access] is False], required)
    if not denied:
        unreviewed = [access for access in required if allowed[access] is None]
        return _denials_in_log(scheduler, identity, unreviewed, required, cluster)
    all_reviewed = all(cluster.has_access_review(identity.user, identity.groups, access) for access in denied)
    source = DenialSource.ACCESS_REVIEW if all_reviewed else DenialSource.RBAC_OBJECTS
    return _denials(denied, required, source, to_grant=denied)


def _denials(
    denied: list[Access], required: Requirements, source: DenialSource, to_grant: list[Access]
) -> Denials:
    stage = required[denied[0]]
    blocking = [access for access in denied if required[access] is stage]
    return Denials(denied, stage, source, to_grant, blocking)


def _is_allowed(identity: Identity, access: Access, cluster: Cluster) -> bool | None:
    """Returns None where the answer is unavailable, so that one failed review does not lose the others."""
    try:
        return cluster.allows(identity.user, identity.groups, access)
    except Unavailable:
        return None


def _by_stage(accesses: list[Access], required: Requirements) -> list[Access]:
    after_all_stages = max(Stage) + 1
    return sorted(
        accesses, key=lambda access: (required[access] or after_all_stages, access.resource, access.verb)
    )


def _denials_in_log(
    scheduler: Scheduler,
    identity: Identity,
    unreviewed: list[Access],
    required: Requirements,
    cluster: Cluster,
) -> Denials | None:
    still_denied = _still_denied_in_log(scheduler, identity.user, cluster)
    denied = _by_stage([access for access in unreviewed if access in still_denied], required)
    if not denied:
        return None
    stage = required[denied[0]]
    to_grant = list(denied)
    if stage is Stage.LEAD:
        # A log shows only the first request that is denied, but holding a Lease takes all of its verbs.
        to_grant += [access for access in unreviewed if required[access] is stage and access not in denied]
    return _denials(denied, required, DenialSource.LOG, to_grant)


def _still_denied_in_log(scheduler: Scheduler, user: str, cluster: Cluster) -> set[Access]:
    """Returns the permissions that the scheduler's logs show `user` to be denied even now."""
    running_logs = [instance.log for instance in scheduler.current_instances if instance.running]
    matches = [match for log in running_logs for match in log.forbidden_lines(cluster.now)]
    # The error that a crash loop last exited on still counts, however long the kubelet has backed off.
    matches += [
        match for _, match in scheduler.find_in_exit_logs("forbidden") if match.line.level in ("", "F")
    ]
    denied = {match.access for match in matches if match["user"] == user}
    # A line may name one object, but a scheduler needs to watch and to bind in all namespaces.
    return denied | {Access(access.verb, access.resource) for access in denied}
