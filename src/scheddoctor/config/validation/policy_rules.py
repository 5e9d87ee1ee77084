"""Finds the predicates and priorities of a Policy that a release lacks."""

from collections.abc import Collection
from dataclasses import dataclass

from scheddoctor.config.command_line import CommandLine
from scheddoctor.config.field_paths import list_entries
from scheddoctor.config.release import Release, Table
from scheddoctor.knowledge import releases
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj
from scheddoctor.text.spelling import nearest

_SECTIONS: tuple[Table, ...] = ("predicates", "priorities")


@dataclass(frozen=True)
class UnknownPolicyRule:
    path: KeyPath
    name: str
    reason: str
    """Why the rule is unknown, as the words before its name: `kube-scheduler 1.15 does not have`."""
    correct_name: str | None
    """The name of the intended rule, if `name` is a typo."""


def unknown_policy_rules(
    policy: Obj | None, command: CommandLine, release: Release, refused_rules: Collection[str] = ()
) -> list[UnknownPolicyRule]:
    """`refused_rules` has the names that the scheduler's log says it lacks."""
    unknown = []
    for section in _SECTIONS:
        for path, rule in list_entries(policy, section):
            if not rule.get("name") or rule.get("argument"):  # A rule with an argument may have any name.
                continue
            name = str(rule["name"])
            if name in refused_rules or _release_lacks(section, name, command, release):
                correct_name = _correct_name(section, name, release)
                unknown.append(UnknownPolicyRule(path, name, _reason(name, release), correct_name))
    return unknown


def _release_lacks(section: Table, name: str, command: CommandLine, release: Release) -> bool:
    gate_settings = (command.value("feature-gates") or "").lower().split(",")
    removing_gate = releases.removed_by_gate(name, release.minor)
    adding_gate = releases.added_by_gate(name, release.minor)
    if removing_gate and f"{removing_gate.lower()}=false" in gate_settings:
        return False
    if adding_gate and f"{adding_gate.lower()}=true" in gate_settings:
        return False
    return bool(removing_gate or adding_gate) or release.likely_rejects(release.range_of(section, name))


def _reason(name: str, release: Release) -> str:
    if gate := releases.removed_by_gate(name, release.minor):
        return f"The feature gate {gate} removes"
    if gate := releases.added_by_gate(name, release.minor):
        return f"The feature gate {gate} must be enabled to use"
    return f"kube-scheduler {release} does not have"


def _correct_name(section: Table, name: str, release: Release) -> str | None:
    if release.range_of(section, name):
        return None
    # Real names can be two edits apart: NoVolumeNodeConflict is not a typo for NoVolumeZoneConflict.
    return nearest(name, release.names(section), most_edits=1)
