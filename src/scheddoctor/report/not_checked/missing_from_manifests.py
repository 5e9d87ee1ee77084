"""Reports what the input files of `lint` could have shown and do not.

Pods, Leases and RBAC objects are never expected of them, so those are not listed.
"""

from collections.abc import Hashable, Iterator
from enum import Enum, auto

from scheddoctor.config.file import File
from scheddoctor.evidence.queries import NodeFile
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.report.results import LintedUnit, LintResult
from scheddoctor.report.types import NotCheckedEntry

_REMEDY_BY_STORAGE = {
    "node": "Lint on the node, or give --host-root.",
    "configmap": "Give its manifest too.",
    "api": "Give its manifest too.",
}


class _Cause(Enum):
    FILE_UNREADABLE = auto()
    FILE_WITHHELD = auto()
    FILE_NOT_GIVEN = auto()
    IMAGE_NAMES_NO_RELEASE = auto()
    IMAGE_NOT_UPSTREAM = auto()
    RELEASE_ASSUMED = auto()


_Gap = tuple[_Cause, str, NotCheckedEntry]
"""The cause, the name of the file, image or release that it concerns, and the entry."""


def missing_from_manifests_entries(result: LintResult) -> list[NotCheckedEntry]:
    """Lists each gap once, though several schedulers may share a file or an image."""
    entries: dict[Hashable, NotCheckedEntry] = {}
    for linted in result.units:
        for scheduler in linted.schedulers:
            for cause, name, entry in _gaps(scheduler, linted, result.target_minor):
                entries.setdefault((cause, name), entry)
    return list(entries.values())


def _gaps(scheduler: Scheduler, linted: LintedUnit, target_minor: int | None) -> Iterator[_Gap]:
    if not scheduler.is_kube_scheduler:
        return
    for file in (scheduler.config.file, scheduler.policy):
        if file and file.is_unread:
            yield _unread_file(file, linted)
    if gap := _uncertain_release(scheduler, linted, target_minor):
        yield gap


def _unread_file(file: File, linted: LintedUnit) -> _Gap:
    failure = linted.missed.get(NodeFile(file.path))
    if failure and failure.detail:
        cause = _Cause.FILE_UNREADABLE
        reason, remedy = failure.detail, "Run as root, or check the path."
    elif file.local:
        cause = _Cause.FILE_WITHHELD
        reason, remedy = "it looks like a kubeconfig or a key, or is no text", "Check the path."
    else:
        cause = _Cause.FILE_NOT_GIVEN
        reason, remedy = "not among the files", _REMEDY_BY_STORAGE.get(file.storage, "Lint it by itself.")
    return cause, str(file), NotCheckedEntry(check="config", reason=f"{file}: {reason}", remedy=remedy)


def _uncertain_release(scheduler: Scheduler, linted: LintedUnit, target_minor: int | None) -> _Gap | None:
    image, release = scheduler.image, scheduler.release
    if not release.certain:
        cause, name = _Cause.IMAGE_NAMES_NO_RELEASE, image
        reason, remedy = f"{image} does not name one", "Give --target-version."
    elif not release.is_upstream:
        cause, name = _Cause.IMAGE_NOT_UPSTREAM, image
        reason = f"{image} is not upstream's, and may have flags, keys and plugins of its own"
        remedy = "Run its binary with --write-config-to."
    elif linted.unit.form == "server" and not target_minor:
        cause, name = _Cause.RELEASE_ASSUMED, str(release)
        reason, remedy = f"the file does not name one, so {release} was assumed", "Give --target-version."
    else:
        return None
    return cause, name, NotCheckedEntry(check="release", reason=reason, remedy=remedy)
