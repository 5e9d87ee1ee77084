"""Decides which RBAC permissions to grant, and groups them into the narrowest roles."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.fixes.shell import join
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.identity import Identity, schedulers_may_need


@dataclass(frozen=True)
class Role:
    """A Role with one rule, or a ClusterRole if it has no namespace.

    Its `repr` goes into the name of the role, so renaming the class or a field renames every printed role.
    """

    namespace: str
    resource_name: str
    verbs: tuple[str, ...]
    resources: tuple[str, ...]


def denied_and_unreviewed(
    cluster: Cluster, identity: Identity | None, accesses: Sequence[Access]
) -> tuple[list[Access], list[Access]]:
    """Returns the accesses that are denied to the identity, and those that could not be reviewed.

    An access that no scheduler needs is in neither list, so it is never granted.
    """

    def is_allowed(access: Access) -> bool | None:
        if identity is None:
            return None
        try:
            return cluster.allows(identity.user, identity.groups, access)
        except Unavailable:
            return None

    grantable = [access for access in accesses if schedulers_may_need(access)]
    answers = dict(zip(grantable, cluster.gather(is_allowed, grantable), strict=True))
    denied = [access for access, allowed in answers.items() if allowed is False]
    unreviewed = [access for access, allowed in answers.items() if allowed is None]
    return denied, unreviewed


def roles_for(accesses: Sequence[Access]) -> list[Role]:
    """Returns roles that grant exactly these accesses. Resources that need the same verbs share a role."""
    verbs_by_resource: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for access in accesses:
        verbs_by_resource[access.namespace, access.name, access.resource].add(access.verb)
    resources_by_verbs: dict[tuple[str, str, tuple[str, ...]], list[str]] = defaultdict(list)
    for (namespace, name, resource), verbs in sorted(verbs_by_resource.items()):
        resources_by_verbs[namespace, name, tuple(sorted(verbs))].append(resource)
    return [Role(*key, tuple(resources)) for key, resources in resources_by_verbs.items()]


def grant_commands(
    accesses: Sequence[Access], identity: Identity, name_prefix: str, kubectl_flags: Sequence[str]
) -> list[str]:
    """Returns the commands that create the roles for these accesses and bind them to the identity."""
    commands = []
    for role in roles_for(accesses):
        name = _role_name(role, identity, name_prefix)
        kind = "role" if role.namespace else "clusterrole"
        namespace_flag = ["-n", role.namespace] if role.namespace else []
        create = ["kubectl", *kubectl_flags, *namespace_flag, "create"]
        commands.append(join(*create, kind, name, *_rule_flags(role)))
        commands.append(join(*create, f"{kind}binding", name, f"--{kind}={name}", _subject_flag(identity)))
    return commands


def _role_name(role: Role, identity: Identity, prefix: str) -> str:
    # The digest differs with the content, so a later grant never collides with an earlier one.
    digest = hashlib.sha256(repr((role, identity.user)).encode()).hexdigest()[:4]
    if len(role.resources) > 1:
        return "-".join([prefix, *role.verbs, digest])
    resource_without_group = role.resources[0].partition(".")[0]
    return "-".join([prefix, *resource_without_group.split("/"), digest])


def _rule_flags(role: Role) -> list[str]:
    flags = [f"--verb={','.join(role.verbs)}", f"--resource={','.join(role.resources)}"]
    if role.resource_name:
        flags.append(f"--resource-name={role.resource_name}")
    return flags


def _subject_flag(identity: Identity) -> str:
    if account := identity.service_account:
        return f"--serviceaccount={account.namespace}:{account.name}"
    return f"--user={identity.user}"
