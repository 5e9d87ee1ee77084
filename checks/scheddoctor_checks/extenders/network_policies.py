"""Finds the NetworkPolicies that deny a scheduler's call to its extender."""

from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Literal

from scheddoctor.api import Cluster, Evidence, Obj, Patch, Ref, dig, selects
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.listener import Listener

_NAMESPACE_NAME_LABEL = "kubernetes.io/metadata.name"
_FIRST_MINOR_WITH_NAMESPACE_NAME_LABEL = 21
# These labels differ between the replicas or the revisions of one workload.
_UNSTABLE_POD_LABELS = (
    "pod-template-hash",
    "pod-template-generation",
    "controller-revision-hash",
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
)
_DENIAL_BY_DIRECTION = {
    "egress": "does not allow egress from the scheduler to the extender",
    "ingress": "does not allow ingress to the extender from the scheduler",
}


@dataclass(frozen=True)
class _Traffic:
    """The call as the NetworkPolicies at one of its two ends see it."""

    direction: Literal["egress", "ingress"]
    pod: Obj
    """The pod at this end, which the policies select."""
    peer: Obj
    """The pod at the other end."""

    @property
    def peers_field(self) -> str:
        """The field of a policy's rule that lists the allowed peers."""
        return "to" if self.direction == "egress" else "from"

    @property
    def stays_in_namespace(self) -> bool:
        return Ref.of(self.pod).namespace == Ref.of(self.peer).namespace


def explain_denied_call(call: ExtenderCall, listener: Listener) -> Cause | None:
    """Explain which policies deny the call, as it leaves the scheduler and as it enters the extender."""
    if call.caller is None or call.caller.ref == listener.ref:
        return None
    scheduler_pod, extender_pod = call.caller.pod, listener.pod
    egress = _explain_denial(_Traffic("egress", scheduler_pod, extender_pod), listener, call.cluster)
    ingress = _explain_denial(_Traffic("ingress", extender_pod, scheduler_pod), listener, call.cluster)
    return egress.followed_by(ingress) if egress else ingress


def _explain_denial(traffic: _Traffic, listener: Listener, cluster: Cluster) -> Cause | None:
    if _is_exempt(traffic):
        return None
    pod = Ref.of(traffic.pod)
    policies = [
        policy for policy in cluster.list("NetworkPolicy", pod.namespace) if _isolates(policy, traffic)
    ]
    # Policies are additive: one rule in any of them is enough to allow the call.
    rules = [rule for policy in policies for rule in _rules_of(policy, traffic)]
    if not policies or any(_allows(rule, traffic, listener, cluster) for rule in rules):
        return None
    # A new rule opens the port for every pod that its policy selects, so a policy with a selector is best.
    policy = min(policies, key=lambda candidate: not dig(candidate, "spec", "podSelector"))
    new_rule = {
        traffic.peers_field: [_narrowest_peer(traffic, cluster)],
        "ports": [{"protocol": "TCP", "port": listener.port}],
    }
    ref = Ref.of(policy)
    return Cause(
        f"{ref} {_DENIAL_BY_DIRECTION[traffic.direction]}.",
        f"Add an {traffic.direction} rule to {ref} that lets the scheduler reach the extender "
        f"on port {listener.port}.",
        [Patch(policy, ("spec", traffic.direction), [*_rules_of(policy, traffic), new_rule])],
        [Evidence(str(ref), f"applies to {pod}, and no {traffic.direction} rule allows the call")],
        inferred=True,  # The API does not show whether the network plugin enforces policies.
    )


def _on_host_network(pod: Obj) -> bool:
    return bool(pod["spec"].get("hostNetwork"))


def _labels_of(obj: Obj | None) -> Obj:
    labels: Obj = dig(obj, "metadata", "labels", default={})
    return labels


def _rules_of(policy: Obj, traffic: _Traffic) -> list[Obj]:
    rules: list[Obj] = dig(policy, "spec", traffic.direction, default=[])
    return rules


def _is_exempt(traffic: _Traffic) -> bool:
    """Return whether no policy can apply: to a pod on the host network, or between a pod and its own node."""
    same_node = traffic.pod["spec"].get("nodeName") == traffic.peer["spec"].get("nodeName")
    return _on_host_network(traffic.pod) or (_on_host_network(traffic.peer) and same_node)


def _isolates(policy: Obj, traffic: _Traffic) -> bool:
    """Return whether the policy selects the pod, and restricts its traffic in this direction."""
    if traffic.direction.capitalize() not in dig(policy, "spec", "policyTypes", default=["Ingress"]):
        return False
    return selects(dig(policy, "spec", "podSelector", default={}), _labels_of(traffic.pod))


def _allows(rule: Obj, traffic: _Traffic, listener: Listener, cluster: Cluster) -> bool:
    """Return whether the rule allows the call. A rule that lists no ports, or no peers, allows them all."""
    ports, peers = rule.get("ports"), rule.get(traffic.peers_field)
    if ports and not any(_matches_port(port, listener) for port in ports):
        return False
    return not peers or any(_matches_peer(peer, traffic, cluster) for peer in peers)


def _matches_port(policy_port: Obj, listener: Listener) -> bool:
    if policy_port.get("protocol", "TCP") != "TCP":
        return False
    port = policy_port.get("port")
    if port is None:
        return True
    if isinstance(port, str):
        return any(
            declared.get("name") == port and declared["containerPort"] == listener.port
            for container in listener.pod["spec"]["containers"]
            for declared in container.get("ports", [])
        )
    return bool(port <= listener.port <= dig(policy_port, "endPort", default=port))


def _matches_peer(policy_peer: Obj, traffic: _Traffic, cluster: Cluster) -> bool:
    pod = traffic.peer
    if ip_block := policy_peer.get("ipBlock"):
        return _is_in_ip_block(pod["status"]["podIP"], ip_block)
    # Most network plugins see a pod on the host network as its node, which no pod selector matches.
    if _on_host_network(pod) or not selects(policy_peer.get("podSelector", {}), _labels_of(pod)):
        return False
    if "namespaceSelector" not in policy_peer:
        return traffic.stays_in_namespace
    namespace = cluster.get("Namespace", "", Ref.of(pod).namespace)
    return selects(policy_peer["namespaceSelector"], _labels_of(namespace))


def _is_in_ip_block(pod_ip: str, ip_block: Obj) -> bool:
    def is_in(cidr: str) -> bool:
        return ip_address(pod_ip) in ip_network(cidr, strict=False)

    return is_in(ip_block["cidr"]) and not any(map(is_in, ip_block.get("except", [])))


def _narrowest_peer(traffic: _Traffic, cluster: Cluster) -> Obj:
    """Return the narrowest NetworkPolicyPeer that matches the other end, even after its pod is replaced."""
    pod = traffic.peer
    if _on_host_network(pod):
        return {"ipBlock": {"cidr": str(ip_network(pod["status"]["podIP"]))}}
    stable_labels = {key: value for key, value in _labels_of(pod).items() if key not in _UNSTABLE_POD_LABELS}
    peer = {"podSelector": {"matchLabels": stable_labels}}
    if not traffic.stays_in_namespace:
        peer["namespaceSelector"] = {"matchLabels": _identifying_labels(Ref.of(pod).namespace, cluster)}
    return peer


def _identifying_labels(namespace: str, cluster: Cluster) -> Obj:
    if cluster.minor and cluster.minor < _FIRST_MINOR_WITH_NAMESPACE_NAME_LABEL:
        return _labels_of(cluster.get("Namespace", "", namespace))
    return {_NAMESPACE_NAME_LABEL: namespace}
