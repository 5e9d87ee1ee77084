"""Declares a check."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from inspect import signature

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
    rules: tuple[Rule, ...]
    reads: tuple[Kind, ...]


def check(*rules: Rule, reads: Sequence[str | Kind] = ()) -> Callable[[CheckFunction], Check]:
    """Marks a generator of findings. Its first parameter's annotation says what it is run on:

        def each(scheduler: Scheduler, cluster: Cluster)
        def each(shape: PodShape, cluster: Cluster)
        def once(cluster: Cluster)

    `reads` lists the kinds that it reads beyond those that the model does.
    """

    def declare(run: CheckFunction) -> Check:
        over = next((first.annotation for first in signature(run, eval_str=True).parameters.values()), None)
        if over is None or over not in (Scheduler, PodShape, Cluster):
            raise TypeError(
                f"annotate the first parameter of {run.__name__} as Scheduler, PodShape or Cluster"
            )
        kinds = tuple(KINDS[kind] if isinstance(kind, str) else kind for kind in reads)
        return Check(run.__name__.replace("_", "-"), run, over, rules, kinds)

    return declare
