"""A shape of pod that its scheduler refused, beside what the model says of it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from scheddoctor.api import Blocker, Cluster, Fit, PodShape, Scheduler


@dataclass(frozen=True, eq=False)
class UnschedulablePod:
    shape: PodShape
    fit: Fit
    cluster: Cluster

    @property
    def blocker(self) -> Blocker:
        assert self.fit.blocker, "only for one that is agreed"
        return self.fit.blocker

    @property
    def said(self) -> str:
        """What follows is about preemption, which counts the nodes again."""
        return re.split(r"(?i)\bpreemption:", self.shape.example.message)[0]

    @cached_property
    def agreed(self) -> bool:
        """No node fits, and the scheduler gave one of the same reasons, or none in kube-scheduler's words."""
        fit, said, name = self.fit, self.said, self.shape.example.scheduler_name
        own_words = any(name in each.names and not each.is_kube_scheduler for each in self.cluster.schedulers)
        later = (each.message for some in fit.by_node.values() for each in some)
        comparable = said and fit.by_node and not own_words
        return fit.blocker is not None and (
            not comparable or any(text in said for text in chain(fit.first_reasons, later))
        )

    @property
    def confirmed(self) -> bool:
        counted = self.fit.first_reasons.items()
        if self.fit.everywhere or self.fit.undecided or not self.fit.exact:
            return any(text in self.said for text, _ in counted)
        return all(re.search(rf"\b{number} {re.escape(text)}", self.said) for text, number in counted)

    @property
    def may_pass(self) -> bool:
        """It is new, and waits for what takes a moment: a claim or a device, or a node that is starting."""
        young = all(pod.age.total_seconds() < self.cluster.pending_for for pod in self.shape.pods)
        return young and (bool(self.fit.everywhere) or self.blocker.constraint == "conditions")

    @cached_property
    def stops(self) -> Scheduler | None:
        """Where it is a scheduler's own pod that finds no node."""
        pod = self.shape.example.raw
        return next((each for each in self.cluster.schedulers if each.workload.owns(pod)), None)
