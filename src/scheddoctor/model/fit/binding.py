"""Claims that wait for their first pod: where a free volume suits them, or one can be made."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.evidence.objects import Obj, dig
from scheddoctor.model.fit.answer import Wants
from scheddoctor.model.fit.bar import Bar, Case, Distance, Scope
from scheddoctor.model.fit.claims import NO_PROVISIONER, VOLUME, Claim, claims_of, class_of
from scheddoctor.model.fit.matching import (
    having_all,
    selector,
    selects,
    spell,
)
from scheddoctor.model.fit.reading import amount, asked, each, ending, labels_of, name_of, table, word, words
from scheddoctor.model.fit.volumes import reach
from scheddoctor.model.fit.words import figure

_CAPACITY = "CSIStorageCapacity"


def _tracks_capacity(case: Case, claim: Claim) -> bool:
    driver = case.index.get("CSIDriver", claim.provisioner)
    return bool(case.rules["storage_capacity"] and dig(driver, "spec", "storageCapacity"))


def wants(case: Case) -> Iterator[Wants]:
    for claim in (claim for claim in claims_of(case.pod, case.index) if claim.waits_for_pod):
        yield Wants(kinds=[(VOLUME, ""), *[(_CAPACITY, "")] * _tracks_capacity(case, claim)])


def _size(claim: Claim) -> int:
    return asked(table(claim.obj, "spec"), "storage")


def _suitable(case: Case, claim: Claim) -> list[Obj]:
    """The existing volumes that it could be bound to, the smallest first."""
    spec, mine = table(claim.obj, "spec"), table(claim.obj, "metadata")
    chosen, free = selector(spec.get("selector")) or (), []
    for volume in case.index.listed(VOLUME):
        its = table(volume, "spec")
        if class_of(volume) != class_of(claim.obj) or ending(volume) or _capacity(volume) < _size(claim):
            continue
        if any(
            its.get(f, usual) != spec.get(f, usual)
            for f, usual in (("volumeMode", "Filesystem"), ("volumeAttributesClassName", ""))
        ):
            continue
        if kept := table(its, "claimRef"):
            if all(kept.get(f) == mine.get(f) for f in ("namespace", "name")) and kept.get("uid") in (
                None,
                mine.get("uid"),
            ):
                return [volume]
        elif dig(volume, "status", "phase") == "Available" and selects(chosen, labels_of(volume)):
            free += [volume] if set(words(spec, "accessModes")) <= set(words(its, "accessModes")) else []
    return sorted(free, key=_capacity)


def _capacity(volume: Obj) -> int:
    return amount("storage", dig(volume, "spec", "capacity", "storage", default=0))


def _provisionable(case: Case, claim: Claim) -> tuple[int, str]:
    name = name_of(claim.storage_class)
    if claim.provisioner in ("", NO_PROVISIONER):
        return 0, f"the StorageClass {name} provisions none"
    terms = [
        tuple(
            (word(one, "key"), "In", tuple(words(one, "values")))
            for one in each(term, "matchLabelExpressions")
        )
        for term in each(claim.storage_class, "allowedTopologies")
    ]
    allowed = 0 if terms else -1
    for term in filter(None, terms):
        allowed |= having_all(case.nodes, term)
    return (
        allowed,
        f"the StorageClass {name} provisions only for {' or '.join(spell(*term) for term in terms)}",
    )


def _with_storage(case: Case, claim: Claim) -> int:
    if not _tracks_capacity(case, claim) or not case.can_read(_CAPACITY):
        return -1
    found = 0
    for pool in case.index.listed(_CAPACITY):
        most = amount("storage", pool.get("maximumVolumeSize", pool.get("capacity", 0)))
        if pool.get("storageClassName") == class_of(claim.obj) and most >= _size(claim):
            found |= having_all(case.nodes, selector(pool.get("nodeTopology")))
    return found


def _selected_node(claim: Claim) -> str:
    return word(claim.obj, "metadata", "annotations", "volume.kubernetes.io/selected-node")


def bars(case: Case) -> Iterator[Bar]:
    claims = [claim for claim in claims_of(case.pod, case.index) if claim.waits_for_pod]
    if not claims or not case.can_read(VOLUME):
        return

    def bar(reason: str, claim: Claim, nodes: int, lacks: str, step: str) -> Bar:
        needs = f"its claim {claim.name} needs {figure('storage', _size(claim))}"

        def title(scope: Scope) -> str:
            where = f"on {scope.best.name} " if case.nodes.all & ~nodes else ""
            return f"{needs}, but {where}{lacks}"

        text = f"no {'room' if reason == 'no_storage' else 'volume'} for {claim.name}"
        return Bar(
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
