"""The `@check` decorator."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import signature

from scheddoctor.evidence.extra_fields import require_allowed
from scheddoctor.evidence.queries import Field
from scheddoctor.findings.finding import Finding, Rule
from scheddoctor.kube.objects import KINDS, Kind
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import PodShape
from scheddoctor.model.scheduler import Scheduler

CheckFunction = Callable[..., Iterator[Finding]]


@dataclass(frozen=True)
class Check:
    name: str
    run: CheckFunction
    over: type[Scheduler | PodShape | Cluster]
    """The type of its first parameter. The check is run once for each object of that type."""
    rules: tuple[Rule, ...]
    reads: tuple[Kind, ...]
    fields: tuple[Field, ...] = ()


def check(
    *rules: Rule,
    reads: Sequence[str | Kind] = (),
    fields: Mapping[str | Kind, Sequence[str]] | None = None,
) -> Callable[[CheckFunction], Check]:
    """Declares a generator of findings as a check. Its first parameter's annotation says what it runs on:

        def for_each_scheduler(scheduler: Scheduler, cluster: Cluster)
        def for_each_group_of_pods(shape: PodShape, cluster: Cluster)
        def once(cluster: Cluster)

    `reads` lists the kinds that it reads, other than those that the model reads anyway.

    `fields` lists, by kind, the fields that it needs, as in `{"Pod": ["spec.containers.securityContext"]}`.
    Redaction drops most fields that no check declares.
    """

    def declare(run: CheckFunction) -> Check:
        over = next((first.annotation for first in signature(run, eval_str=True).parameters.values()), None)
        if over is None or over not in (Scheduler, PodShape, Cluster):
            raise TypeError(
                f"annotate the first parameter of {run.__name__} as Scheduler, PodShape or Cluster"
            )
        name = run.__name__.replace("_", "-")
        return Check(name, run, over, rules, tuple(map(_kind, reads)), _declared_fields(fields or {}))

    return declare


def _kind(kind: str | Kind) -> Kind:
    if isinstance(kind, Kind):
        return kind
    if kind not in KINDS:
        raise ValueError(
            f'scheddoctor does not know the kind "{kind}": check its spelling, or pass '
            "Kind(name, api_version, plural) instead of the name"
        )
    return KINDS[kind]


def _declared_fields(paths_by_kind: Mapping[str | Kind, Sequence[str]]) -> tuple[Field, ...]:
    fields: list[Field] = []
    for kind, paths in paths_by_kind.items():
        if isinstance(paths, str):
            raise TypeError(
                f'the fields of {kind} must be a list of paths, such as ["{paths}"], not a string'
            )
        fields += [Field(_kind(kind), path) for path in paths]
    for field in fields:
        require_allowed(field)
    return tuple(fields)
