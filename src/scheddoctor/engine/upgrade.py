"""`diagnose --target-version`: what would stop each scheduler from starting on another release."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from scheddoctor.engine.ranking import fold_and_rank
from scheddoctor.engine.runner import run_checks
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.findings.check import Check
from scheddoctor.findings.finding import Finding, Stage
from scheddoctor.fixes.planner import Planner
from scheddoctor.knowledge.releases import NEWEST
from scheddoctor.kube.objects import Obj, Ref
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import Scope


@dataclass(frozen=True)
class Outlook:
    minor: int
    findings: dict[Finding, list[Obj]]
    """Each with its planned fixes."""
    gaps: list[Obj]
    crashed: dict[str, Exception]


def look_ahead(
    query_cache: QueryCache,
    today: Cluster,
    scope: Scope,
    checks: list[Check],
    wanted: Collection[str],
    kubectl_flags: Sequence[str],
) -> Outlook:
    assert scope.target_minor
    minor, shared = scope.target_minor, query_cache.with_own_misses()
    # Today's findings are no yardstick, as they rest on pods and logs. Each release is modelled alike.
    known: set[tuple[str, Ref, Hashable]] = set()
    for release in sorted({each.release.minor for each in today.schedulers}):
        own = {each.ref for each in today.schedulers if each.release.minor == release}
        found, _ = run_checks(checks, Cluster(shared, replace(scope, target_minor=release)))
        known |= {_identity(each) for each in found if each.subject in own and each.blocks is Stage.START}
    future = Cluster(shared, scope)
    found, crashed = run_checks(checks, future)
    new = [each for each in found if _stops_start(each) and each.rule.id in wanted]
    warnings = fold_and_rank([_as_warning(each, minor) for each in new if _identity(each) not in known])
    planner = Planner(future, kubectl_flags)
    planned = {each: [_for_later(fix, minor) for fix in planner.plan(each.fixes[:1])] for each in warnings}
    return Outlook(minor, planned, [*_gaps(future, minor), *unmeasured(minor)], crashed)


def unmeasured(target: int | None) -> list[Obj]:
    """Of a release newer than the data, only the earlier removals are known."""
    if target is None or target <= NEWEST:
        return []
    reason = f"1.{target} is newer than 1.{NEWEST}, the last that is known here"
    remedy = "Read its release notes, or upgrade scheddoctor."
    return [{"check": "release", "reason": reason, "remedy": remedy}]


def _identity(finding: Finding) -> tuple[str, Ref, Hashable]:
    return finding.rule.id, finding.subject, finding.key


def _stops_start(finding: Finding) -> bool:
    is_its_own = finding.scheduler is not None and finding.scheduler.ref == finding.subject
    return is_its_own and finding.blocks is Stage.START and not finding.rule.symptom


def _as_warning(finding: Finding, minor: int) -> Finding:
    title = f"On 1.{minor}, {finding.title}"
    return replace(finding, title=title, severity="warning", pods=(), blocks=None)


def _for_later(fix: Obj, minor: int) -> Obj:
    """Today's release may refuse the edit, or act otherwise on it. So `commands` stays empty."""
    script = "\n".join(["At that time, run:", *fix["commands"]])
    return fix | {
        "summary": f"Not today, but together with the move to 1.{minor}. {fix['summary']}",
        "steps": [*fix["steps"], script] if fix["commands"] else fix["steps"],
        "commands": [],
    }


def _gaps(future: Cluster, minor: int) -> Iterator[Obj]:
    unread = [
        str(file)
        for each in future.schedulers
        if each.is_kube_scheduler and (file := each.config.file) and file.text is None and not file.absent
    ]
    if not any(each.is_platform_default for each in future.schedulers):
        unread.append("the default scheduler's settings")
    for what in dict.fromkeys(unread):
        yield {
            "check": "upgrade",
            "reason": f"the API does not show {what}",
            "remedy": f"If you run it, check that with `scheddoctor lint --target-version 1.{minor}`.",
        }
