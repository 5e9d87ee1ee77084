"""Where a pod's bound volumes are."""

from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes, everywhere
from scheddoctor.fit.claims import VOLUME, Claim, claims_of, is_lost
from scheddoctor.fit.matching import HOSTNAME, labelled, matching, spell_terms
from scheddoctor.kube.fields import get_list, get_str, labels_of
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.kube.selectors import Requirement, format_selector

_NEW, _OLD = "topology.kubernetes.io/", "failure-domain.beta.kubernetes.io/"
_ZONES = [prefix + name for prefix in (_NEW, _OLD) for name in ("zone", "region")]


def reach(case: FitContext, volume: Obj) -> int:
    return matching(case.nodes, dig(volume, "spec", "nodeAffinity", "required"), by_name=False)


def _zones(case: FitContext, claim: Claim) -> Iterator[tuple[str, int]]:
    """A node with no zone or region label at all is taken to be in every zone."""
    nodes, zoned = case.nodes, 0
    for key in _ZONES:
        zoned |= nodes.having(key)
    for key in (key for key in _ZONES if key in labels_of(claim.volume) and not claim.ephemeral):
        zones = tuple(get_str(claim.volume, "metadata", "labels", key).split("__"))
        allowed = labelled(nodes, Requirement(key, "In", zones))
        if case.rules["old_zone_labels_match_new"]:
            allowed |= labelled(nodes, Requirement(key.replace(_OLD, _NEW), "In", zones)) & ~nodes.having(key)
        yield format_selector(Requirement(key, "In", zones)), nodes.all & (allowed | ~zoned)


def bars(case: FitContext) -> Iterator[FilterFailure]:
    claims = [claim for claim in claims_of(case.pod, case.index) if claim.bound]
    if not claims or not case.can_read(VOLUME):
        return
    places = [
        (c, spell_terms(dig(c.volume, "spec", "nodeAffinity", "required")), reach(case, c.volume))
        for c in claims
    ]
    zones = [(claim, *zone) for claim in claims for zone in _zones(case, claim)]

    def tie(plugin: str, reason: str, claim: Claim, spelt: str, allowed: int) -> FilterFailure:
        def title(scope: NearestNodes) -> str:
            held = f"its claim {claim.name} is on a volume that needs {spelt}"
            if not allowed:
                return f"{held}, which no node has"
            if rival:
                return f"{held}, but {rival[0].name} is on one that needs {rival[1]}"
            return scope.but(f"lacks {spelt}, where its claim {claim.name} is")

        rival = next(
            (other for other in places + zones if allowed and other[2] and not other[2] & allowed), None
        )
        return FilterFailure(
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
        elif not is_lost(case, claim):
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


def named(case: FitContext) -> set[str] | None:
    """The only nodes that some releases look at: those named by the hostnames of the pod's volumes."""
    per_volume = []
    for claim in claims_of(case.pod, case.index) if case.rules["volumes_name_nodes"] else ():
        names: set[str] = set()
        for term in get_list(claim.volume, "spec", "nodeAffinity", "required", "nodeSelectorTerms"):
            hosts = [
                set(r[2])
                for r in map(Requirement.of, get_list(term, "matchExpressions"))
                if r[:2] == (HOSTNAME, "In")
            ]
            names |= set.intersection(*hosts) if hosts else set()
        per_volume += [names] if names and claim.bound else []
    return set.intersection(*per_volume) if per_volume else None
