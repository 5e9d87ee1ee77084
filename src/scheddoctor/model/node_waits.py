"""Finds the pending pods that wait for particular nodes, for `diagnose node/NAME`."""

from collections.abc import Iterator, Mapping, Sequence

from scheddoctor.fit.answer import Constraint, NodeFit, NoFitReason
from scheddoctor.fit.node_selectors import (
    REQUIRED,
    match_expressions,
    match_fields,
    nodes_matching,
    nodes_meeting_all,
)
from scheddoctor.fit.nodes import HOSTNAME_LABEL, NodeIndex
from scheddoctor.kube.fields import get_list, get_str
from scheddoctor.kube.objects import Obj, Ref, dig
from scheddoctor.kube.selectors import label_selector
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.fitting import evaluate_node_fit
from scheddoctor.model.pending import PodShape

_NODE_STATE = (Constraint.CORDON, Constraint.CONDITIONS, Constraint.TAINTS)
_TIES = (Constraint.SELECTOR, Constraint.VOLUMES)


def pods_waiting_for(nodes: Mapping[Ref, Obj], cluster: Cluster) -> set[Ref]:
    """Returns the pods that are nominated or tied to these nodes, or that only their state keeps waiting."""
    index = NodeIndex(filter(None, nodes.values()))  # A node that could not be read is empty.
    names = {ref.name for ref in nodes}
    waiting: list[PodShape] = []
    candidates: list[PodShape] = []
    for shape in cluster.shapes:
        if not names.isdisjoint(_nodes_named_by(shape.example.raw)):
            waiting.append(shape)
        elif _selects_any(shape.example.raw, index):  # Evaluating the other pods would only cost requests.
            candidates.append(shape)
    fits = evaluate_node_fit([shape.example for shape in candidates], cluster) if candidates else []
    for shape, fit in zip(candidates, fits, strict=True):
        if fit and (_is_tied_to(names, fit) or _is_kept_off(names, fit)):
            waiting.append(shape)
    return {pod.ref for shape in waiting for pod in shape.pods}


def _selects_any(pod: Obj, nodes: NodeIndex) -> bool:
    """Whether one of the nodes matches the pod's node selector and its required node affinity."""
    by_selector = nodes_meeting_all(nodes, label_selector({"matchLabels": dig(pod, "spec", "nodeSelector")}))
    return bool(by_selector & nodes_matching(nodes, dig(pod, "spec", "affinity", "nodeAffinity", REQUIRED)))


def _nodes_named_by(pod: Obj) -> Iterator[str]:
    """This needs only the pod, so it works when the nodes cannot be read."""
    yield get_str(pod, "status", "nominatedNodeName")
    yield get_str(pod, "spec", "nodeSelector", HOSTNAME_LABEL)
    for term in get_list(pod, "spec", "affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms"):
        for requirement in (*match_fields(term), *match_expressions(term)):
            if requirement.operator == "In" and requirement.key in ("metadata.name", HOSTNAME_LABEL):
                yield from requirement.values


def _is_tied_to(node_names: set[str], fit: NodeFit) -> bool:
    """Whether the pod's node selector, node affinity and volumes allow some of these nodes, and no other."""

    def is_allowed(name: str) -> bool:
        return not any(reason.constraint in _TIES for reason in fit.reasons_by_node[name])

    own = (name for name in node_names if name in fit.reasons_by_node)
    others = (name for name in fit.reasons_by_node if name not in node_names)
    return any(map(is_allowed, own)) and not any(map(is_allowed, others))


def _is_kept_off(node_names: set[str], fit: NodeFit) -> bool:
    """Whether no node fits the pod, and one of these would but for its cordon, conditions or taints."""
    if fit.fitting_nodes or fit.pre_filter_reasons:
        return False
    return any(_are_only_state(fit.reasons_by_node.get(name, ())) for name in node_names)


def _are_only_state(reasons: Sequence[NoFitReason]) -> bool:
    return bool(reasons) and all(reason.constraint in _NODE_STATE for reason in reasons)
