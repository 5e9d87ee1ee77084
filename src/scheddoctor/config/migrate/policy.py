"""Says in plugins what a Policy says. `plugins.py` then replaces those that the target has lost."""

from collections.abc import Iterator

from scheddoctor.config.migrate.plugins import SYSTEM_SPREADING_SINCE
from scheddoctor.config.migrate.profile import ProfileEditor
from scheddoctor.config.migrate.schema import checked
from scheddoctor.config.migrate.tables import TABLES
from scheddoctor.config.migrate.target import TargetRelease
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj
from scheddoctor.parsing.documents import Document
from scheddoctor.text.spelling import nearest

_RATIO = "requestedToCapacityRatioArguments"


def apply_policy(document: Document, config: Obj, profile: ProfileEditor, target: TargetRelease) -> None:
    if "profiles" not in target.keys:
        cause = f"the config of {target.release} cannot hold what a Policy says"
        raise document.error((), cause, "Keep the Policy, or migrate to 1.18 or later.")
    policy = checked(document, None, target)
    # A list replaces the defaults, even an empty one. Only an absent list keeps them.
    if "predicates" in policy:
        _filters(list(_rules(document, policy, "predicates", target)), profile, target)
    if "priorities" in policy:
        _scores(list(_rules(document, policy, "priorities", target)), profile, target)
    if policy.get("hardPodAffinitySymmetricWeight"):  # 0 is a Policy's "not set".
        config["hardPodAffinitySymmetricWeight"] = policy["hardPodAffinitySymmetricWeight"]
    if policy.get("extenders"):
        config["extenders"] = [*config.get("extenders", []), *policy["extenders"]]
    if policy.get("alwaysCheckAllPredicates"):
        target.drop("alwaysCheckAllPredicates")
    target.note(
        "Pass the result with --config, and remove the --policy-* and --use-legacy-policy-config flags. "
        "--config voids --kubeconfig: set clientConnection.kubeconfig, unless it runs as a ServiceAccount."
    )


def _rules(document: Document, policy: Obj, section: str, target: TargetRelease) -> Iterator[Obj]:
    """Those that have an equivalent. As upstream, a built-in name outranks an argument."""
    known = TABLES.predicates.keys() if section == "predicates" else TABLES.priorities.keys()
    for index, rule in enumerate(policy[section]):
        name, path = rule["name"], (section, index)
        if section == "priorities" and not rule.get("weight"):
            raise document.error(path, f"{name} needs a weight above 0")
        if name in known:
            yield {**rule, "argument": {}}
        elif "argument" in rule:
            _check_argument(document, path, rule["argument"])
            yield rule
        elif name not in TABLES.advice and (meant := nearest(name, known)):
            # Dropping a slip would turn off a rule that the user wants.
            raise document.error(path, f"{section} has no {name}", f"Did you mean {meant}?")
        else:
            target.drop(name)


def _check_argument(document: Document, path: KeyPath, argument: Obj) -> None:
    if len(argument) != 1:
        raise document.error((*path, "argument"), "an argument must be of exactly one kind")
    [(kind, given)] = argument.items()
    if not any(given.get(key) for key in ("shape", "labels", "label")):
        raise document.error((*path, "argument"), f"{kind} has no {'shape' if kind == _RATIO else 'label'}")


def _configure(argument: Obj, profile: ProfileEditor) -> str:
    """Hands a rule's argument to its plugin, and names that plugin."""
    [(kind, given)] = argument.items()
    if kind == _RATIO:
        profile.args("RequestedToCapacityRatio").update(given)
        return "RequestedToCapacityRatio"
    plugin, keys = TABLES.label_arguments[kind]
    labels = profile.args(plugin).setdefault(keys[given.get("presence", False)], [])
    labels.extend(given.get("labels") or [given["label"]])
    return plugin


def _filters(rules: list[Obj], profile: ProfileEditor, target: TargetRelease) -> None:
    wanted = [plugin for name in TABLES.mandatory_predicates for plugin in TABLES.predicates[name]]
    for rule in rules:
        wanted += TABLES.predicates.get(rule["name"]) or [_configure(rule["argument"], profile)]
    defaults = [name for name in TABLES.defaults["filter"] if not target.lacks(name)]
    for name in wanted:
        if name not in defaults:
            profile.add("filter", "enabled", name)
    # By name, not with "*", which would also turn off the filters that are newer than any Policy.
    unwanted = [name for name in defaults if name not in map(target.successor, wanted)]
    for name in unwanted:
        for point in ("filter", *TABLES.off_with_filter.get(name, TABLES.partners["filter"].get(name, ()))):
            profile.add(point, "disabled", name)
    if unwanted:
        target.note(f"The Policy leaves out these default filters, so they stay off: {', '.join(unwanted)}.")


def _scores(rules: list[Obj], profile: ProfileEditor, target: TargetRelease) -> None:
    minor = target.release.minor
    profile.add("score", "disabled", "*")
    for rule in rules:
        weight = rule["weight"]
        if by_release := TABLES.priorities.get(rule["name"]):
            plugin = by_release[max(since for since in by_release if since <= minor)]
        else:
            plugin = _configure(rule["argument"], profile)
            if _RATIO not in rule["argument"]:  # One plugin scores for all the rules of its kind.
                weight += profile.listed("score", "enabled").get(plugin, {}).get("weight", 0)
        profile.add("score", "enabled", plugin, weight)
    spreading = {
        r["name"] for r in rules if "PodTopologySpread" in TABLES.priorities.get(r["name"], {}).values()
    }
    if spreading == {"EvenPodsSpreadPriority"} and minor >= SYSTEM_SPREADING_SINCE:
        # The plugin's built-in constraints do the job of SelectorSpreadPriority, which was left out.
        profile.args("PodTopologySpread")["defaultingType"] = "List"
