"""Where a pod's volumes are, or can be made."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.evidence.objects import Obj, dig
from scheddoctor.model.fit.answer import Wants
from scheddoctor.model.fit.bar import Bar, Case, Distance, Scope, everywhere
from scheddoctor.model.fit.claims import NO_PROVISIONER, VOLUME, Claim, claims_of, class_of
from scheddoctor.model.fit.matching import (
    having_all,
    labelled,
    matching,
    selector,
    selects,
    spell,
    spell_terms,
)
from scheddoctor.model.fit.reading import amount, asked, each, ending, labels_of, name_of, table, word, words
from scheddoctor.model.fit.words import figure

_NEW, _OLD = "topology.kubernetes.io/", "failure-domain.beta.kubernetes.io/"
_ZONES = [prefix + name for prefix in (_NEW, _OLD) for name in ("zone", "region")]
_CAPACITY = "CSIStorageCapacity"


def _tracks_capacity(case: Case, claim: Claim) -> bool:
    driver = case.index.get("CSIDriver", claim.provisioner)
    return bool(case.rules["storage_capacity"] and dig(driver, "spec", "storageCapacity"))


def wants(case: Case) -> Iterator[Wants]:
    for claim in (claim for claim in claims_of(case.pod, case.index) if claim.waits_for_pod):
        yield Wants(kinds=[(VOLUME, ""), *[(_CAPACITY, "")] * _tracks_capacity(case, claim)])


def bars(case: Case) -> Iterator[Bar]:
    claims = [claim for claim in claims_of(case.pod, case.index) if claim.bound or claim.waits_for_pod]
    if claims and case.can_read(VOLUME):
        yield from _bound(case, [claim for claim in claims if claim.bound])
        yield from _waiting(case, [claim for claim in claims if claim.waits_for_pod])


def _reach(case: Case, volume: Obj) -> int:
    return matching(case.nodes, dig(volume, "spec", "nodeAffinity", "required"), by_name=False)


def _zones(case: Case, claim: Claim) -> Iterator[tuple[str, int]]:
    """A node with no zone or region label at all is taken to be in every zone."""
    nodes, zoned = case.nodes, 0
    for key in _ZONES:
        zoned |= nodes.having(key)
    for key in (key for key in _ZONES if key in labels_of(claim.volume) and not claim.ephemeral):
        zones = tuple(word(claim.volume, "metadata", "labels", key).split("__"))
        allowed = labelled(nodes, (key, "In", zones))
        if case.rules["old_zone_labels_match_new"]:
            allowed |= labelled(nodes, (key.replace(_OLD, _NEW), "In", zones)) & ~nodes.having(key)
        yield spell((key, "In", zones)), nodes.all & (allowed | ~zoned)


def _bound(case: Case, claims: list[Claim]) -> Iterator[Bar]:
    places = [
        (c, spell_terms(dig(c.volume, "spec", "nodeAffinity", "required")), _reach(case, c.volume))
        for c in claims
    ]
    zones = [(claim, *zone) for claim in claims for zone in _zones(case, claim)]

    def tie(plugin: str, reason: str, claim: Claim, spelt: str, allowed: int) -> Bar:
        def title(scope: Scope) -> str:
            held = f"its claim {claim.name} is on a volume that needs {spelt}"
            if not allowed:
                return f"{held}, which no node has"
            if rival:
                return f"{held}, but {rival[0].name} is on one that needs {rival[1]}"
            return scope.but(f"lacks {spelt}, where its claim {claim.name} is")

        rival = next(
            (other for other in places + zones if allowed and other[2] and not other[2] & allowed), None
        )
        return Bar(
            plugin,
            "volumes",
            case.say(reason),
            ~allowed,
            Distance.OUT_OF_REACH,
            f"{claim.name} needs {spelt}",
            title,
            step="Move the data so that all its volumes are in one place"
            if rival
            else f"Add a node with {spelt}, or move the data in {claim.name}",
            origin=f"The volume {claim.volume_name} of its claim {claim.name} ties it to {spelt}.",
        )

    reached = -1  # Of a node's bound claims, the scheduler names only the first that fails.
    for claim, spelt, allowed in places:
        if claim.volume:
            yield replace(tie("VolumeBinding", "volume_affinity", claim, spelt, allowed), counted=reached)
        elif dig(claim.obj, "status", "phase") != "Lost":
            early = bool(case.rules["volume_missing_stops_early"]) and not claim.ephemeral
            bar = everywhere(
                "VolumeZone" if early else "VolumeBinding",
                "volumes",
                case.say("volume_not_found" if early else "volume_missing", name=claim.volume_name),
                f"its claim {claim.name} has lost its volume {claim.volume_name}",
                f"Restore the volume {claim.volume_name}, or replace the claim",
            )
            yield replace(bar, early=early, counted=reached)
        reached &= allowed if claim.volume else 0
    yield from (tie("VolumeZone", "volume_zone", *zone) for zone in zones)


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


def _waiting(case: Case, claims: list[Claim]) -> Iterator[Bar]:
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
            served = lacking & _reach(case, volume) & ~taken[name_of(volume)]
            taken[name_of(volume)] |= served
            lacking &= ~served
        allowed, why = _provisionable(case, claim)
        step = f"Create a PersistentVolume that suits {claim.name}, within reach of {{node}}"
        yield bar("no_volume", claim, lacking & ~allowed, f"no free volume suits it, and {why}", step)
        cramped = lacking & allowed & ~_with_storage(case, claim)
        step = f"Add storage to the StorageClass {class_of(claim.obj)}, or create the claim again with a smaller size"
        yield bar("no_storage", claim, cramped, f"{claim.provisioner} reports less room", step)
        reached &= ~(lacking & ~allowed | cramped)
        if (
            lacking & allowed
            and "CSIDriver" in case.index.objects
            and not case.index.get("CSIDriver", claim.provisioner)
        ):
            case.unevaluated.append(
                f"Its claim {claim.name} needs the provisioner {claim.provisioner} to run, and no CSIDriver has that name."
            )
