"""Finds the flags that a scheduler's binary does not know, and tells removed ones from unknown ones."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Evidence, Finding, Flag, Scheduler, check, listing
from scheddoctor_checks.config.flag_removed import FLAG_REMOVED, flag_removed
from scheddoctor_checks.config.flag_unknown import FLAG_UNKNOWN, flag_unknown


@check(FLAG_REMOVED, FLAG_UNKNOWN)
def rejected_flags(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    if scheduler.has_started:
        return
    # A repeated flag is reported once.
    rejected = {flag.written: flag for flag in scheduler.command.flags if flag.rejected}.values()
    removed = {flag: minor for flag in rejected if (minor := _removed_in(scheduler, flag))}
    if removed:
        yield flag_removed(scheduler, cluster, removed, _evidence(scheduler, list(removed)))
    for flag in rejected:
        if flag not in removed:
            yield flag_unknown(scheduler, cluster, flag, _evidence(scheduler, [flag]))


def _removed_in(scheduler: Scheduler, flag: Flag) -> int | None:
    """Returns the release that removed the flag, if that can be why the scheduler rejects it."""
    release = scheduler.release
    span = release.range_of("flags", flag.written.replace("_", "-"))
    if not scheduler.is_kube_scheduler or span is None or span.removed_in is None:
        return None
    if release.certain and release.minor < span.removed_in:
        return None
    return span.removed_in


def _evidence(scheduler: Scheduler, flags: list[Flag]) -> Evidence:
    """Returns the log line that rejects one of the flags, or else the flags as they are written."""
    names = {name for flag in flags for name in (flag.written, flag.written.replace("_", "-"))}
    for log, match in scheduler.find_in_logs("unknown-flag"):
        if match["flag"] in names:
            return Evidence.of_log(log, match)
    return Evidence(str(scheduler.ref), listing(flags))
