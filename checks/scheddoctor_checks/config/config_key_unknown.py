"""The config has a key that its version lacks."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    InFile,
    Manual,
    RemoveKey,
    RenameKey,
    Rule,
    Scheduler,
    Stage,
    UnknownKey,
    check,
    dotted,
    listing,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.problems import change, suspect

CONFIG_KEY_UNKNOWN = Rule(
    "config-key-unknown",
    """The config has a key that its version lacks.

    From 1.18 the scheduler exits on an unknown key. Before that it drops the key in
    silence and uses the default, which makes this a warning.

    Correct its spelling, or remove it. A top-level `schedulerName`, which v1alpha1
    had, belongs in a profile.
    """,
)


@check(CONFIG_KEY_UNKNOWN)
def config_keys(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    config, file = scheduler.config, scheduler.config.file
    if file is None or not scheduler.is_kube_scheduler:
        return
    of_plugins = [hit.line for _, hit in scheduler.logged_at_exit("plugin-args")]
    logged = [(log, hit) for log, hit in scheduler.logged_at_exit("config-key") if hit.line not in of_plugins]
    keys = config.unknown_keys
    fatal = config.strict and not scheduler.has_started
    if not suspect(scheduler):
        keys = []
    names = [_described(key) for key in keys]
    edits = [edit for key in keys for edit in _corrected(scheduler, file, key)]
    if config.data is None and logged:
        names = [logged[0][1]["key"]]
        edits = [Manual(f"In {file}, correct or remove {names[0]}.")]
    if not edits:
        return
    fault = f"its config has the unknown key {listing(names, most=2)}"
    effect = "It exits on such a key" + ("." if fatal else ", so it will not start again.")
    yield CONFIG_KEY_UNKNOWN.finding(
        scheduler,
        blocks=Stage.START if fatal else None,
        title=f"{scheduler.name} cannot start: {fault}" if fatal else f"{scheduler.name}: {fault}",
        explanation=f"A {config.schema_version} config has no {listing(names)}. "
        + (
            effect
            if config.strict
            else f"{scheduler.release} drops such a key in silence, and uses the default."
        ),
        evidence=[Evidence.of_log(*line) for line in logged[:1]],
        location=InFile(file),
        fixes=[
            Fix(f"Correct {file}.", *edits),
            *(restore_default_scheduler(scheduler, cluster) if fatal else []),
        ],
    )


def _described(key: UnknownKey) -> str:
    if key.home:
        return f"{dotted(key.path)} (for {dotted(key.home)})"
    return dotted(key.path) + (f" (for {key.meant})" if key.meant else "")


def _corrected(scheduler: Scheduler, file: File, key: UnknownKey) -> list[Edit]:
    if key.meant:
        return [RenameKey(scheduler, file, key.path, key.meant)]
    moved = change(scheduler, key.home, key.value) if key.home else []
    return [*moved, RemoveKey(scheduler, file, key.path)]
