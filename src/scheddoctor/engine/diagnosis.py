"""One run, from a source of evidence to the report."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, dataclass, field, fields, replace

from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.ranking import fold_and_rank
from scheddoctor.engine.runner import run_checks
from scheddoctor.engine.upgrade import look_ahead
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.findings.finding import Finding
from scheddoctor.fixes.planner import Planner
from scheddoctor.kube.objects import Obj
from scheddoctor.model.baseline import baseline
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import Scope, scheduler_name_of
from scheddoctor.report.builder import build_report


@dataclass(frozen=True)
class Request:
    scope: Scope = field(default_factory=Scope)
    only: Collection[str] = ()
    skip: Collection[str] = ()
    kubectl_flags: Sequence[str] = ()
    """What the printed commands need in order to reach the same cluster."""
    for_bundle: bool = False

    def to_saved(self) -> Obj:
        return asdict(self.scope) | {
            "only": self.only,
            "skip": self.skip,
            "kubectl_flags": self.kubectl_flags,
        }

    @classmethod
    def from_saved(cls, options: Obj) -> "Request":
        scope = Scope(**{each.name: options[each.name] for each in fields(Scope) if each.name in options})
        only, skip, kubectl_flags = (tuple(options.get(key, ())) for key in ("only", "skip", "kubectl_flags"))
        return cls(scope, only, skip, kubectl_flags)


def diagnose(
    query_cache: QueryCache,
    catalog: Catalog,
    request: Request,
    progress: Callable[[str], None] = lambda _: None,
) -> Obj:
    wanted = catalog.select(request.only, request.skip)
    progress("Finding schedulers and waiting pods")
    cluster = Cluster(query_cache, replace(request.scope, target_minor=None))
    if request.for_bundle:
        query_cache.prefetch(*baseline(cluster.schedulers))
    progress("Running checks")
    checks = [check for check in catalog.checks if any(rule.id in wanted for rule in check.rules)]
    found, crashed = run_checks(checks, cluster)
    findings = fold_and_rank([finding for finding in found if finding.rule.id in wanted])
    planner = Planner(cluster, request.kubectl_flags)
    shown = {
        finding: planner.plan(finding.fixes) for finding in findings if _concerns_target(finding, cluster)
    }
    partial = wanted != set(catalog.rules) or bool(catalog.broken)
    outlook = None
    if request.scope.target_minor:
        outlook = look_ahead(query_cache, cluster, request.scope, checks, wanted, request.kubectl_flags)
        crashed |= outlook.crashed
    return build_report(
        cluster,
        query_cache,
        findings,
        shown,
        catalog.broken | crashed,
        outlook,
        request.kubectl_flags,
        partial=partial,
    )


def _concerns_target(finding: Finding, cluster: Cluster) -> bool:
    target, scheduler = cluster.target, finding.scheduler
    if target is None or finding.pods or finding.subject == target.ref:
        return True
    if scheduler is None:
        return False
    is_its_pod = any(instance.ref == target.ref for instance in scheduler.instances)
    return is_its_pod or scheduler_name_of(target.pod_spec) in (*scheduler.names, *scheduler.intended_names)
