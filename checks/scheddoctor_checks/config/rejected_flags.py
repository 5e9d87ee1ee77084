"""Flags that the scheduler's binary rejects."""

from collections.abc import Iterator

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    Finding,
    Fix,
    Flag,
    Manual,
    RemoveFlag,
    RenameFlag,
    Scheduler,
    SetConfig,
    Stage,
    check,
    listing,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler
from scheddoctor_checks.config.flag_removed import FLAG_REMOVED
from scheddoctor_checks.config.flag_unknown import FLAG_UNKNOWN
from scheddoctor_checks.config.policy_rule_unknown import POLICY_FLAGS, carry_over


@check(FLAG_REMOVED, FLAG_UNKNOWN)
def rejected_flags(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started:
        return
    rejected = list({flag.written: flag for flag in scheduler.command.flags if flag.rejected}.values())
    removed = [flag for flag in rejected if _removed_in(scheduler, flag)]
    if removed:
        yield _removed(scheduler, removed, cluster)
    yield from (_unknown(scheduler, flag, cluster) for flag in rejected if flag not in removed)


def _removed_in(scheduler: Scheduler, flag: Flag) -> int | None:
    name = flag.written.replace("_", "-")
    span = scheduler.release.span("flags", name) if scheduler.is_kube_scheduler else None
    if span is None or span.removed_in is None:
        return None
    return (
        span.removed_in
        if span.removed_in <= scheduler.release.minor or not scheduler.release.certain
        else None
    )


def _refusals(scheduler: Scheduler, flags: list[Flag]) -> list[Evidence]:
    names = {name for flag in flags for name in (flag.written, flag.written.replace("_", "-"))}
    return [
        Evidence.of_log(log, hit) for log, hit in scheduler.logged("unknown-flag") if hit["flag"] in names
    ][:1]


def _removed(scheduler: Scheduler, flags: list[Flag], cluster: Cluster) -> Finding:
    edits: list[Edit] = [RemoveFlag(scheduler, flag) for flag in flags]
    moved = {
        key: flag for flag in flags if (key := scheduler.config.key_of(flag)) and flag.known_value is not None
    }
    edits += [SetConfig(scheduler, key, flag.known_value) for key, flag in moved.items()]
    had_policy = any(flag.name in POLICY_FLAGS for flag in flags)
    edits += carry_over(scheduler) if had_policy else []
    replaced = had_policy or bool(moved)
    since = [
        f"{listing(names)} {'was' if len(names) == 1 else 'were'} removed in 1.{minor}"
        for minor in sorted({_removed_in(scheduler, flag) or 0 for flag in flags})
        for names in [[f"--{flag.written}" for flag in flags if _removed_in(scheduler, flag) == minor]]
    ]
    return FLAG_REMOVED.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: {listing(since)}",
        explanation=f"{scheduler.describe_image(starts_sentence=True)} exits on a flag that it does not know."
        + (
            " A KubeSchedulerConfiguration file, given with --config, holds such settings now."
            if replaced
            else ""
        ),
        evidence=_refusals(scheduler, flags) or [Evidence(str(scheduler.ref), listing(flags))],
        fixes=[
            Fix("Move the settings to a KubeSchedulerConfiguration." if replaced else "Remove them.", *edits),
            *restore_default_scheduler(scheduler, cluster),
        ],
    )


def _unknown(scheduler: Scheduler, flag: Flag, cluster: Cluster) -> Finding:
    span = scheduler.release.span("flags", flag.written)
    edits: list[Edit]
    if flag.name != flag.written and scheduler.release.has_flag(flag.name):
        title, summary = f"--{flag.written} should be --{flag.name}", f"Rename it to --{flag.name}."
        edits = [RenameFlag(scheduler, flag, flag.name)]
    else:
        title = (
            f"--{flag.written} needs 1.{span.since} or later"
            if span and span.since
            else f"it has no --{flag.written}"
        )
        summary, edits = "Remove it.", [RemoveFlag(scheduler, flag)]
    config, kubeconfig = scheduler.config, scheduler.command.value("kubeconfig")
    if flag.name == "config" and kubeconfig and config.data is None:
        edits.append(
            Manual(
                f"--config voids --kubeconfig, so {config.file} must set "
                f"clientConnection.kubeconfig to {kubeconfig}."
            )
        )
    return FLAG_UNKNOWN.finding(
        scheduler,
        blocks=Stage.START,
        title=f"{scheduler.name} cannot start: {title}",
        explanation=f"{scheduler.describe_image(starts_sentence=True)} has no --{flag.written}, "
        "and exits on a flag that it does not know.",
        evidence=_refusals(scheduler, [flag]) or [Evidence(str(scheduler.ref), str(flag))],
        fixes=[Fix(summary, *edits), *restore_default_scheduler(scheduler, cluster)],
    )
