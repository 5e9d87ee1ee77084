"""Moves a KubeSchedulerConfiguration's fields to where the target reads them."""

from typing import Any

from scheddoctor.config.migrate.plugins import upgrade_plugins
from scheddoctor.config.migrate.policy import apply_policy
from scheddoctor.config.migrate.profile import ProfileEditor
from scheddoctor.config.migrate.schema import checked
from scheddoctor.config.migrate.tables import TABLES
from scheddoctor.config.migrate.target import GROUP, TargetRelease
from scheddoctor.config.policy_extenders import extenders_as_config
from scheddoctor.knowledge import releases
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.parsing.documents import Document

KIND = "KubeSchedulerConfiguration"
_MILLISECOND = 1_000_000


def upgrade(document: Document | None, policy: Document | None, target: TargetRelease) -> Obj:
    """One config out of a config, a Policy, or a config and the Policy that it runs with."""
    config: Obj = {"apiVersion": f"{GROUP}/{target.version}", "kind": KIND}
    if document:
        config = {**config, **checked(document, _version(document, target), target), **config}
    else:
        config["schedulerName"] = "default-scheduler"
        target.note("If its flags set a scheduler name or leader election, set those in the config too.")
    _upgrade_election(config.get("leaderElection", {}), target)
    profiles = _profiles(config) if "profiles" in target.keys else []
    if policy:
        apply_policy(policy, config, profiles[0] if profiles else ProfileEditor({}), target)
        config.pop("algorithmSource", None)
    if profiles:
        _move_settings(config, profiles, target)
        _upgrade_extenders(config, target)
    for profile in profiles:
        _merge_unreserve(profile, target)
        upgrade_plugins(profile, target)
    result: Obj = _prune(config, "", target)
    return result


def _version(document: Document, target: TargetRelease) -> str:
    written = str(document.data.get("apiVersion"))
    version, known = written.removeprefix(f"{GROUP}/"), releases.config_versions()
    if version not in known:
        hint = f"It must be {GROUP}/ and one of {', '.join(known)}."
        raise document.error(("apiVersion",), f"unknown apiVersion {written}", hint)
    if (since := known[version].since or 0) > target.release.minor:
        cause = f"{version} is newer than {target.release}, and migrate does not go backwards"
        raise document.error(("apiVersion",), cause, f"Give a target of 1.{since} or later.")
    if version != target.version and since < 23 <= target.release.minor:
        target.note("From v1beta3, TaintToleration, NodeAffinity and InterPodAffinity weigh more by default.")
    return version


def _upgrade_election(election: Obj, target: TargetRelease) -> None:
    for old, new in TABLES.renamed_election_keys.items():
        if old in election and f"leaderElection.{old}" not in target.keys:
            value = election.pop(old)
            if election.setdefault(new, value) != value:
                target.note(f"Dropped leaderElection.{old}: {new} is set too, and differs.")
    lock = election.get("resourceLock")
    if lock and target.release.rejects(releases.lock_types().get(lock)):
        election["resourceLock"] = "leases"
        target.note(
            f"Replaced the lock type {lock} with leases. The scheduler needs the right to use that Lease. "
            "Stop the old replicas first, or two may lead at once."
        )


def _profiles(config: Obj) -> list[ProfileEditor]:
    moved = {key: config.pop(key) for key in TABLES.moved_to_profile if key in config}
    if "postFilter" in moved.get("plugins", {}):  # v1alpha1's name for preScore, later given to preemption.
        moved["plugins"]["preScore"] = moved["plugins"].pop("postFilter")
    first, *others = config.get("profiles") or [{}]
    config["profiles"] = [moved | first, *others]
    return [ProfileEditor(data) for data in config["profiles"]]


def _move_settings(config: Obj, profiles: list[ProfileEditor], target: TargetRelease) -> None:
    """Those that became a matter for each profile's plugins."""
    gone = {key: value for key, value in config.items() if key not in target.keys}
    provider = dig(gone, "algorithmSource", "provider")
    for profile in profiles:
        for key, (plugin, argument) in TABLES.moved_to_arguments.items():
            if key in gone:
                profile.args(plugin).setdefault(argument, gone[key])
        if gone.get("disablePreemption"):
            profile.add("postFilter", "disabled", "DefaultPreemption")
        if provider == "ClusterAutoscalerProvider":
            profile.add("score", "disabled", "NodeResourcesLeastAllocated")
            profile.add("score", "enabled", "NodeResourcesMostAllocated", 1)
    for key in gone.keys() & {*TABLES.moved_to_arguments, "disablePreemption"}:
        del config[key]
    if provider in ("DefaultProvider", "ClusterAutoscalerProvider"):
        del config["algorithmSource"]["provider"]


def _merge_unreserve(profile: ProfileEditor, target: TargetRelease) -> None:
    if "profiles[].plugins.unreserve" not in target.keys:
        for name in profile.listed("unreserve", "enabled"):
            profile.take("unreserve", "enabled", name)
            profile.add("reserve", "enabled", name)


def _upgrade_extenders(config: Obj, target: TargetRelease) -> None:
    if "extenders[].enableHttps" in target.keys:
        return  # v1alpha2 spells them, and counts time, as a Policy does.
    for extender in config.get("extenders", []):
        timeout = extender.get("httpTimeout")
        if isinstance(timeout, int) and timeout % _MILLISECOND:
            target.note(f"An extender's httpTimeout of {timeout} means nanoseconds. Is that what you meant?")
    config["extenders"] = extenders_as_config(config, target.release)


def _prune(value: Any, field: str, target: TargetRelease) -> Any:
    """Drops, by name, what the target has no field for, and in silence what is empty."""
    if isinstance(value, list):
        items = [_prune(item, f"{field}[]", target) for item in value]
        return items if any(items) else []
    if not isinstance(value, dict) or field.endswith(".args"):
        return value
    kept = {}
    for key, item in value.items():
        path = f"{field}.{key}".removeprefix(".")
        if path in target.keys:
            kept[key] = _prune(item, path, target)
        elif item not in ({}, [], ""):
            target.drop(path)
    return {key: item for key, item in kept.items() if item not in ({}, [])}
