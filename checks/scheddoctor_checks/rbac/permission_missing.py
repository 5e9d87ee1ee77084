"""The scheduler may not do something that it needs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from scheddoctor.api import (
    Access,
    Cluster,
    Evidence,
    Finding,
    Fix,
    Grant,
    Manual,
    Ref,
    Rule,
    Scheduler,
    Stage,
    Unavailable,
    check,
    listing,
    nearest,
    schedulers_may_need,
    unserved_watches,
)
from scheddoctor_checks.leader_election.lease_held_by_another_scheduler import lease_conflict
from scheddoctor_checks.leader_election.lease_namespace_missing import namespace_is_missing
from scheddoctor_checks.rbac.service_account_missing import misspelt_account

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
_AUTHENTICATION = "extension-apiserver-authentication"
_EFFECTS = {
    Stage.START: "Without that it exits at start.",
    Stage.SYNC: "It places nothing until it has listed all that it watches, even while it is Ready.",
    Stage.LEAD: "Without its lock it never becomes leader, even while it is Ready.",
    Stage.PLACE: "It chooses nodes, but cannot bind pods to them.",
    None: "It places most pods, but fails at what needs this: events, preemption, volumes or fresh data.",
}


def _known_needs(scheduler: Scheduler, cluster: Cluster) -> dict[Access, Stage | None]:
    """Each with the stage at which its lack stops the scheduler."""
    needs: dict[Access, Stage | None] = {}
    policy, lease, release = scheduler.policy, scheduler.lease, scheduler.release
    fetched = policy.configmap if policy and policy.storage == "api" and not policy.absent else None
    if fetched and release.has_flag("policy-configmap"):
        needs[Access("get", "configmaps", fetched.namespace, fetched.name)] = Stage.START
    # No right is granted on a lock that is somebody else's, that cannot exist, or that is no lock.
    usable = not lease_conflict(scheduler, cluster) and not namespace_is_missing(scheduler, cluster)
    if lease and usable and (scheduler.is_platform_default or _is_free_or_own(scheduler, cluster)):
        needs |= dict.fromkeys(lease.accesses(), Stage.LEAD)
    if not scheduler.is_kube_scheduler:
        return needs
    needs[Access("create", "pods/binding")] = Stage.PLACE
    needs[Access("patch" if release.minor > 18 else "update", "pods/status")] = None
    events = "events.events.k8s.io" if release.minor > 15 else "events"
    needs |= {Access(verb, events): None for verb in ("create", "patch")}
    needs[Access("delete", "pods")] = None  # Preemption.
    needs |= {
        Access("update", resource): None for resource in ("persistentvolumes", "persistentvolumeclaims")
    }
    # One that runs logs each list that it is refused, and its feature gates may spare it some of these.
    tells = scheduler.has_started and any(log.lines for log in scheduler.logs)
    for resource in ("pods", "nodes") if tells else release.names("watched"):
        needs |= {Access("list", resource): Stage.SYNC, Access("watch", resource): None}
    if not tells and _authenticates_callers(scheduler):
        needs |= {
            Access(verb, "configmaps", "kube-system", _AUTHENTICATION): None
            for verb in ("get", "list", "watch")
        }
    return needs


def _authenticates_callers(scheduler: Scheduler) -> bool:
    """Its secure port does, by a ConfigMap that it reads as its ServiceAccount unless told otherwise."""
    line = scheduler.command
    opted_out = line.value("secure-port") == "0" or line.value("authentication-skip-lookup") == "true"
    as_account = scheduler.identity is not None and scheduler.identity.service_account is not None
    return as_account and not opted_out and not line.get("authentication-kubeconfig")


def _is_free_or_own(scheduler: Scheduler, cluster: Cluster) -> bool:
    lease = scheduler.lease
    if lease is None or not lease.exists:
        return True
    is_lock = lease.ref.kind == "Lease" or lease.renewed is not None
    return is_lock and (not lease.fresh(cluster.now) or lease.holder is scheduler)


def _logged_needs(scheduler: Scheduler, user: str) -> Iterator[tuple[Access, Stage | None, Evidence]]:
    fatal = {hit.line for _, hit in scheduler.logged_at_exit("forbidden")}
    for log, hit in scheduler.logged("forbidden"):
        if hit["user"] != user:
            continue
        resource = hit.access.resource
        evidence = Evidence.of_log(log, hit)
        if resource == "configmaps" and hit["name"] == _AUTHENTICATION:
            stage = Stage.START if hit.line in fatal and hit.line.level in ("", "F") else None
            yield from (
                (Access(verb, resource, hit["namespace"], hit["name"]), stage, evidence)
                for verb in ("get", "list", "watch")
            )
        elif resource in ("configmaps", "endpoints", "leases.coordination.k8s.io"):
            yield Access(hit["verb"], resource, hit["namespace"], hit["name"]), None, evidence
        else:
            yield Access(hit["verb"], resource), Stage.SYNC if hit["verb"] == "list" else None, evidence
            if hit["verb"] == "list":  # It would be refused next.
                yield Access("watch", resource), None, evidence


@check(PERMISSION_MISSING, reads=["Namespace", "ServiceAccount"])
def permissions(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    identity = scheduler.identity
    # A running scheduler that has logged no refusal outweighs a guess at who it is.
    if (
        identity is None
        or (identity.inferred and scheduler.has_started)
        or misspelt_account(scheduler, cluster)
    ):
        return
    needs = _known_needs(scheduler, cluster)
    lines: dict[Access, Evidence] = {}
    for access, stage, evidence in _logged_needs(scheduler, identity.user):
        lines.setdefault(access, evidence)
        # Which lock or ConfigMap it may write is for its config to say, never for a log line.
        names_an_object = access.namespace and access.name != _AUTHENTICATION
        if (schedulers_may_need(access) or _is_custom_watch(access)) and not names_an_object:
            needs[access] = needs.get(access) or stage
    if cluster.minor and unserved_watches(scheduler.release, cluster.minor):
        # It has to become the cluster's release, which may not watch these, nor the cluster serve them.
        target = replace(scheduler.release, minor=cluster.minor)
        spared = set(scheduler.release.names("watched")) - set(target.names("watched"))
        needs = {access: stage for access, stage in needs.items() if access.resource not in spared}

    def is_allowed(access: Access) -> bool | None:
        with suppress(Unavailable):  # One review that fails must not cost the others.
            return cluster.allows(identity.user, identity.groups, access)
        return None

    reviews = dict(zip(needs, cluster.gather(is_allowed, needs), strict=True))
    reviewed = [access for access in needs if reviews[access] is False]
    certain = all(cluster.reviews(identity.user, identity.groups, access) for access in reviewed)
    refused = _still_refused(scheduler, identity.user, cluster)
    denied = reviewed or [access for access in needs if reviews[access] is None and access in refused]
    if not denied:
        return
    denied.sort(key=lambda access: (needs[access] or Stage.PLACE + 1, access.resource, access.verb))
    stage, phrases = needs[denied[0]], _phrases(denied)
    lacks = f"lacks {len(denied)} rights, such as to {denied[0]}"
    strays = _stray_bindings(identity.service_account, cluster) if stage in (Stage.SYNC, Stage.PLACE) else []
    # A log shows only the first step that is refused, and a lock takes all of its verbs.
    lock = [access for access in needs if needs[access] is Stage.LEAD and reviews[access] is None]
    granted = denied if reviewed or stage is not Stage.LEAD else list(dict.fromkeys([*denied, *lock]))
    unusual = [access for access in denied if not schedulers_may_need(access)]
    by_hand = [Manual(f"If its plugins need to {listing(unusual)}, grant that too.")] if unusual else []
    rejected = [pod for pod in scheduler.pending if "is forbidden" in pod.message]
    yield PERMISSION_MISSING.finding(
        scheduler,
        blocks=stage,
        pods=[*scheduler.waiting, *rejected] if stage is Stage.PLACE else None,
        severity="critical" if stage is Stage.PLACE and scheduler.workload.replicas else None,
        confidence="likely" if identity.inferred or not (reviewed and certain) else "confirmed",
        title=f"{scheduler.name} " + (f"may not {phrases[0]}" if len(phrases) == 1 else lacks),
        explanation=f"{_EFFECTS[stage]} It {'seems to run' if identity.inferred else 'runs'} as {identity}.",
        evidence=[
            *(
                [Evidence("access review" if certain else "RBAC objects", f"denied: {'; '.join(phrases)}")]
                if reviewed
                else []
            ),
            *strays,
            *[lines[access] for access in denied if access in lines][:1],
        ],
        fixes=[Fix(f"Grant {identity} exactly that.", Grant(scheduler, granted), *by_hand)],
    )


def _still_refused(scheduler: Scheduler, user: str, cluster: Cluster) -> set[Access]:
    """By its log alone. What a crash loop last died of stands, however long the kubelet backs off."""
    logs = [instance.log for instance in scheduler.current if instance.running]
    hits = [hit for log in logs for hit in log.forbidden_lines(cluster.now)]
    hits += [hit for _, hit in scheduler.logged_at_exit("forbidden") if hit.line.level in ("", "F")]
    refused = {hit.access for hit in hits if hit["user"] == user}
    # What it watches or binds, it needs everywhere.
    return refused | {Access(access.verb, access.resource) for access in refused}


def _is_custom_watch(access: Access) -> bool:
    """A plugin's own kind. Its denial is reported, but only a person can say that it should be granted."""
    group = access.resource.partition(".")[2]
    built_in = "." not in group or re.fullmatch(
        r"(\w+\.)?authorization\.k8s\.io|certificates\.k8s\.io", group
    )
    return access.verb in ("list", "watch") and not built_in


