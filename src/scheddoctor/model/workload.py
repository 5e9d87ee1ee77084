"""Workloads: the objects to edit in order to change a pod."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.facts import StaticPodLayout, platforms
from scheddoctor.knowledge.managers import Manager, managers_by_metadata
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import KINDS, Obj, Ref, dig

_REPLICA_LABELS = ("pod-template-hash", "controller-revision-hash")


@dataclass(frozen=True)
class Workload:
    """A Deployment, StatefulSet, DaemonSet, ReplicaSet, Job, CronJob, bare pod or static pod."""

    raw: Obj
    """The API object."""

    @property
    def ref(self) -> Ref:
        """The object's kind, namespace and name."""
        return Ref.of(self.raw)

    @property
    def name(self) -> str:
        """The object's name. A static pod's lacks the node suffix, and a replica has its owner's name."""
        if self.is_replica:
            return owner_ref(self.raw).name
        if self.is_static_pod:
            return self.ref.name.removesuffix(f"-{self.pod_spec.get('nodeName')}")
        return self.ref.name

    @property
    def spec_path(self) -> tuple[str, ...]:
        """The path of the pod spec in `raw`, for use in a `Patch`."""
        if self.ref.kind == "Pod":
            return ("spec",)
        if self.ref.kind == "CronJob":
            return ("spec", "jobTemplate", "spec", "template", "spec")
        return ("spec", "template", "spec")

    @property
    def pod_spec(self) -> Obj:
        """The spec of the pod, or of the pod template."""
        spec: Obj = dig(self.raw, *self.spec_path, default={})
        return spec

    @property
    def pod_labels(self) -> Mapping[str, str]:
        """The labels of the pod, or of the pod template."""
        return labels_of(dig(self.raw, *self.spec_path[:-1], default={}))

    @property
    def replicas(self) -> int:
        """The desired number of pods. It is 1 for a kind that has no such number."""
        daemon_pods = dig(self.raw, "status", "desiredNumberScheduled", default=1)
        return int(dig(self.raw, "spec", "replicas", default=daemon_pods))

    @property
    def is_static_pod(self) -> bool:
        """Whether this is the mirror of a static pod, which only its manifest on the node can change."""
        return dig(self.raw, "metadata", "annotations", "kubernetes.io/config.mirror") is not None

    @property
    def is_replica(self) -> bool:
        """Whether this is a pod of a Deployment, StatefulSet or DaemonSet.

        Such a pod is used as the workload when its owner cannot be read.
        """
        return self.ref.kind == "Pod" and any(label in labels_of(self.raw) for label in _REPLICA_LABELS)

    @property
    def static_pod_layout(self) -> StaticPodLayout | None:
        """For a platform's own static scheduler pod, which platform it is and where the manifest is kept."""
        if not self.is_static_pod or self.name.removeprefix("openshift-") != "kube-scheduler":
            return None
        traits = self._platform_traits()
        for layout in platforms().static_pods:
            if any(re.search(layout.pattern, trait) for trait in traits):
                return layout
        return None

    def _platform_traits(self) -> list[str]:
        """Describes the pod in the lines that the patterns of `knowledge/platforms.yaml` match."""
        traits = [f"namespace={self.ref.namespace}", f"node={self.pod_spec.get('nodeName')}"]
        for container in self.pod_spec.get("containers", []):
            traits.append(f"image={container.get('image')}")
            traits += [f"mount={mount['mountPath']}" for mount in container.get("volumeMounts", [])]
        traits += [f"label={key}={value}" for key, value in self.pod_labels.items()]
        return traits

    @property
    def managed_by(self) -> str | None:
        """The controller or tool that will write this object again and undo an edit, if there is one."""
        return next((manager.name for manager in self.managers), None)

    @property
    def managers(self) -> list[Manager]:
        """Everything that manages this object. The first is where a lasting change goes."""
        if owner := owner_ref(self.raw) if self.is_replica else controller_of(self.raw):
            name = f"{owner.kind} {owner.name}"
            return [Manager(name, f"Make the same change in {name}, or its controller will undo this one.")]
        if layout := self.static_pod_layout:
            advice = (
                f"Make the same change through {layout.source}, or {layout.name} will overwrite this one."
            )
            return [Manager(layout.name, advice)] if layout.source else []
        return managers_by_metadata(self.raw)

    def owns(self, pod: Obj) -> bool:
        """Whether the pod belongs to this workload, or is this workload."""
        return self.ref in (owner_ref(pod), controller_of(pod), Ref.of(pod))


def controller_of(obj: Obj) -> Ref | None:
    """Returns the object's controlling owner. The Node that owns a mirror pod does not count."""
    for owner in dig(obj, "metadata", "ownerReferences", default=[]):
        if owner.get("controller") and owner["kind"] != "Node":
            return Ref(owner["kind"], obj["metadata"].get("namespace", ""), owner["name"])
    return None


def owner_ref(pod: Obj) -> Ref:
    """Returns the pod's top-level owner as far as the pod itself shows it, or the pod if it has no owner."""
    owner = controller_of(pod) or Ref.of(pod)
    # A Deployment names each ReplicaSet after itself, with the template's hash as a suffix.
    suffix = f"-{labels_of(pod).get('pod-template-hash')}"
    if owner.kind == "ReplicaSet" and owner.name.endswith(suffix):
        return Ref("Deployment", owner.namespace, owner.name.removesuffix(suffix))
    return owner


def workload_of(reader: ClusterReader, pod: Obj) -> Workload:
    """Returns the pod's owner, or the pod itself if the owner is of an unknown kind or cannot be read."""
    owner = owner_ref(pod)
    if owner.kind == "Pod" or owner.kind not in KINDS:
        return Workload(pod)
    try:
        return Workload(reader.get(owner.kind, owner.namespace, owner.name) or pod)
    except Unavailable:
        return Workload(pod)


def is_finished_or_terminating(obj: Obj) -> bool:
    """Whether a pod has ended, or a pod or workload is being deleted."""
    # The key alone counts, because a pod that was read from `kubectl describe` has it with an empty value.
    return "deletionTimestamp" in obj["metadata"] or dig(obj, "status", "phase") in ("Succeeded", "Failed")
