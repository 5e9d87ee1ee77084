"""Decides what may be granted, and groups it into the narrowest roles."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.kube.rbac import Access
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.identity import Identity, schedulers_may_need


@dataclass(frozen=True)
class Role:
    namespace: str
    resource_name: str
    verbs: tuple[str, ...]
    resources: tuple[str, ...]

    def commands(self, prefix: str, identity: Identity) -> list[list[str]]:
        """kubectl's arguments that create it and bind it."""
        # The name differs with the content, so a later grant never collides with an earlier one.
        digest = hashlib.sha256(repr((self, identity.user)).encode()).hexdigest()[:4]
        about = self.verbs if self.resources[1:] else self.resources[0].partition(".")[0].split("/")
        name = "-".join([prefix, *about, digest])
        kind, place = ("role", ["-n", self.namespace]) if self.namespace else ("clusterrole", [])
        rule = [f"--verb={','.join(self.verbs)}", f"--resource={','.join(self.resources)}"]
        rule += [f"--resource-name={self.resource_name}"] if self.resource_name else []
        account = identity.service_account
        to = f"--serviceaccount={account.namespace}:{account.name}" if account else f"--user={identity.user}"
        return [
            [*place, "create", kind, name, *rule],
            [*place, "create", f"{kind}binding", name, f"--{kind}={name}", to],
        ]


def review(
    cluster: Cluster, identity: Identity | None, accesses: Sequence[Access]
) -> tuple[list[Access], list[Access]]:
    """Of what a scheduler may need: what is denied, and what could not be reviewed."""

    def allowed(access: Access) -> bool | None:
        try:
            return cluster.allows(identity.user, identity.groups, access) if identity else None
        except Unavailable:
            return None

    needed = [access for access in accesses if schedulers_may_need(access)]
    answers = dict(zip(needed, cluster.gather(allowed, needed), strict=True))
    return [a for a, answer in answers.items() if answer is False], [
        a for a, answer in answers.items() if answer is None
    ]


def roles_for(accesses: Sequence[Access]) -> list[Role]:
    verbs: dict[tuple[str, str, str], set[str]] = {}
    for access in accesses:
        verbs.setdefault((access.namespace, access.name, access.resource), set()).add(access.verb)
    resources: dict[tuple[str, str, tuple[str, ...]], list[str]] = {}
    for (namespace, name, resource), needed in sorted(verbs.items()):
        resources.setdefault((namespace, name, tuple(sorted(needed))), []).append(resource)
    return [Role(*key, tuple(names)) for key, names in resources.items()]
