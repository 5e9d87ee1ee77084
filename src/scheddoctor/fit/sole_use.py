"""Claims that only one pod may use: ReadWriteOncePod."""

from collections.abc import Iterator

from scheddoctor.fit.answer import Wants
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext
from scheddoctor.fit.claims import Claim, claims_of
from scheddoctor.fit.reading import pod_ref
from scheddoctor.kube.fields import get_list, get_str
from scheddoctor.kube.objects import Obj


def wants(case: FitContext) -> Iterator[Wants]:
    if any(claim.sole for claim in claims_of(case.pod, case.index)):
        yield Wants(pods=[(case.ref.namespace, "")])


def bars(case: FitContext) -> Iterator[FilterFailure]:
    return (_in_use(case, claim) for claim in claims_of(case.pod, case.index) if claim.sole)


def _in_use(case: FitContext, claim: Claim) -> FilterFailure:
    def uses(pod: Obj) -> bool:
        names = (
            get_str(volume, "persistentVolumeClaim", "claimName")
            for volume in get_list(pod, "spec", "volumes")
        )
        return get_str(pod, "metadata", "namespace") == case.ref.namespace and claim.name in names

    users = [pod for _, pod in case.index.by_namespace().get(case.ref.namespace, []) if uses(pod)]
    ahead = {node.name: pod for node, pod in case.ahead if uses(pod)}
    holders = users or list(ahead.values())
    holder = pod_ref(holders[0]).path if holders else ""
    return FilterFailure(
        "VolumeRestrictions",
        "volumes",
        case.say("claim_in_use"),
        -1 if users else case.nodes.called(ahead),
        Distance.BUSY,
        f"{claim.name} in use",
        f"its claim {claim.name} is ReadWriteOncePod, and {holder} uses it",
        step=f"Stop {holder}, or give this pod a claim of its own",
        holders=lambda node: holders[:1],
    )
