"""The pods that a preemption evicts, and the evidence on them that both preemption findings show."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from scheddoctor.api import Evidence, Ref, duration

_MAX_VICTIMS_SHOWN = 4


@dataclass(frozen=True)
class Victim:
    """A terminating pod on a nominated node, of lower priority than the pod that waits for that node."""

    pod: Ref
    past_grace_period: timedelta
    """The time since its grace period ended, which is negative while that lasts."""


def describe_victims(victims: Sequence[Victim]) -> list[Evidence]:
    return [Evidence(str(victim.pod), _progress(victim)) for victim in victims[:_MAX_VICTIMS_SHOWN]]


def _progress(victim: Victim) -> str:
    if victim.past_grace_period > timedelta(0):
        return f"is still terminating, {duration(victim.past_grace_period)} after its grace period ended"
    return f"is terminating, with {duration(-victim.past_grace_period)} of its grace period left"
