"""NetworkPolicies that stand between a scheduler and its extender."""

from dataclasses import dataclass
from ipaddress import ip_address, ip_network

from scheddoctor.api import Cluster, Evidence, Obj, Patch, Ref, dig, selects
from scheddoctor_checks.extenders.call import Call, Cause
from scheddoctor_checks.extenders.listener import Listener

_NAMESPACE_NAME = "kubernetes.io/metadata.name"
_CHANGING_LABELS = (
    "pod-template-hash",
    "pod-template-generation",
    "controller-revision-hash",
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
)


@dataclass(frozen=True)
class _Direction:
    """The call as the policies at one of its ends see it."""

    name: str
    peers: str
    """The field of a rule that lists the other end."""
    pod: Obj
    peer: Obj
    words: str


def denied(call: Call, listener: Listener) -> Cause | None:
    if call.caller is None or call.caller.ref == listener.ref:
        return None
    source, target = call.caller.pod, listener.pod
    outgoing = _Direction("egress", "to", source, target, "lets no call out of the scheduler to the extender")
    incoming = _Direction("ingress", "from", target, source, "admits no call from the scheduler")
    first, second = (_denied(each, listener, call.cluster) for each in (outgoing, incoming))
    return first.then(second) if first else second


def _denied(direction: _Direction, listener: Listener, cluster: Cluster) -> Cause | None:
    if _is_exempt(direction):
        return None
    nearby = cluster.list("NetworkPolicy", Ref.of(direction.pod).namespace)
    policies = [policy for policy in nearby if _isolates(policy, direction)]
    # Policies add up: one rule in any of them lets the call through.
    rules = [rule for policy in policies for rule in dig(policy, "spec", direction.name, default=[])]
    if not policies or any(_allows(rule, direction, listener, cluster) for rule in rules):
        return None
    # A rule opens the port for all the pods of its policy, so one that selects only some comes first.
    policy = min(policies, key=lambda each: not dig(each, "spec", "podSelector"))
    rule = {
        direction.peers: [_peer(direction, cluster)],
        "ports": [{"protocol": "TCP", "port": listener.port}],
    }
    kept = dig(policy, "spec", direction.name, default=[])
    ref = Ref.of(policy)
    return Cause(
        f"{ref} {direction.words}.",
        f"Allow that call in {ref}.",
        [Patch(policy, ("spec", direction.name), [*kept, rule])],
        [Evidence(str(ref), f"selects {Ref.of(direction.pod)}; no {direction.name} rule allows the call")],
        inferred=True,  # The API does not show whether the network plugin enforces it.
    )


def _on_host(pod: Obj) -> bool:
    return bool(pod["spec"].get("hostNetwork"))


def _is_exempt(direction: _Direction) -> bool:
    """No policy isolates a pod on the host network, or stands between a pod and its own node."""
    same_node = direction.pod["spec"].get("nodeName") == direction.peer["spec"].get("nodeName")
    return _on_host(direction.pod) or (_on_host(direction.peer) and same_node)


def _isolates(policy: Obj, direction: _Direction) -> bool:
    applies = direction.name.capitalize() in dig(policy, "spec", "policyTypes", default=["Ingress"])
    return applies and _selects(dig(policy, "spec", "podSelector", default={}), direction.pod)


def _selects(selector: Obj, obj: Obj | None) -> bool:
    return selects(selector, dig(obj, "metadata", "labels", default={}))


def _allows(rule: Obj, direction: _Direction, listener: Listener, cluster: Cluster) -> bool:
    ports, peers = rule.get("ports"), rule.get(direction.peers)
    if ports and not any(_covers(port, listener) for port in ports):
        return False
    return not peers or any(_is_peer(peer, direction, cluster) for peer in peers)


def _covers(port: Obj, listener: Listener) -> bool:
    first = port.get("port")
    if port.get("protocol", "TCP") != "TCP":
        return False
    if isinstance(first, str):
        declared = [each for c in listener.pod["spec"]["containers"] for each in c.get("ports", [])]
        return any((each.get("name"), each["containerPort"]) == (first, listener.port) for each in declared)
    return first is None or bool(first <= listener.port <= dig(port, "endPort", default=first))


def _is_peer(peer: Obj, direction: _Direction, cluster: Cluster) -> bool:
    pod, namespace = direction.peer, Ref.of(direction.peer).namespace
    if block := peer.get("ipBlock"):
        address = ip_address(pod["status"]["podIP"])
        inside = [
            address in ip_network(cidr, strict=False) for cidr in (block["cidr"], *block.get("except", []))
        ]
        return inside[0] and not any(inside[1:])
    # Most network plugins see a pod on the host network as its node, which has no labels.
    if _on_host(pod) or not _selects(peer.get("podSelector", {}), pod):
        return False
    if "namespaceSelector" not in peer:
        return namespace == Ref.of(direction.pod).namespace
    return _selects(peer["namespaceSelector"], cluster.get("Namespace", "", namespace))


def _peer(direction: _Direction, cluster: Cluster) -> Obj:
    """The narrowest description of the other end that outlives its pod."""
    pod, namespace = direction.peer, Ref.of(direction.peer).namespace
    if _on_host(pod):
        return {"ipBlock": {"cidr": str(ip_network(pod["status"]["podIP"]))}}
    labels = dig(pod, "metadata", "labels", default={})
    lasting = {key: value for key, value in labels.items() if key not in _CHANGING_LABELS}
    peer = {"podSelector": {"matchLabels": lasting}}
    if namespace == Ref.of(direction.pod).namespace:
        return peer
    known_by = {_NAMESPACE_NAME: namespace}
    if cluster.minor and cluster.minor < 21:  # Namespaces have had that label since 1.21.
        known_by = dig(cluster.get("Namespace", "", namespace), "metadata", "labels", default={})
    return peer | {"namespaceSelector": {"matchLabels": known_by}}
