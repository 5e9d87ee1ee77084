"""The scheduler lacks an RBAC permission that it needs."""

from collections.abc import Iterator

from scheddoctor.api import (
    Access,
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Grant,
    Identity,
    LogMatch,
    Manual,
    PendingPod,
    Ref,
    Rule,
    Scheduler,
    Stage,
    Unavailable,
    check,
    listing,
    nearest,
    schedulers_may_need,
)
from scheddoctor_checks.rbac.denied_permissions import Denials, DenialSource, find_denials
from scheddoctor_checks.rbac.required_permissions import logged_requirements, required_permissions
from scheddoctor_checks.summary import Summary

PERMISSION_MISSING = Rule(
    "permission-missing",
    """A scheduler lacks RBAC permissions that it needs.

    scheddoctor confirms each missing permission with an access review for the
    identity that the scheduler really uses. That is the user in the scheduler's
    kubeconfig if it has one, and otherwise its ServiceAccount. An old `forbidden`
    line in the log is not reported if the permission has been granted since.

    If an access review is not possible, scheddoctor evaluates the Roles and
    bindings itself, and marks the finding as likely. If it cannot read those
    either, it relies on `forbidden` errors that the log still repeats, and the fix
    lists the permissions for you to check and grant.

    The built-in ClusterRole `system:kube-scheduler` allows access only to the Lease
    named `kube-scheduler`, and to no ConfigMap. The fix grants the missing
    permissions through new, narrow roles. It never edits a `system:` role, and
    grants only permissions that schedulers need.
    """,
)
_EFFECTS = {
    Stage.START: "the scheduler exits at startup",
    Stage.SYNC: "the scheduler cannot load the cluster's state, so it schedules no pods even if it is Ready",
    Stage.LEAD: "the scheduler cannot become leader, so it schedules no pods even if it is Ready",
    Stage.PLACE: "the scheduler can choose a node for a pod, but cannot bind the pod to that node",
    None: "the scheduler can still schedule most pods, but it may fail to record events, preempt pods, "
    "bind volumes or see changes in the cluster",
}
_MAX_PHRASES_IN_FIX = 2
_KINDS_OF_NAMED_OBJECTS = {"configmaps": "ConfigMap", "endpoints": "Endpoints", "leases": "Lease"}
_SOURCE_NAMES = {DenialSource.ACCESS_REVIEW: "access review", DenialSource.RBAC_OBJECTS: "RBAC objects"}


