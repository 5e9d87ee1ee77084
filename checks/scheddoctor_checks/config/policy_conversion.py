"""The edits that replace a scheduler's Policy with the equivalent config."""

from collections.abc import Sequence

from scheddoctor.api import Edit, File, Manual, Obj, Scheduler, SetConfig, SetKey, dig, listing


def merge_policy_into_config(scheduler: Scheduler) -> list[Edit]:
    """Returns the edits that add the Policy's extenders and rules to the scheduler's config."""
    config, file = scheduler.config, scheduler.policy
    if file is None or file.parse()[0] is None:
        return [*_create_config_if_absent(scheduler), _copy_extenders_by_hand(scheduler)]
    converted = config.convert_policy(file)
    profile = dig(converted.config, "profiles", 0, default={}) if converted else {}
    # Setting a list in a config that cannot be read would overwrite the entries that it may have.
    config_is_unread = config.file is not None and config.data is None
    if converted is None or config_is_unread or (profile and _chooses_plugins(config.data)):
        return [*_create_config_if_absent(scheduler), _convert_by_hand(scheduler, file)]
    return [
        *_add_extenders(scheduler, converted.config.get("extenders", [])),
        *(SetConfig(scheduler, f"profiles[0].{key}", value) for key, value in profile.items()),
        *_explain(converted.rule_names, converted.notes),
    ]


def rewrite_policy_as_config(scheduler: Scheduler, file: File) -> list[Edit]:
    """Returns the edits that replace the Policy in a file with a config."""
    converted = scheduler.config.convert_policy(file)
    if converted is None:
        return [_convert_by_hand(scheduler, file)]
    return [SetKey(scheduler, file, (), converted.config), *_explain(converted.rule_names, converted.notes)]


def _create_config_if_absent(scheduler: Scheduler) -> list[Edit]:
    """Setting `extenders` creates the config file and --config. An existing file keeps its extenders."""
    return [] if scheduler.config.file else [SetConfig(scheduler, "extenders", [])]


def _add_extenders(scheduler: Scheduler, extenders: list[Obj]) -> list[Edit]:
    if not extenders:
        return _create_config_if_absent(scheduler)
    existing = dig(scheduler.config.data, "extenders", default=[])
    return [SetConfig(scheduler, "extenders", [*existing, *extenders])]


def _convert_by_hand(scheduler: Scheduler, file: File) -> Edit:
    return Manual(
        f"Convert the Policy in {file} by hand, and put its extenders and plugins in the file that --config "
        f"names. `scheddoctor migrate FILE --target-version {scheduler.release}` prints the converted "
        "settings, or tells you what to correct in the Policy first."
    )


def _chooses_plugins(data: Obj | None) -> bool:
    """Returns whether a config has several profiles or plugins of its own, which a merge could contradict."""
    first, second = dig(data, "profiles", 0), dig(data, "profiles", 1)
    return bool(second or dig(first, "plugins") or dig(first, "pluginConfig"))


def _copy_extenders_by_hand(scheduler: Scheduler) -> Edit:
    """Returns the step for a Policy that cannot be read."""
    return Manual(
        f"Copy the extenders from {scheduler.policy or 'the Policy'} to the extenders list of the config "
        "file, because scheddoctor could not read the Policy. Rename enableHttps to enableHTTPS, and write "
        "httpTimeout as a duration, such as 30s. The default plugins replace the Policy's predicates and "
        "priorities."
    )


def _explain(rule_names: Sequence[str], notes: Sequence[str]) -> list[Edit]:
    sentences = [f"Notes from the conversion: {' '.join(notes)}"] if notes else []
    if rule_names:
        sentences.insert(
            0, f"The new config uses plugins instead of the Policy's {listing(rule_names, most=4)}."
        )
    return [Manual(" ".join(sentences))] if sentences else []
