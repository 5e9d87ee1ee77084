"""Finds out whether a volume provisioner is installed, and whether its controller is running.

No field links a provisioner's name to a workload. The holder of its Lease shows the link, where there is one.
Otherwise the link is a guess from the names.
"""

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from scheddoctor.api import (
    Cluster,
    Evidence,
    Fix,
    Inspect,
    Lease,
    Obj,
    Ref,
    Unavailable,
    Workload,
    condition,
    count,
    dig,
    parse_time,
    selector_text,
)
from scheddoctor_checks.lookups import objects_by_name

_COMMON_WORDS = frozenset(
    {"csi", "com", "io", "org", "net", "dev", "k8s", "sigs", "cluster", "driver", "storage", "provisioner"}
)
"""The words that do not tell one provisioner's name from another's."""


@dataclass(frozen=True)
class Controller:
    """A workload that runs a provisioner."""

    workload: Workload
    holds_lease: bool
    """Whether one of its pods is or was the holder of the provisioner's Lease."""
    pods: list[Obj] | None
    """None if they could not be read."""

    @property
    def ready_pods(self) -> int:
        return sum(dig(condition(pod, "Ready"), "status") == "True" for pod in self.pods or [])

    @property
    def is_down(self) -> bool:
        return self.workload.replicas == 0 if self.pods is None else not self.ready_pods

    def evidence(self) -> Evidence:
        text = "runs the provisioner" if self.holds_lease else "seems, from its name, to run the provisioner"
        if self.pods is not None:
            text += f", and has {count(self.ready_pods, 'ready pod')}"
        return Evidence(str(self.workload.ref), text)

    def read_log(self, purpose: str) -> Fix:
        ref = self.workload.ref
        source = f"{ref.kind.lower()}/{ref.name}"
        command = ["kubectl", "-n", ref.namespace, "logs", source, "--all-containers", "--tail=50"]
        return Fix(f"Read the log of {ref} {purpose}.", Inspect(command))


