"""The edits that replace a scheduler's Policy with the equivalent config."""

from collections.abc import Sequence

from scheddoctor.api import Edit, File, Manual, Obj, Scheduler, SetConfig, SetKey, dig, listing


def merge_policy_into_config(scheduler: Scheduler) -> list[Edit]:
    """Returns the edits that add the Policy's extenders and rules to the scheduler's config."""
    config, file = scheduler.config, scheduler.policy
    if file is None or file.parse()[0] is None:
        return _copy_extenders_by_hand(scheduler)
    extenders = dig(config.data, "extenders", default=[])
    converted = config.convert_policy(file)
    profile = dig(converted.config, "profiles", 0, default={}) if converted else {}
    if converted is None or (profile and _chooses_plugins(config.data)):
        # Setting `extenders` creates the config file and --config if there is none yet.
        return [SetConfig(scheduler, "extenders", extenders), _convert_by_hand(scheduler, file)]
    return [
        SetConfig(scheduler, "extenders", [*extenders, *converted.config.get("extenders", [])]),
        *(SetConfig(scheduler, f"profiles[0].{key}", value) for key, value in profile.items()),
        *_explain(converted.rule_names, converted.notes),
    ]


def rewrite_policy_as_config(scheduler: Scheduler, file: File) -> list[Edit]:
    """Returns the edits that replace the Policy in a file with a config."""
    converted = scheduler.config.convert_policy(file)
    if converted is None:
        return [_convert_by_hand(scheduler, file)]
    return [SetKey(scheduler, file, (), converted.config), *_explain(converted.rule_names, converted.notes)]


def _convert_by_hand(scheduler: Scheduler, file: File) -> Edit:
    return Manual(
        f"Convert the Policy in {file} by hand, and put its extenders and plugins in the config that "
        f"--config names. `scheddoctor migrate FILE --target-version {scheduler.release}` prints them, "
        "or says what to correct first."
    )


def _chooses_plugins(data: Obj | None) -> bool:
    """Returns whether a config has several profiles or plugins of its own, which a merge could contradict."""
    first, second = dig(data, "profiles", 0), dig(data, "profiles", 1)
    return bool(second or dig(first, "plugins") or dig(first, "pluginConfig"))


def _copy_extenders_by_hand(scheduler: Scheduler) -> list[Edit]:
    """Returns the edits for a Policy that cannot be read."""
    instruction = Manual(
        f"Copy the extenders from {scheduler.policy or 'the Policy'} into that list. Spell enableHttps as "
        "enableHTTPS, and httpTimeout as a duration (30s). The default plugins take the place of its "
        "predicates and priorities."
    )
    return [SetConfig(scheduler, "extenders", []), instruction]


def _explain(rule_names: Sequence[str], notes: Sequence[str]) -> list[Edit]:
    sentences = list(notes)
    if rule_names:
        sentences.insert(0, f"Plugins take the place of the Policy's {listing(rule_names, most=4)}.")
    return [Manual(" ".join(sentences))] if sentences else []
