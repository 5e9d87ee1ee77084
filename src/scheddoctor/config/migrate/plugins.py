"""Replaces the plugins that the target has lost, and completes those that it has."""

from typing import Any

from scheddoctor.config.migrate.profile import ProfileEditor
from scheddoctor.config.migrate.tables import TABLES
from scheddoctor.config.migrate.target import GROUP, TargetRelease
from scheddoctor.knowledge import releases
from scheddoctor.kube.objects import Obj, dig

SYSTEM_SPREADING_SINCE = 20  # When PodTopologySpread gained defaultingType.
_FIT = "NodeResourcesFit"
_REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def upgrade_plugins(profile: ProfileEditor, target: TargetRelease) -> None:
    for entry in profile.data.get("pluginConfig", []):
        _retype_args(entry, target)
    if any(name in TABLES.strategies and target.lacks(name) for name in profile.names()):
        _choose_strategy(profile, target)
    if target.lacks("NodeLabel") and "NodeLabel" in profile.listed("filter", "enabled"):
        _labels_to_affinity(profile, target)
    for name in profile.names():
        if name not in releases.plugins():
            target.note(
                f"Kept {name}, which is not in kube-scheduler: your {target.release} build must have it."
            )
        elif target.lacks(name):
            _replace(name, profile, target)
    _add_partners(profile, target)


def _retype_args(entry: Obj, target: TargetRelease) -> None:
    if str(dig(entry, "args", "apiVersion")).startswith(f"{GROUP}/"):
        entry["args"]["apiVersion"] = f"{GROUP}/{target.version}"
    if "args" in entry and entry["name"] in releases.plugins():
        entry["args"] = _lower_initials(entry["args"])
    if (
        entry["name"] == "PodTopologySpread"
        and dig(entry, "args", "defaultConstraints")
        and target.release.minor >= SYSTEM_SPREADING_SINCE
    ):
        # v1beta1 inferred this, and its successors refuse the constraints without it.
        entry["args"].setdefault("defaultingType", "List")


def _lower_initials(value: Any) -> Any:
    """The alpha versions took `Shape` for `shape`."""
    if isinstance(value, dict):
        return {str(key)[:1].lower() + str(key)[1:]: _lower_initials(item) for key, item in value.items()}
    return [_lower_initials(item) for item in value] if isinstance(value, list) else value


def _choose_strategy(profile: ProfileEditor, target: TargetRelease) -> None:
    """Three score plugins became strategies of NodeResourcesFit, which takes only one."""
    listed = profile.listed("score", "enabled")
    running = [name for name in TABLES.strategies if profile.runs("score", name)]
    weights = {name: dig(listed, name, "weight") or 1 for name in running}
    chosen = max(running, key=lambda name: (weights[name], name in listed), default=None)
    args = {name: profile.remove(name) for name in TABLES.strategies}
    if _FIT in listed:
        chosen = None
    elif chosen:
        profile.add("score", "enabled", _FIT, weights[chosen])
        profile.args(_FIT)["scoringStrategy"] = _strategy(chosen, args[chosen])
        target.note(f"{chosen} is now the scoringStrategy of {_FIT}.")
    elif not profile.disables("score", _FIT):
        profile.add("score", "disabled", _FIT)
    for name in TABLES.strategies:
        if name != chosen and (name in running or args[name]):
            why = f"{_FIT} scores by one strategy only" if name in running else "it was not enabled"
            target.note(f"Dropped {name}: {why}.")


def _strategy(plugin: str, args: Obj) -> Obj:
    strategy: Obj = {"type": TABLES.strategies[plugin]}
    if args.get("resources"):
        strategy["resources"] = args["resources"]
    if "shape" in args:
        strategy["requestedToCapacityRatio"] = {"shape": args["shape"]}
    return strategy


def _labels_to_affinity(profile: ProfileEditor, target: TargetRelease) -> None:
    labels = profile.args("NodeLabel")
    if "addedAffinity" in profile.args("NodeAffinity"):
        return  # Left for `_replace` to report.
    rules = [
        {"key": label, "operator": operator}
        for key, operator in TABLES.label_operators.items()
        for label in dig(labels, key, default=[])
    ]
    if not rules:
        return
    terms = {"nodeSelectorTerms": [{"matchExpressions": rules}]}
    profile.args("NodeAffinity")["addedAffinity"] = {_REQUIRED: terms}
    target.note("NodeLabel's filter is now the addedAffinity of NodeAffinity.")
    if not profile.runs("filter", "NodeAffinity"):
        for point in ("filter", "preFilter"):
            profile.take(point, "disabled", "NodeAffinity")
        profile.add("filter", "enabled", "NodeAffinity")
        target.note("That turns NodeAffinity on after all, so pods' own node selectors now count too.")
    profile.take("filter", "enabled", "NodeLabel")
    if "NodeLabel" not in profile.listed("score", "enabled"):
        profile.remove("NodeLabel")


def _replace(name: str, profile: ProfileEditor, target: TargetRelease) -> None:
    heir = target.successor(name)
    renamed = heir == TABLES.renamed_plugins.get(name)
    enabled = any(name in profile.listed(point, "enabled") for point in profile.points())
    for point in profile.points():
        for side in ("enabled", "disabled") if renamed else ("enabled",):
            if heir and (entry := profile.take(point, side, name)):
                profile.add(point, side, heir, entry.get("weight", 0))
    profile.remove(name)
    if heir and (enabled or renamed):
        target.note(f"Replaced {name} with {heir}.")
    elif enabled:
        target.drop(f"the plugin {name}")
    else:
        instead = f" {heir} does its job now, and is left as it was." if heir else ""
        target.note(f"Dropped the entries for {name}, which was not enabled and is gone.{instead}")


def _add_partners(profile: ProfileEditor, target: TargetRelease) -> None:
    for point, plugins in TABLES.partners.items():
        for name, partners in plugins.items():
            if target.lacks(name) or not profile.runs(point, name):
                continue
            for partner, since in partners.items():
                inherited = profile.inherits(point, name) and not profile.disables(partner, name)
                there = inherited or name in profile.listed(partner, "enabled")
                # Disabled by name, it was meant. Under a "*" it may just be newer than the config.
                meant = name in profile.listed(partner, "disabled")
                if since <= target.release.minor and not there and not meant:
                    profile.add(partner, "enabled", name)
                    target.note(f"Enabled {name} at {partner} too, which its {point} relies on.")