@dataclass(frozen=True)
class Provisioner:
    """Each fact is read when it is first needed. A fact that cannot be read is None."""

    name: str
    cluster: Cluster
    typo_for: str | None
    """The CSIDriver that the name is a misspelling of."""

    @property
    def is_built_in(self) -> bool:
        """Whether it is an in-tree plugin, which runs inside kube-controller-manager."""
        return self.name.startswith("kubernetes.io/")

    @property
    def may_be_csi(self) -> bool:
        """A CSI driver's name has no slash. Other provisioners have no CSIDriver, and are on no CSINode."""
        return "/" not in self.name

    @cached_property
    def has_csi_driver(self) -> bool | None:
        drivers = objects_by_name(self.cluster, "CSIDriver")
        return None if drivers is None else self.name in drivers

    @cached_property
    def registered_nodes(self) -> set[str] | None:
        """The nodes on which the driver's node plugin has registered."""
        csi_nodes = objects_by_name(self.cluster, "CSINode")
        if csi_nodes is None:
            return None
        return {
            node_name
            for node_name, csi_node in csi_nodes.items()
            if any(driver.get("name") == self.name for driver in dig(csi_node, "spec", "drivers", default=[]))
        }

    @cached_property
    def _leases(self) -> list[Lease] | None:
        # external-provisioner replaces every other character, and the library under it only the slashes.
        name = re.sub(r"[^a-zA-Z0-9-]", "-", self.name) if self.may_be_csi else self.name.replace("/", "-")
        try:
            return [_as_lease(obj) for obj in self.cluster.list("Lease", fields=f"metadata.name={name}")]
        except Unavailable:
            return None

    @property
    def lease(self) -> Lease | None:
        """The provisioner's Lease. A driver that has moved to another namespace leaves an old one behind."""
        leases = self._leases or []
        return next((lease for lease in leases if lease.fresh(self.cluster.now)), next(iter(leases), None))

    @property
    def has_leader(self) -> bool:
        return self.lease is not None and self.lease.fresh(self.cluster.now)

    @cached_property
    def _workloads(self) -> list[Workload] | None:
        try:
            kinds = ("Deployment", "StatefulSet", "DaemonSet")
            return [Workload(obj) for kind in kinds for obj in self.cluster.list(kind)]
        except Unavailable:
            return None

    @cached_property
    def controllers(self) -> list[Controller]:
        """The workloads that seem to run the provisioner. A cloud provider may run it outside the cluster."""
        candidates = [
            workload for workload in self._workloads or [] if "provisioner" in _describe_containers(workload)
        ]
        holders = [workload for workload in candidates if self._holds_lease(workload)]
        return [
            Controller(workload, bool(holders), self._pods_of(workload))
            for workload in holders or filter(self._is_named_alike, candidates)
        ]

    @property
    def is_absent(self) -> bool:
        """Whether every place that would show the provisioner was read, and none does."""
        if self.is_built_in or self._workloads is None or self._leases is None:
            return False
        if self.may_be_csi and (self.has_csi_driver is not False or self.registered_nodes != set()):
            return False
        return not self.controllers and not self.has_leader

    @property
    def is_down(self) -> bool:
        if self.is_built_in or self.has_leader:
            return False
        if self.controllers:
            return all(controller.is_down for controller in self.controllers)
        return self.lease is not None

    def evidence(self, node_name: str = "") -> list[Evidence]:
        """Returns what shows that it is installed and running. `node_name` is where a volume is needed."""
        if self.is_built_in:
            return []
        evidence = []
        if self.may_be_csi and self.has_csi_driver is not None:
            state = "exists" if self.has_csi_driver else "does not exist"
            evidence.append(Evidence(f"CSIDriver {self.name}", state))
        if self.may_be_csi and (nodes := self.registered_nodes) is not None:
            text = f"the driver is registered on {count(len(nodes), 'node') if nodes else 'no node'}"
            if nodes and node_name and node_name not in nodes:
                text += f", but not on {node_name}"
            evidence.append(Evidence("CSINodes", text))
        if self.lease:
            evidence.append(Evidence.of_lease(self.lease, self.cluster.now))
        return [*evidence, *(controller.evidence() for controller in self.controllers[:1])]

    def _holds_lease(self, workload: Workload) -> bool:
        if self.lease is None or self.lease.ref.namespace != workload.ref.namespace:
            return False
        # The holder is a pod's name. That is the workload's name with a suffix, or two for a Deployment.
        pod_name = self.lease.holder_identity.partition("_")[0]
        suffixes = 2 if workload.ref.kind == "Deployment" else 1
        return pod_name.rsplit("-", suffixes)[0] == workload.ref.name

    def _is_named_alike(self, workload: Workload) -> bool:
        """Whether the workload's namespace, name and containers have each word of the product's name.

        The product is `ebs` in `ebs.csi.aws.com`, and `local-path` in `rancher.io/local-path`.
        """
        if self.typo_for:
            return False  # It would be the workload of the correctly spelled driver.
        name = self.name.lower()
        product = name.rpartition("/")[2].partition(".csi.")[0]
        words = _distinctive_words(product) or _distinctive_words(name)
        text = f"{workload.ref.path} {_describe_containers(workload)}".lower()
        if "csi" in name and "csi" not in text:
            return False
        return bool(words) and all(re.search(rf"(?<![a-z]){word}", text) for word in words)

    def _pods_of(self, workload: Workload) -> list[Obj] | None:
        labels = selector_text(dig(workload.raw, "spec", "selector", "matchLabels", default={}))
        try:
            pods = self.cluster.list("Pod", workload.ref.namespace, labels=labels)
        except Unavailable:
            return None
        return [pod for pod in pods if workload.owns(pod) and "deletionTimestamp" not in pod["metadata"]]


def _distinctive_words(name: str) -> list[str]:
    return [word for word in re.findall(r"[a-z0-9]+", name) if word not in _COMMON_WORDS]


def _describe_containers(workload: Workload) -> str:
    containers = workload.pod_spec.get("containers", [])
    return " ".join(f"{container['name']} {container.get('image', '')}" for container in containers)


def _as_lease(obj: Obj) -> Lease:
    return Lease(
        Ref.of(obj),
        exists=True,
        holder_identity=dig(obj, "spec", "holderIdentity", default=""),
        renewed=parse_time(dig(obj, "spec", "renewTime")),
        duration=timedelta(seconds=dig(obj, "spec", "leaseDurationSeconds", default=15)),
    )
