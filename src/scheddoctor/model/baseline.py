"""What a bundle holds even if no check asked for it, so that later releases can diagnose it too."""

from scheddoctor.evidence.queries import Apis, List, Query, Review
from scheddoctor.knowledge.facts import permissions
from scheddoctor.kube.objects import KINDS
from scheddoctor.kube.rbac import Access
from scheddoctor.model.events import MOST_EVENTS
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING
from scheddoctor.model.scheduler import Scheduler

_AUTHENTICATION = ("configmaps", "kube-system", "extension-apiserver-authentication")


def baseline(schedulers: list[Scheduler]) -> list[Query]:
    accesses = [
        *(Access(verb, resource) for resource in permissions().watched for verb in ("list", "watch")),
        *(Access(verb, resource) for resource, verbs in permissions().written.items() for verb in verbs),
        *(Access(verb, *_AUTHENTICATION) for verb in ("get", "list", "watch")),
    ]
    identities = {scheduler.identity for scheduler in schedulers if scheduler.identity}
    namespaces = {scheduler.ref.namespace for scheduler in schedulers}
    return [
        Apis(),
        List(KINDS["Pod"], fields=BOUND_AND_NOT_RUNNING),
        List(KINDS["Event"], fields="reason=FailedCreate", limit=MOST_EVENTS),
        List(KINDS["Node"]),
        List(KINDS["Service"]),
        List(KINDS["ClusterRoleBinding"]),
        List(KINDS["MutatingWebhookConfiguration"]),
        *(List(KINDS[kind], namespace) for kind in ("Lease", "Endpoints") for namespace in namespaces),
        *(Review(identity.user, identity.groups, access) for identity in identities for access in accesses),
    ]
