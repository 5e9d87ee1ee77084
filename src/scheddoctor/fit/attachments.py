"""How many volumes a CSI driver can attach to a node."""

from collections.abc import Iterator

from scheddoctor.fit.answer import Wants
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext
from scheddoctor.fit.claims import CLAIM, VOLUME, Claim, claims_of, naming
from scheddoctor.fit.index import Index, Node
from scheddoctor.kube.fields import get_list, get_str, name_of
from scheddoctor.kube.objects import Obj, Ref, dig

_ATTACHMENT = "VolumeAttachment"


def _handle(volume: Obj) -> tuple[str, str]:
    return get_str(volume, "spec", "csi", "driver"), get_str(volume, "spec", "csi", "volumeHandle")


def _identity(claim: Claim) -> tuple[str, str]:
    """Its driver, and what tells it from that driver's other volumes."""
    if claim.volume:
        return _handle(claim.volume)
    return claim.provisioner, f"{get_str(claim.obj, 'metadata', 'namespace')}/{claim.name}"


def _needed(case: FitContext) -> dict[str, set[str]]:
    needed: dict[str, set[str]] = {}
    for driver, handle in map(_identity, claims_of(case.pod, case.index)):
        if driver:
            needed.setdefault(driver, set()).add(handle)
    return needed


def _limits(index: Index, driver: str) -> dict[Node, int]:
    return {
        node: count
        for found in index.listed("CSINode")
        for one in get_list(found, "spec", "drivers")
        if one.get("name") == driver
        and isinstance(count := dig(one, "allocatable", "count"), int)
        and (node := index.nodes.named.get(name_of(found)))
    }


def _attached(index: Index, driver: str) -> dict[str, list[str]]:
    """The names of the volumes that are attached to each node, whether or not a pod still uses them."""
    found: dict[str, list[str]] = {}
    for one in index.listed(_ATTACHMENT) if index.rules["counts_attachments"] else ():
        if get_str(one, "spec", "attacher") == driver and (
            name := get_str(one, "spec", "source", "persistentVolumeName")
        ):
            found.setdefault(get_str(one, "spec", "nodeName"), []).append(name)
    return found


def _tight(case: FitContext, driver: str, new: int) -> list[tuple[Node, int, list[str]]]:
    """The nodes that would be over their limit if all their volumes were this driver's, with both."""
    index = case.index

    def spare() -> list[tuple[int, Node, int, list[str]]]:
        attached, found = _attached(index, driver), []
        for node, limit in _limits(index, driver).items():
            names = attached.get(node.name, [])
            used = sum(len(claims_of(pod, index)) for pod in index.bound.get(node.name, ()))
            found.append((limit - used - len(names), node, limit, names))
        return found

    nominated = {node for node, _ in case.ahead}
    return [
        (node, limit, names)
        for left, node, limit, names in index.once(("spare", driver), spare)
        if left < new or node in nominated
    ]


def wants(case: FitContext) -> Iterator[Wants]:
    for driver, handles in _needed(case).items():
        yield Wants(kinds=[("CSINode", "")])
        if case.rules["counts_attachments"] and case.index.listed("CSINode"):
            yield Wants(kinds=[(_ATTACHMENT, "")])
        for node, _, attached in _tight(case, driver, len(handles)):
            yield Wants(named=[Ref(VOLUME, "", name) for name in attached])
            for pod in case.pods_on(node):
                yield from (
                    naming(get_str(pod, "metadata", "namespace"), c) for c in claims_of(pod, case.index)
                )


def bars(case: FitContext) -> Iterator[FilterFailure]:
    for driver, handles in _needed(case).items():
        if case.can_read("CSINode") and case.can_read(CLAIM):
            yield _bar(case, driver, handles)


def _bar(case: FitContext, driver: str, handles: set[str]) -> FilterFailure:
    def usage(pods: list[Obj], limit: int, attached: list[str]) -> str:
        """Empty when there is room."""
        used = {_identity(claim) for pod in pods for claim in claims_of(pod, case.index)}
        new = [handle for handle in handles if (driver, handle) not in used]
        used |= {_handle(case.index.get(VOLUME, name) or {}) for name in attached}
        count = sum(theirs == driver for theirs, _ in used)
        return f"{count} of {limit} volumes attached" if new and count + len(new) > limit else ""

    full: dict[Node, str] = {}
    lastly = 0
    for node, limit, attached in _tight(case, driver, len(handles)):
        with_nominated = usage(case.pods_on(node), limit, attached)
        if text := with_nominated or usage(case.index.bound.get(node.name, []), limit, attached):
            full[node] = text
            lastly |= 0 if with_nominated else node.bit
    more = f"it needs {len(handles)} more from {driver}"
    return FilterFailure(
        "NodeVolumeLimits",
        "volumes",
        case.say("attach_limit"),
        sum(node.bit for node in full),
        Distance.BUSY,
        full.__getitem__,
        lambda scope: scope.but(f"has {full[scope.best]}, and {more}"),
        step="Add a node like {node}, or move a pod with volumes off it",
        lastly=lastly,
    )
