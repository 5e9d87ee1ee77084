"""The queries that every bundle answers even if no check made them, so that later releases can use it."""

from scheddoctor.evidence.queries import Apis, List, Query, Review
from scheddoctor.evidence.reader import FIRST_LIST_LIMIT
from scheddoctor.knowledge.facts import permissions
from scheddoctor.kube.objects import KINDS
from scheddoctor.kube.rbac import Access
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING
from scheddoctor.model.scheduler import Scheduler


def baseline_queries(schedulers: list[Scheduler]) -> list[Query]:
    """Returns the queries to save in a bundle of a cluster with these schedulers."""
    namespaces = {scheduler.ref.namespace for scheduler in schedulers}
    identities = {scheduler.identity for scheduler in schedulers if scheduler.identity}
    accesses = _accesses_to_review()
    return [
        Apis(),
        List(KINDS["Pod"], fields=BOUND_AND_NOT_RUNNING),
        List(KINDS["Event"], fields="reason=FailedCreate", limit=FIRST_LIST_LIMIT),
        List(KINDS["Node"]),
        List(KINDS["Service"]),
        List(KINDS["ClusterRoleBinding"]),
        List(KINDS["MutatingWebhookConfiguration"]),
        *(List(KINDS[kind], namespace) for kind in ("Lease", "Endpoints") for namespace in namespaces),
        *(Review(identity.user, identity.groups, access) for identity in identities for access in accesses),
    ]


def _accesses_to_review() -> list[Access]:
    """Returns every permission that a scheduler may need, apart from those on its Lease and its Policy."""
    watches = [Access(verb, resource) for resource in permissions().watched for verb in ("list", "watch")]
    writes = [Access(verb, resource) for resource, verbs in permissions().written.items() for verb in verbs]
    authentication = [
        Access(verb, "configmaps", "kube-system", "extension-apiserver-authentication")
        for verb in ("get", "list", "watch")
    ]
    return [*watches, *writes, *authentication]
