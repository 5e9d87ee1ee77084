"""Claims that wait for their first pod: where a free volume suits them, or one can be made."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.fit.answer import Wants
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.claims import NO_PROVISIONER, VOLUME, Claim, claims_of, class_of
from scheddoctor.fit.matching import having_all
from scheddoctor.fit.reading import amount, asked
from scheddoctor.fit.volumes import reach
from scheddoctor.fit.words import figure
from scheddoctor.kube.fields import (
    get_list,
    get_map,
    get_str,
    get_strings,
    is_terminating,
    labels_of,
    name_of,
)
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.selectors import Requirement, format_selector, label_selector, matches_labels

_CAPACITY = "CSIStorageCapacity"


def _tracks_capacity(case: FitContext, claim: Claim) -> bool:
    driver = case.index.get("CSIDriver", claim.provisioner)
    return bool(case.rules["storage_capacity"] and dig(driver, "spec", "storageCapacity"))


def wants(case: FitContext) -> Iterator[Wants]:
    for claim in (claim for claim in claims_of(case.pod, case.index) if claim.waits_for_pod):
        yield Wants(kinds=[(VOLUME, ""), *[(_CAPACITY, "")] * _tracks_capacity(case, claim)])


def _size(claim: Claim) -> int:
    return asked(get_map(claim.obj, "spec"), "storage")


def _suitable(case: FitContext, claim: Claim) -> list[Obj]:
    """The existing volumes that it could be bound to, the smallest first."""
    spec, mine = get_map(claim.obj, "spec"), get_map(claim.obj, "metadata")
    chosen, free = label_selector(spec.get("selector")) or (), []
    for volume in case.index.listed(VOLUME):
        its = get_map(volume, "spec")
        if (
            class_of(volume) != class_of(claim.obj)
            or is_terminating(volume)
            or _capacity(volume) < _size(claim)
        ):
            continue
        if any(
            its.get(f, usual) != spec.get(f, usual)
            for f, usual in (("volumeMode", "Filesystem"), ("volumeAttributesClassName", ""))
        ):
            continue
        if kept := get_map(its, "claimRef"):
            if all(kept.get(f) == mine.get(f) for f in ("namespace", "name")) and kept.get("uid") in (
                None,
                mine.get("uid"),
            ):
                return [volume]
        elif dig(volume, "status", "phase") == "Available" and matches_labels(chosen, labels_of(volume)):
            free += (
                [volume]
                if set(get_strings(spec, "accessModes")) <= set(get_strings(its, "accessModes"))
                else []
            )
    return sorted(free, key=_capacity)


def _capacity(volume: Obj) -> int:
    return amount("storage", dig(volume, "spec", "capacity", "storage", default=0))


def _provisionable(case: FitContext, claim: Claim) -> tuple[int, str]:
    name = name_of(claim.storage_class)
    if claim.provisioner in ("", NO_PROVISIONER):
        return 0, f"the StorageClass {name} provisions none"
    terms = [
        tuple(
            Requirement(get_str(one, "key"), "In", tuple(get_strings(one, "values")))
            for one in get_list(term, "matchLabelExpressions")
        )
        for term in get_list(claim.storage_class, "allowedTopologies")
    ]
    allowed = 0 if terms else -1
    for term in filter(None, terms):
        allowed |= having_all(case.nodes, term)
    topologies = " or ".join(format_selector(*term) for term in terms)
    return allowed, f"the StorageClass {name} provisions only for {topologies}"


def _with_storage(case: FitContext, claim: Claim) -> int:
    if not _tracks_capacity(case, claim) or not case.can_read(_CAPACITY):
        return -1
    found = 0
    for pool in case.index.listed(_CAPACITY):
        most = amount("storage", pool.get("maximumVolumeSize", pool.get("capacity", 0)))
        if pool.get("storageClassName") == class_of(claim.obj) and most >= _size(claim):
            found |= having_all(case.nodes, label_selector(pool.get("nodeTopology")))
    return found


def _selected_node(claim: Claim) -> str:
    return get_str(claim.obj, "metadata", "annotations", "volume.kubernetes.io/selected-node")


def bars(case: FitContext) -> Iterator[FilterFailure]:
    claims = [claim for claim in claims_of(case.pod, case.index) if claim.waits_for_pod]
    if not claims or not case.can_read(VOLUME):
        return

    def bar(reason: str, claim: Claim, nodes: int, lacks: str, step: str) -> FilterFailure:
        needs = f"its claim {claim.name} needs {figure('storage', _size(claim))}"

        def title(scope: NearestNodes) -> str:
            where = f"on {scope.best.name} " if case.nodes.all & ~nodes else ""
            return f"{needs}, but {where}{lacks}"

        text = f"no {'room' if reason == 'no_storage' else 'volume'} for {claim.name}"
        return FilterFailure(
            "VolumeBinding",
            "volumes",
            case.say(reason),
            nodes,
            Distance.UNEQUIPPED,
            text,
            title,
            step,
            counted=reached,
        )

    reached = -1
    for claim in filter(_selected_node, claims):
        node = _selected_node(claim)
        step = f"Remove the annotation volume.kubernetes.io/selected-node from the claim {claim.name}"
        tied = bar(
            "no_volume", claim, ~case.nodes.called([node]), f"it is being provisioned for {node}", step
        )
        yield replace(
            tied, origin=f"Its claim {claim.name} waits for {claim.provisioner} to provision it for {node}."
        )
        reached &= ~tied.nodes
    taken: dict[str, int] = defaultdict(int)
    for claim in sorted(claims, key=lambda claim: (not _selected_node(claim), _size(claim))):
        lacking = case.nodes.all
        for volume in [] if _selected_node(claim) else _suitable(case, claim):
            served = lacking & reach(case, volume) & ~taken[name_of(volume)]
            taken[name_of(volume)] |= served
            lacking &= ~served
        allowed, why = _provisionable(case, claim)
        step = f"Create a PersistentVolume that suits {claim.name}, within reach of {{node}}"
        yield bar("no_volume", claim, lacking & ~allowed, f"no free volume suits it, and {why}", step)
        cramped = lacking & allowed & ~_with_storage(case, claim)
        step = f"Add storage to the StorageClass {class_of(claim.obj)}, or make the claim smaller"
        yield bar("no_storage", claim, cramped, f"{claim.provisioner} reports less room", step)
        reached &= ~(lacking & ~allowed | cramped)
        if (
            lacking & allowed
            and "CSIDriver" in case.index.objects
            and not case.index.get("CSIDriver", claim.provisioner)
        ):
            case.unevaluated.append(
                f"Its claim {claim.name} needs {claim.provisioner} to run, and no CSIDriver has that name."
            )
