"""The fixes for pods that no node fits."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from scheddoctor.api import Change, Edit, Fix, Manual, Patch, Ref, dig, listing, owner_ref, quantity
from scheddoctor_checks.unschedulable.unschedulable_pod import UnschedulablePod
from scheddoctor_checks.unschedulable.workload_edits import edits_for, is_outdated, replacing

_MOST_WORKLOADS = 10
_MODEST = Fraction(1, 2)


def fixes_for(alike: list[UnschedulablePod]) -> list[Fix]:
    """The first one's changes, each made for all that it suits."""
    first, fixes = alike[0], []
    if any(is_outdated(first.shape, change, first.cluster) for change in first.fit.changes):
        workload = first.cluster.workload_of(first.shape.example)
        summary = f"Let the pod be replaced: {workload.ref} has changed since it was made."
        return [Fix(summary, replacing(first.shape, workload))]
    waiting = sum(len(each.shape.pods) for each in alike)
    for change in _in_order(first):
        suited = [(each, own) for each in alike for own in each.fit.changes if own.summary == change.summary]
        edits = _edits(suited)
        if len({_owner(each) for each in alike}) > min(
            len({_owner(each) for each, _ in suited}), _MOST_WORKLOADS
        ):
            edits.append(Manual("This does not cover all of these pods: diagnose again afterwards."))
        who = "It then fits" if waiting == 1 else "At least one then fits"
        where = f"{who} on {listing(change.nodes, most=2)}." if change.nodes else ""
        fixes.append(Fix(" ".join(filter(None, (_sentence(change.summary), where, change.gives_up))), *edits))
    return [*_past_old_pods(first), *fixes]


def safe_fix_for(refusals: list[UnschedulablePod]) -> list[Fix]:
    """One fix of all their first changes that give nothing up."""
    firsts = [(each, each.fit.changes[0]) for each in refusals if each.fit.changes]
    safe = [(each, own) for each, own in firsts if own.settings and not own.gives_up]
    safe = [(each, own) for each, own in safe if not is_outdated(each.shape, own, each.cluster)][
        :_MOST_WORKLOADS
    ]
    summary = " ".join(dict.fromkeys(_sentence(own.summary) for _, own in safe))
    return [Fix(summary, *_edits(safe))] if safe else []


def share_left(refusal: UnschedulablePod) -> Fraction:
    """The least that one of its changes leaves of a request."""
    return min(
        filter(None, (_share_left(refusal, each) for each in refusal.fit.changes)), default=Fraction(1)
    )


def _owner(refusal: UnschedulablePod) -> Ref:
    return owner_ref(refusal.shape.example.raw)


def _edits(changes: Iterable[tuple[UnschedulablePod, Change]]) -> list[Edit]:
    edits: list[Edit] = []
    for refusal, change in list(changes)[:_MOST_WORKLOADS]:
        edits += [Manual(step) for step in change.steps if step[:-1].lower() not in change.summary.lower()]
        edits += edits_for(refusal.shape, change, refusal.cluster)
    return list({repr(edit): edit for edit in edits}.values())


def _share_left(refusal: UnschedulablePod, change: Change) -> Fraction | None:
    """None unless all that it does is to ask for less."""
    if not change.settings or not all("resources" in setting.path for setting in change.settings):
        return None
    pairs = [(each.value or 0, dig(refusal.shape.example.raw, *each.path)) for each in change.settings]
    return min(
        (quantity.parse(new) / quantity.parse(old) for new, old in pairs if old and quantity.parse(old)),
        default=None,
    )


def _in_order(refusal: UnschedulablePod) -> Sequence[Change]:
    """More room is seldom at hand, so a modest cut takes its place and names it. A deep one stays behind."""
    changes = refusal.fit.changes
    if len(changes) < 2 or changes[0].settings or (_share_left(refusal, changes[1]) or 0) < _MODEST:
        return changes
    room, smaller, *rest = changes
    price = f"{smaller.gives_up} To give up nothing, {_sentence(room.summary[0].lower() + room.summary[1:])}"
    return [replace(smaller, gives_up=price), *rest]


def _past_old_pods(refusal: UnschedulablePod) -> list[Fix]:
    """A rollout that may stop no old pod before a new one runs, where an old one holds what that needs."""
    workload = refusal.cluster.workload_of(refusal.shape.example)
    allowed = dig(workload.raw, "spec", "strategy", "rollingUpdate", "maxUnavailable")
    if workload.ref.kind != "Deployment" or allowed is None:
        return []
    share = str(allowed).endswith("%")
    if (int(allowed[:-1]) * workload.replicas // 100 if share else allowed) > 0:
        return []
    revision = dig(refusal.shape.example.raw, "metadata", "labels", "pod-template-hash")

    def is_old(pod: Ref) -> bool:
        owner, own_revision, _ = ["", "", *pod.name.rsplit("-", 2)][-3:]
        return (pod.namespace, owner) == (
            workload.ref.namespace,
            workload.ref.name,
        ) and own_revision != revision

    nodes = refusal.fit.by_node.values()
    if not any(some and all(any(map(is_old, each.holders)) for each in some) for some in nodes):
        return []
    summary = (
        "Let the rollout stop an old pod first: it holds what the new one needs. One fewer runs meanwhile."
    )
    return [Fix(summary, Patch(workload.raw, ("spec", "strategy", "rollingUpdate", "maxUnavailable"), 1))]


def _sentence(text: str) -> str:
    return f"{text.removesuffix('.')}."
