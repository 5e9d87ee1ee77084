"""A Policy names predicates that the release lacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    InFile,
    Manual,
    Obj,
    RemoveKey,
    Rule,
    Scheduler,
    SetConfig,
    SetKey,
    Stage,
    check,
    count,
    dig,
    extenders_as_config,
    listing,
    nearest,
)

POLICY_RULE_UNKNOWN = Rule(
    "policy-rule-unknown",
    """A Policy names predicates that the release lacks.

    Predicates and priorities come and go between releases, and a feature gate can
    take some away: `TaintNodesByCondition` replaces the node condition predicates
    with taints. The scheduler exits at the first that it lacks, so each restart
    shows one. This finding lists them all.

    Remove them from the Policy, or correct their spelling.
    """,
)
POLICY_FLAGS = ("policy-config-file", "policy-configmap")
_Section = Literal["predicates", "priorities"]
_SECTIONS: tuple[_Section, ...] = ("predicates", "priorities")


@dataclass(frozen=True)
class _Entry:
    section: _Section
    index: int
    name: str


def _entries(policy: Obj | None) -> Iterator[_Entry]:
    for section in _SECTIONS:
        listed = dig(policy, section)
        for index, entry in enumerate(listed if isinstance(listed, list) else []):
            if dig(entry, "name") and not dig(entry, "argument"):  # One with an argument may have any name.
                yield _Entry(section, index, str(entry["name"]))


def _why_rejected(scheduler: Scheduler, entry: _Entry, refused: set[str]) -> str | None:
    release = scheduler.release
    span = release.span(entry.section, entry.name)
    gates = (scheduler.command.value("feature-gates") or "").lower().split(",")
    removing, adding = release.gate_that_removes(entry.name), release.gate_that_adds(entry.name)
    switched = f"{removing}=false".lower() in gates or f"{adding}=true".lower() in gates
    if entry.name not in refused and (switched or not (release.likely_rejects(span) or removing or adding)):
        return None
    if removing or adding:
        return f"removed by the {removing} gate" if removing else f"off without the {adding} gate"
    return f"not in {release}"


@check(POLICY_RULE_UNKNOWN)
def policy_rules(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.policy
    if file is None or scheduler.has_started or not scheduler.release.has_flag(POLICY_FLAGS[0]):
        return
    policy = file.parse()[0]
    refusals = scheduler.logged("policy-rule")
    refused = {hit["name"] for _, hit in refusals}
    rejected = {entry: why for entry in _entries(policy) if (why := _why_rejected(scheduler, entry, refused))}
    by_reason: dict[str, list[str]] = {}
    for entry, why in rejected.items():
        by_reason.setdefault(why, []).append(entry.name)
    edits: list[Edit] = []
    for entry in reversed(rejected):
        is_typo = scheduler.release.span(entry.section, entry.name) is None
        # Real names are two edits apart: NoVolumeNodeConflict is no slip for NoVolumeZoneConflict.
        meant = nearest(entry.name, scheduler.release.names(entry.section), most_edits=1) if is_typo else None
        path = (entry.section, entry.index)
        edits.append(
            SetKey(scheduler, file, (*path, "name"), meant) if meant else RemoveKey(scheduler, file, path)
        )
    if policy is None and refused:
        by_reason = {"unknown to it, and there may be more": sorted(refused)}
        edits = [Manual(f"In {file}, remove {listing(sorted(refused))}.")]
    if edits:
        yield POLICY_RULE_UNKNOWN.finding(
            scheduler,
            blocks=Stage.START,
            confidence="confirmed"
            if scheduler.release.rejects(None) or len(edits) <= len(refused)
            else "likely",
            title=f"{scheduler.name} cannot start: it lacks {count(len(edits), 'rule')} of its Policy",
            explanation=" ".join(f"{listing(names, most=20)}: {why}." for why, names in by_reason.items())
            + " It reports one per crash.",
            evidence=[Evidence.of_log(*line) for line in refusals[:1]],
            location=InFile(file),
            fixes=[Fix(f"Correct {file}.", *edits)],
        )


def carry_over(scheduler: Scheduler) -> list[Edit]:
    """Moves a Policy's extenders into the config, and says what does not move."""
    file = scheduler.policy
    policy = file.parse()[0] if file else None
    if policy is None:
        copy = Manual(
            f"Copy the extenders from {file or 'the Policy'} into that list. Spell enableHttps as "
            "enableHTTPS, and httpTimeout as a duration (30s). The default plugins take the place of its "
            "predicates and priorities."
        )
        return [SetConfig(scheduler, "extenders", []), copy]
    kept = dig(scheduler.config.data, "extenders", default=[])
    extenders = extenders_as_config(policy, scheduler.release)
    return [SetConfig(scheduler, "extenders", [*kept, *extenders]), *left_behind(policy)]


def left_behind(policy: Obj | None) -> list[Edit]:
    names = [dig(entry, "name") for section in _SECTIONS for entry in dig(policy, section, default=[])]
    note = Manual(f"The default plugins take the place of the Policy's {listing(names, most=4)}.")
    return [note] if names else []
