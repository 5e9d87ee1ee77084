"""Finds out whether the ServiceAccount that a scheduler's pod template names exists."""

from dataclasses import dataclass

from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.fields import name_of
from scheddoctor.kube.objects import Ref
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.text.spelling import nearest


@dataclass(frozen=True)
class MissingServiceAccount:
    """A ServiceAccount that a pod template names, and that does not exist."""

    ref: Ref
    typo_for: str | None
    """The name of an existing ServiceAccount in the same namespace that was probably meant."""


def find_missing_service_account(reader: ClusterReader, scheduler: Scheduler) -> MissingServiceAccount | None:
    name = scheduler.workload.pod_spec.get("serviceAccountName")
    # The API server admits no pod whose ServiceAccount is missing, so a current pod saves the request.
    if not name or scheduler.current_instances or not scheduler.workload.replicas:
        return None
    namespace = scheduler.ref.namespace
    existing_names = [name_of(account) for account in reader.list("ServiceAccount", namespace)]
    if name in existing_names:
        return None
    return MissingServiceAccount(Ref("ServiceAccount", namespace, name), nearest(name, existing_names))
