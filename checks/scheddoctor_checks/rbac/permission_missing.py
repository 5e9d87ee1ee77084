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
    """The scheduler may not do something that it needs.

    Each right is confirmed by an access review for the identity that the scheduler
    really uses: the user in its kubeconfig if it has one, else its ServiceAccount.
    A `forbidden` line in the log is only a lead, and one that was since cured is not
    reported. Where no review can be had, the RBAC objects are read instead, and the
    finding is likely. Without those too it rests on a refusal that the log still
    repeats, and the grant is left to a person.

    The built-in `system:kube-scheduler` role covers only the lock that is named
    `kube-scheduler`, and no ConfigMap. The fix adds the narrowest roles beside it.
    It never edits a `system:` role, and grants only what schedulers need.
    """,
)
_EFFECTS = {
    Stage.START: "Without that it exits at start.",
    Stage.SYNC: "It places nothing until it has listed all that it watches, even while it is Ready.",
    Stage.LEAD: "Without its lock it never becomes leader, even while it is Ready.",
    Stage.PLACE: "It chooses nodes, but cannot bind pods to them.",
    None: "It places most pods, but fails at what needs this: events, preemption, volumes or fresh data.",
}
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
    advice = f"If {matches[0]['user']} is the scheduler's user and needs that, grant it."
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
    runs = "seems to run" if identity.inferred else "runs"
    return PERMISSION_MISSING.finding(
        scheduler,
        blocks=denials.stage,
        pods=_pods_that_cannot_be_bound(scheduler) if cannot_bind else None,
        severity="critical" if cannot_bind and scheduler.workload.replicas else None,
        confidence="confirmed" if is_confirmed else "likely",
        title=f"{scheduler.name} {_problem(denials.accesses)}",
        explanation=f"{_EFFECTS[denials.stage]} It {runs} as {identity}.",
        evidence=_evidence(scheduler, identity, denials, cluster),
        fixes=[_fix(scheduler, identity, denials)],
    )


def _pods_that_cannot_be_bound(scheduler: Scheduler) -> list[PendingPod]:
    binding_denied = [pod for pod in scheduler.pending if "is forbidden" in pod.message]
    return [*scheduler.waiting, *binding_denied]


def _problem(denied: list[Access]) -> str:
    phrases = _describe(denied)
    if len(phrases) == 1:
        return f"may not {phrases[0]}"
    return f"lacks {len(denied)} rights, such as to {denied[0]}"


def _describe(accesses: list[Access]) -> list[str]:
    """Condenses permissions into phrases such as `get or update leases batch in kube-system`.

    Resources share a phrase when they have the same verbs, namespace and object name.
    """
    verbs_by_target: dict[tuple[str, str, str], list[str]] = {}
    for access in accesses:
        resource = access.resource.partition(".")[0]
        verbs_by_target.setdefault((resource, access.namespace, access.name), []).append(access.verb)
    resources_by_phrase: dict[tuple[str, str, str], list[str]] = {}
    for (resource, namespace, name), verbs in verbs_by_target.items():
        verb_phrase = " or ".join(dict.fromkeys(verbs))
        resources_by_phrase.setdefault((verb_phrase, namespace, name), []).append(resource)
    return [
        str(Access(verb_phrase, listing(resources, most=3), namespace, name))
        for (verb_phrase, namespace, name), resources in resources_by_phrase.items()
    ]


def _evidence(scheduler: Scheduler, identity: Identity, denials: Denials, cluster: Cluster) -> list[Evidence]:
    evidence = []
    if source := _SOURCE_NAMES.get(denials.source):
        evidence.append(Evidence(source, f"denied: {'; '.join(_describe(denials.accesses))}"))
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
                Evidence(str(Ref.of(binding)), f"is for {similar[0].path}, not for {account.path}")
            )
    return evidence


def _fix(scheduler: Scheduler, identity: Identity, denials: Denials) -> Fix:
    edits: list[Edit] = [Grant(scheduler, denials.to_grant)]
    # `Grant` leaves these out, because only a person can say that a plugin should have them.
    if unusual := [access for access in denials.accesses if not schedulers_may_need(access)]:
        edits.append(Manual(f"If its plugins need to {listing(unusual)}, grant that too."))
    return Fix(f"Grant {identity} exactly that.", *edits)
