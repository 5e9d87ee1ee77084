"""The object to edit in order to change a pod."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.knowledge.facts import StaticPodLayout, platforms
from scheddoctor.kube.fields import labels_of
from scheddoctor.kube.objects import KINDS, Obj, Ref, dig


def controller_of(obj: Obj) -> Ref | None:
    for owner in dig(obj, "metadata", "ownerReferences", default=[]):
        if owner.get("controller") and owner["kind"] != "Node":
            return Ref(owner["kind"], obj["metadata"]["namespace"], owner["name"])
    return None


@dataclass(frozen=True)
class Workload:
    """A Deployment, StatefulSet, DaemonSet, ReplicaSet, Job, bare pod or static pod."""

    raw: Obj

    @property
    def ref(self) -> Ref:
        return Ref.of(self.raw)

    @property
    def spec_path(self) -> tuple[str, ...]:
        job = ("spec", "jobTemplate") if self.ref.kind == "CronJob" else ()
        return ("spec",) if self.ref.kind == "Pod" else (*job, "spec", "template", "spec")

    @property
    def pod_spec(self) -> Obj:
        spec: Obj = dig(self.raw, *self.spec_path, default={})
        return spec

    @property
    def pod_labels(self) -> Mapping[str, str]:
        return labels_of(dig(self.raw, *self.spec_path[:-1], default={}))

    @property
    def replicas(self) -> int:
        return int(
            dig(
                self.raw,
                "spec",
                "replicas",
                default=dig(self.raw, "status", "desiredNumberScheduled", default=1),
            )
        )

    @property
    def static(self) -> bool:
        return dig(self.raw, "metadata", "annotations", "kubernetes.io/config.mirror") is not None

    @property
    def is_replica(self) -> bool:
        """A pod of a Deployment, StatefulSet or DaemonSet, which stands in where that cannot be read."""
        marked = labels_of(self.raw).keys() & {"pod-template-hash", "controller-revision-hash"}
        return self.ref.kind == "Pod" and bool(marked)

    @property
    def name(self) -> str:
        """A static pod's is the one in its manifest, without the node's. A replica's is its owner's."""
        if self.is_replica:
            return owner_ref(self.raw).name
        return (
            self.ref.name.removesuffix(f"-{self.pod_spec.get('nodeName')}") if self.static else self.ref.name
        )

    @property
    def layout(self) -> StaticPodLayout | None:
        """For the platform's own static scheduler: where its manifest is."""
        if not self.static or self.name.removeprefix("openshift-") != "kube-scheduler":
            return None
        containers = self.pod_spec.get("containers", [])
        signs = [
            f"namespace={self.ref.namespace}",
            f"node={self.pod_spec.get('nodeName')}",
            *(f"image={container.get('image')}" for container in containers),
            *(f"mount={mount['mountPath']}" for each in containers for mount in each.get("volumeMounts", [])),
            *(f"label={key}={value}" for key, value in self.pod_labels.items()),
        ]
        matches = (
            each for each in platforms().static_pods if any(re.search(each.sign, sign) for sign in signs)
        )
        return next(matches, None)

    @property
    def managed_by(self) -> str | None:
        """What will write this object again, undoing an edit."""
        annotations = dig(self.raw, "metadata", "annotations", default={})
        if owner := owner_ref(self.raw) if self.is_replica else controller_of(self.raw):
            return f"{owner.kind} {owner.name}"
        if release := annotations.get("meta.helm.sh/release-name"):
            return f"the Helm release {release}"
        if "argocd.argoproj.io/tracking-id" in annotations:
            return "Argo CD"
        if layout := self.layout:
            return f"{layout.name}, through {layout.source}" if layout.source else None
        return labels_of(self.raw).get("app.kubernetes.io/managed-by")

    def owns(self, pod: Obj) -> bool:
        owner = owner_ref(pod)
        return owner == self.ref or controller_of(pod) == self.ref or Ref.of(pod) == self.ref


def owner_ref(pod: Obj) -> Ref:
    """The pod's top owner as far as the pod itself shows: the pod, when it has none."""
    owner = controller_of(pod) or Ref.of(pod)
    suffix = f"-{labels_of(pod).get('pod-template-hash')}"
    if owner.kind == "ReplicaSet" and owner.name.endswith(suffix):
        return Ref("Deployment", owner.namespace, owner.name.removesuffix(suffix))
    return owner


def workload_of(reader: ClusterReader, pod: Obj) -> Workload:
    """Falls back on the pod where its owner is of a kind that we cannot edit, or cannot be read."""
    owner = owner_ref(pod)
    if owner.kind == "Pod" or owner.kind not in KINDS:
        return Workload(pod)
    try:
        return Workload(reader.get(owner.kind, owner.namespace, owner.name) or pod)
    except Unavailable:
        return Workload(pod)
