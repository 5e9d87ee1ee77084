"""Expresses a Policy's rules as plugins. `plugins.py` then replaces the plugins that the target lacks."""

from collections.abc import Collection, Iterator

from scheddoctor.config.migrate.plugins import DEFAULTING_TYPE_SINCE
from scheddoctor.config.migrate.profile_editor import ProfileEditor
from scheddoctor.config.migrate.target import TargetRelease
from scheddoctor.knowledge.migration import migration
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj
from scheddoctor.parsing.documents import Document
from scheddoctor.text.spelling import nearest

_RATIO_ARGUMENT = "requestedToCapacityRatioArguments"


def apply_policy(
    document: Document, policy: Obj, config: Obj, profile: ProfileEditor, target: TargetRelease
) -> None:
    """Adds what `policy` says to the config and its profile. `document` gives errors their line."""
    # A list replaces the defaults even if it is empty. Only an absent list keeps them.
    if "predicates" in policy:
        predicates = list(_convertible_rules(document, policy, "predicates", migration().predicates, target))
        _apply_predicates(predicates, profile, target)
    if "priorities" in policy:
        priorities = list(_convertible_rules(document, policy, "priorities", migration().priorities, target))
        _apply_priorities(priorities, profile, target)
    if policy.get("hardPodAffinitySymmetricWeight"):  # In a Policy, 0 means "not set".
        config["hardPodAffinitySymmetricWeight"] = policy["hardPodAffinitySymmetricWeight"]
    if policy.get("extenders"):
        config["extenders"] = [*config.get("extenders", []), *policy["extenders"]]
    if policy.get("alwaysCheckAllPredicates"):
        target.note_dropped("alwaysCheckAllPredicates")


def _convertible_rules(
    document: Document, policy: Obj, section: str, built_in: Collection[str], target: TargetRelease
) -> Iterator[Obj]:
    """Yields the rules that have an equivalent plugin, and notes that the others are dropped."""
    for index, rule in enumerate(policy[section]):
        name, path = rule["name"], (section, index)
        if name in built_in:
            yield {**rule, "argument": {}}  # Upstream ignores the argument of a built-in rule too.
        elif "argument" in rule:
            _require_usable_argument(document, (*path, "argument"), rule["argument"])
            yield rule
        elif name not in migration().advice and (correct_name := nearest(name, built_in)):
            # Dropping a misspelt rule would turn off something that the user wants.
            raise document.error(path, f"unknown name {name} in {section}", f"Did you mean {correct_name}?")
        else:
            target.note_dropped(name)


def _require_usable_argument(document: Document, path: KeyPath, argument: Obj) -> None:
    if len(argument) != 1:
        raise document.error(path, "argument must have exactly one key, such as labelsPresence")
    [(kind, settings)] = argument.items()
    if not any(settings.get(key) for key in ("shape", "labels", "label")):
        raise document.error(path, f"{kind} has no {'shape' if kind == _RATIO_ARGUMENT else 'label'}")


def _configure_plugin(argument: Obj, profile: ProfileEditor) -> str:
    """Adds a rule's argument to the arguments of the equivalent plugin, and returns that plugin's name."""
    [(kind, settings)] = argument.items()
    if kind == _RATIO_ARGUMENT:
        profile.args("RequestedToCapacityRatio").update(settings)
        return "RequestedToCapacityRatio"
    plugin, argument_by_presence = migration().label_arguments[kind]
    labels = profile.args(plugin).setdefault(argument_by_presence[settings.get("presence", False)], [])
    labels.extend(settings.get("labels") or [settings["label"]])
    return plugin


def _apply_predicates(predicates: list[Obj], profile: ProfileEditor, target: TargetRelease) -> None:
    tables = migration()
    wanted = [plugin for name in tables.mandatory_predicates for plugin in tables.predicates[name]]
    for predicate in predicates:
        wanted += tables.predicates.get(predicate["name"]) or [
            _configure_plugin(predicate["argument"], profile)
        ]
    defaults = [name for name in tables.default_plugins["filter"] if not target.lacks(name)]
    for name in wanted:
        if name not in defaults:
            profile.enable("filter", name)
    successors = {target.successor(name) for name in wanted}
    _disable_filters([name for name in defaults if name not in successors], profile, target)


def _disable_filters(names: list[str], profile: ProfileEditor, target: TargetRelease) -> None:
    """Each is disabled by name, because "*" would also turn off filters that are newer than any Policy."""
    for name in names:
        required_points = migration().required_points["filter"].get(name, ())
        for point in ("filter", *migration().disabled_with_filter.get(name, required_points)):
            profile.disable(point, name)
    if names:
        target.note(
            f"Disabled the default filter plugins that the Policy's predicates do not include: "
            f"{', '.join(names)}."
        )


def _apply_priorities(priorities: list[Obj], profile: ProfileEditor, target: TargetRelease) -> None:
    profile.disable("score", "*")
    for priority in priorities:
        _apply_priority(priority, profile, target)
    spreading_priorities = {
        priority["name"]
        for priority in priorities
        if "PodTopologySpread" in migration().priorities.get(priority["name"], {}).values()
    }
    if spreading_priorities == {"EvenPodsSpreadPriority"} and target.release.minor >= DEFAULTING_TYPE_SINCE:
        # The plugin's built-in constraints would do the job of SelectorSpreadPriority, which was left out.
        profile.args("PodTopologySpread")["defaultingType"] = "List"


def _apply_priority(priority: Obj, profile: ProfileEditor, target: TargetRelease) -> None:
    weight = priority["weight"]
    if plugin_by_release := migration().priorities.get(priority["name"]):
        plugin = plugin_by_release[max(since for since in plugin_by_release if since <= target.release.minor)]
    else:
        plugin = _configure_plugin(priority["argument"], profile)
        if _RATIO_ARGUMENT not in priority["argument"]:
            # One plugin scores for all the label rules of its kind, so their weights add up.
            weight += profile.enabled("score").get(plugin, {}).get("weight", 0)
    profile.enable("score", plugin, weight)