def _stray_bindings(account: Ref | None, cluster: Cluster) -> list[Evidence]:
    """Bindings that were evidently meant for this account, and name another."""
    if account is None:
        return []
    strays = []
    with suppress(Unavailable):
        for binding in cluster.list("ClusterRoleBinding"):
            subjects = [each for each in binding.get("subjects", []) if each["kind"] == "ServiceAccount"]
            named = [Ref(account.kind, each.get("namespace", ""), each["name"]) for each in subjects]
            near = [
                each for each in named if account.name != "default" and nearest(each.name, [account.name])
            ]
            if near and account not in named:
                strays.append(
                    Evidence(str(Ref.of(binding)), f"is for {near[0].path}, not for {account.path}")
                )
    return strays[:2]


def _phrases(accesses: list[Access]) -> list[str]:
    """`get or update leases batch in kube-system`, one for each set of verbs and place."""
    verbs: dict[Access, list[str]] = {}
    for access in accesses:
        short = access.resource.partition(".")[0]
        verbs.setdefault(Access("", short, access.namespace, access.name), []).append(access.verb)
    resources: dict[tuple[str, str, str], list[str]] = {}
    for target, needed in verbs.items():
        resources.setdefault((" or ".join(dict.fromkeys(needed)), target.namespace, target.name), []).append(
            target.resource
        )
    return [str(Access(verb, listing(names, most=3), *place)) for (verb, *place), names in resources.items()]
