"""The config has a key that its version lacks."""

from collections.abc import Iterator, Sequence

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    InFile,
    LogMatch,
    Manual,
    RemoveKey,
    RenameKey,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    UnknownKey,
    check,
    dotted,
    listing,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.problems import is_upstream_or_failing, startup_problem
from scheddoctor_checks.summary import Summary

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
    # The scheduler words an unknown argument of a plugin in the same way as an unknown key.
    argument_errors = [match.line for _, match in scheduler.find_in_exit_logs("plugin-args")]
    logged = [
        (log, match)
        for log, match in scheduler.find_in_exit_logs("config-key")
        if match.line not in argument_errors
    ]
    evidence = [Evidence.of_log(log, match) for log, match in logged[:1]]
    if config.data is None and logged:
        name = logged[0][1]["key"]
        yield _finding(
            scheduler, cluster, file, [name], [Manual(f"In {file}, correct or remove {name}.")], evidence
        )
    elif config.unknown_keys and is_upstream_or_failing(scheduler):
        names = [_describe(key) for key in config.unknown_keys]
        edits = [edit for key in config.unknown_keys for edit in _corrections(scheduler, file, key)]
        yield _finding(scheduler, cluster, file, names, edits, evidence)


def from_log(match: LogMatch) -> Summary:
    return Summary(startup_problem(_cause([match["key"]])), f"Correct or remove {match['key']}.")


def _cause(names: Sequence[str]) -> str:
    return f"its config has the unknown key {listing(names, most=2)}"


def _finding(
    scheduler: Scheduler,
    cluster: Cluster,
    file: File,
    names: list[str],
    edits: list[Edit],
    evidence: list[Evidence],
) -> Finding:
    config, cause = scheduler.config, _cause(names)
    is_fatal = config.strict and not scheduler.has_started
    fixes = [Fix(f"Correct {file}.", *edits)]
    if is_fatal:
        effect = "It exits on such a key."
        fixes += restore_default_scheduler(scheduler, cluster)
    elif config.strict:
        effect = "It exits on such a key, so it will not start again."
    else:
        effect = f"{scheduler.release} drops such a key in silence, and uses the default."
    return CONFIG_KEY_UNKNOWN.finding(
        scheduler,
        blocks=Stage.START if is_fatal else None,
        title=f"{scheduler.name} {startup_problem(cause)}" if is_fatal else f"{scheduler.name}: {cause}",
        explanation=f"A {config.schema_version} config has no {listing(names)}. {effect}",
        evidence=evidence,
        location=InFile(file),
        fixes=fixes,
    )


def _describe(key: UnknownKey) -> str:
    correction = dotted(key.correct_path) or key.correct_name
    return f"{dotted(key.path)} (for {correction})" if correction else dotted(key.path)


def _corrections(scheduler: Scheduler, file: File, key: UnknownKey) -> list[Edit]:
    if key.correct_name:
        return [RenameKey(scheduler, file, key.path, key.correct_name)]
    removal = RemoveKey(scheduler, file, key.path)
    if not key.correct_path or key.value is None:
        return [removal]
    return [SetKey(scheduler, file, scheduler.config.as_written(key.correct_path), key.value), removal]