@check(PERMISSION_MISSING, reads=["Namespace", "ServiceAccount"])
def permissions(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    identity = _identity_to_review(scheduler, cluster)
    if identity is None:
        return
    required = required_permissions(scheduler, identity.user, cluster)
    if denials := find_denials(scheduler, identity, required, cluster):
        yield _finding(scheduler, identity, denials, cluster)


def from_log(matches: list[LogMatch]) -> Summary:
    """Words the finding for the `forbidden` lines, at least one, of a log without a pod."""
    denied = list(dict.fromkeys(match.access for match in matches))
    advice = (
        f"Grant user {matches[0]['user']} {_permissions(denied)}, "
        "after you confirm that the scheduler runs as this user and needs the access."
    )
    return Summary(_problem(denied), advice)


def _identity_to_review(scheduler: Scheduler, cluster: Cluster) -> Identity | None:
    """Returns the identity that the scheduler runs as, or None where there is good reason to doubt it."""
    identity = scheduler.identity
    if identity is None:
        return None
    if identity.inferred and scheduler.has_started:
        return None  # The scheduler runs and has logged no denial, which outweighs a guess at its user.
    account = cluster.missing_service_account(scheduler)
    if account and account.typo_for:
        return None  # The scheduler will never run under a misspelt name, so that name needs no permissions.
    return identity


def _finding(scheduler: Scheduler, identity: Identity, denials: Denials, cluster: Cluster) -> Finding:
    cannot_bind = denials.stage is Stage.PLACE
    is_confirmed = denials.source is DenialSource.ACCESS_REVIEW and not identity.inferred
    missing = "this permission" if len(denials.accesses) == 1 else "these permissions"
    runs = "seems to run" if identity.inferred else "runs"
    return PERMISSION_MISSING.finding(
        scheduler,
        blocks=denials.stage,
        pods=_pods_that_cannot_be_bound(scheduler) if cannot_bind else None,
        severity="critical" if cannot_bind and scheduler.workload.replicas else None,
        confidence="confirmed" if is_confirmed else "likely",
        title=f"{scheduler.name} {_problem(denials.accesses)}",
        explanation=f"{scheduler.name} {runs} as {identity}. Without {missing}, {_EFFECTS[denials.stage]}.",
        evidence=_evidence(scheduler, identity, denials, cluster),
        fixes=[_fix(scheduler, identity, denials)],
    )


def _pods_that_cannot_be_bound(scheduler: Scheduler) -> list[PendingPod]:
    binding_denied = [pod for pod in scheduler.pending if "is forbidden" in pod.message]
    return [*scheduler.waiting, *binding_denied]


def _problem(denied: list[Access]) -> str:
    phrases = _describe(denied)
    if len(phrases) == 1:
        return f"lacks permission to {phrases[0]}"
    return f"lacks {len(denied)} RBAC permissions: for example, it cannot {_describe(denied[:1])[0]}"


def _permissions(accesses: list[Access]) -> str:
    """Names the permissions as the object of "Grant": in full if that is short, or else by their number."""
    phrases = _describe(accesses)
    if len(phrases) <= _MAX_PHRASES_IN_FIX:
        return "permission " + ", and ".join(f"to {phrase}" for phrase in phrases)
    return f"the {len(accesses)} missing RBAC permissions"


def _describe(accesses: list[Access]) -> list[str]:
    """Condenses permissions into phrases such as `get and update Lease kube-system/batch`.

    Resources share a phrase when they have the same verbs, namespace and object name.
    """
    verbs_by_target: dict[tuple[str, str, str], list[str]] = {}
    for access in accesses:
        resource = access.resource.partition(".")[0]
        verbs_by_target.setdefault((resource, access.namespace, access.name), []).append(access.verb)
    resources_by_phrase: dict[tuple[str, str, str], list[str]] = {}
    for (resource, namespace, name), verbs in verbs_by_target.items():
        verb_phrase = listing(dict.fromkeys(verbs))
        resources_by_phrase.setdefault((verb_phrase, namespace, name), []).append(resource)
    return [
        _phrase(verb_phrase, resources, namespace, name)
        for (verb_phrase, namespace, name), resources in resources_by_phrase.items()
    ]


def _phrase(verbs: str, resources: list[str], namespace: str, name: str) -> str:
    if name and set(resources) <= _KINDS_OF_NAMED_OBJECTS.keys():
        kinds = listing(_KINDS_OF_NAMED_OBJECTS[resource] for resource in resources)
        return f"{verbs} {Ref(kinds, namespace, name)}"
    return str(Access(verbs, listing(resources, most=3), namespace, name))


def _evidence(scheduler: Scheduler, identity: Identity, denials: Denials, cluster: Cluster) -> list[Evidence]:
    evidence = []
    if source := _SOURCE_NAMES.get(denials.source):
        evidence.append(Evidence(source, f"no permission to {'; to '.join(_describe(denials.accesses))}"))
    # The permissions of these two stages normally come from a ClusterRoleBinding.
    if denials.stage in (Stage.SYNC, Stage.PLACE) and identity.service_account:
        evidence += _misdirected_bindings(identity.service_account, cluster)[:2]
    log_lines: dict[Access, Evidence] = {}
    for logged in logged_requirements(scheduler, identity.user):
        log_lines.setdefault(logged.access, logged.evidence)
    evidence += [log_lines[access] for access in denials.accesses if access in log_lines][:1]
    return evidence


def _misdirected_bindings(account: Ref, cluster: Cluster) -> list[Evidence]:
    """Cites the ClusterRoleBindings that name this account with a typo, or in the wrong namespace."""
    try:
        bindings = cluster.list("ClusterRoleBinding")
    except Unavailable:
        return []
    if account.name == "default":
        return []  # Every namespace has an account of this name, so a binding for another proves nothing.
    evidence = []
    for binding in bindings:
        subjects = [
            Ref("ServiceAccount", subject.get("namespace", ""), subject["name"])
            for subject in binding.get("subjects", [])
            if subject["kind"] == "ServiceAccount"
        ]
        similar = [subject for subject in subjects if nearest(subject.name, [account.name])]
        if similar and account not in subjects:
            evidence.append(
                Evidence(str(Ref.of(binding)), f"grants its role to {similar[0]}, not to {account.path}")
            )
    return evidence


def _fix(scheduler: Scheduler, identity: Identity, denials: Denials) -> Fix:
    edits: list[Edit] = [Grant(scheduler, denials.to_grant)]
    # `Grant` leaves these out, because only a person can say that a plugin should have them.
    if unusual := [access for access in denials.accesses if not schedulers_may_need(access)]:
        step = (
            f"Schedulers do not usually need to {listing(unusual)}, so this fix does not grant that access. "
            f"Grant it yourself if a plugin of {scheduler.name} needs it."
        )
        edits.append(Manual(step))
    if usual := [access for access in denials.to_grant if access not in unusual]:
        return Fix(f"Grant {identity} {_permissions(usual)}.", *edits)
    return Fix(f"Decide whether to grant {identity} {_permissions(unusual)}.", *edits)
