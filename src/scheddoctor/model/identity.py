"""Who the API server takes a scheduler to be."""

from dataclasses import dataclass

from scheddoctor.config.scheduler_config import Config
from scheddoctor.knowledge.facts import permissions, platforms
from scheddoctor.kube.objects import Ref
from scheddoctor.kube.rbac import Access
from scheddoctor.model.logs import Log
from scheddoctor.model.workload import Workload

_SERVICE_ACCOUNT = "system:serviceaccount:"


@dataclass(frozen=True)
class Identity:
    user: str
    inferred: bool
    """Neither the pod's spec nor its log settles it."""

    @property
    def service_account(self) -> Ref | None:
        namespace, _, name = self.user.removeprefix(_SERVICE_ACCOUNT).partition(":")
        return Ref("ServiceAccount", namespace, name) if self.user.startswith(_SERVICE_ACCOUNT) else None

    @property
    def groups(self) -> tuple[str, ...]:
        account = self.service_account
        accounts = (
            ("system:serviceaccounts", f"system:serviceaccounts:{account.namespace}") if account else ()
        )
        return (*accounts, "system:authenticated")

    def __str__(self) -> str:
        return str(self.service_account or f"user {self.user}")


def identity_of(workload: Workload, config: Config, logs: list[Log]) -> Identity | None:
    """A kubeconfig overrides the pod's ServiceAccount, and the API does not show what is in one."""
    kubeconfig = config.get("clientConnection.kubeconfig").value
    account = workload.pod_spec.get("serviceAccountName", "default")
    own = None if workload.static else f"{_SERVICE_ACCOUNT}{workload.ref.namespace}:{account}"
    if kubeconfig == "":
        # A static pod cannot start like this. It will be given the scheduler's kubeconfig.
        return Identity(own or "system:kube-scheduler", inferred=not own)
    # Delegated authentication has a kubeconfig of its own, and so perhaps another user.
    denials = [
        hit for log in logs for hit in log.find("forbidden") if "-authentication" not in hit.line.message
    ]
    if denials and denials[0]["user"] != "system:anonymous":
        return Identity(denials[0]["user"], inferred=False)
    if kubeconfig in platforms().scheduler_kubeconfigs or (kubeconfig is None and workload.static):
        return Identity("system:kube-scheduler", inferred=True)
    return Identity(own, inferred=True) if own and kubeconfig is None else None


def schedulers_may_need(access: Access) -> bool:
    """The ceiling on every grant. Any pod can pose as a scheduler and log `forbidden`."""
    reads = access.verb in ("get", "list", "watch")
    if access.resource in ("leases.coordination.k8s.io", "endpoints", "configmaps"):
        one_object = bool(access.name) and (reads or access.verb == "update")
        return bool(access.namespace) and (one_object or access.verb == "create")
    return (reads and access.resource in permissions().watched) or access.verb in permissions().written.get(
        access.resource, ()
    )
