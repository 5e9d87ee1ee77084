"""The kubelet refused a pod that was bound to its node."""

from scheddoctor.api import Rule

POD_REFUSED_BY_KUBELET = Rule(
    "pod-refused-by-kubelet",
    """The kubelet refused a pod that was bound to its node.

    It checks resources, ports and affinity again, and fails the pod if they do not
    hold. Usually the pod set `nodeName` and so met no scheduler, or the node changed
    meanwhile. Only pods refused in the last hour are reported.
    """,
)
