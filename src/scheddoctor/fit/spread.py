"""Topology spread constraints."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scheddoctor.fit import selectors, taints
from scheddoctor.fit.answer import Change, Wants
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, NearestNodes
from scheddoctor.fit.index import Node
from scheddoctor.fit.matching import HOSTNAME, pods_selected, with_keys
from scheddoctor.kube.fields import get_int, get_list, get_str, is_terminating, labels_of
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Obj
from scheddoctor.kube.selectors import Requirement, format_selector, matches_labels

_FIELD = "topologySpreadConstraints"


def _hard(case: FitContext) -> dict[int, Obj]:
    return {
        at: c
        for at, c in enumerate(get_list(case.spec, _FIELD))
        if c.get("whenUnsatisfiable") == "DoNotSchedule"
    }


def wants(case: FitContext) -> Iterator[Wants]:
    chosen = (with_keys(constraint, case.labels) for constraint in _hard(case).values())
    yield Wants(pods=[(case.ref.namespace, format_selector(*rules)) for rules in chosen if rules is not None])


def bars(case: FitContext) -> Iterator[FilterFailure]:
    for at, constraint in _hard(case).items():
        yield from _Spread(case, at, constraint).bars()


def _running(case: FitContext, wanted: tuple[Requirement, ...] | None) -> Counter[Node]:
    skipped = not wanted and case.rules["spread_skips_empty_selector"]
    found = [] if skipped else pods_selected(case.index, case.ref.namespace, wanted)
    key = ("running", case.ref.namespace, wanted)
    return case.index.once(key, lambda: Counter(node for node, pod in found if not is_terminating(pod)))


class _Spread:
    def __init__(self, case: FitContext, at: int, constraint: Obj) -> None:
        self.case, self.at, self.constraint = case, at, constraint
        self.key, self.most = get_str(constraint, "topologyKey"), get_int(constraint, "maxSkew", default=1)
        self.pods, self.groups = with_keys(constraint, case.labels), case.nodes.label(self.key)
        eligible = (
            case.nodes.all if constraint.get("nodeAffinityPolicy") == "Ignore" else selectors.selected(case)
        )
        if constraint.get("nodeTaintsPolicy") == "Honor":
            eligible &= ~sum(nodes for _, nodes in taints.untolerated(case))
        for other in _hard(case).values():
            eligible &= case.nodes.having(get_str(other, "topologyKey"))
        domains = case.nodes.once(
            ("domains", self.key, eligible),
            lambda: {v: 0 for v, nodes in self.groups.items() if nodes & eligible},
        )
        counting = eligible if case.rules["spread_counts_eligible_nodes"] else -1
        self.held: Counter[str] = Counter()
        for node, count in _running(case, self.pods).items():
            if node.bit & counting and (value := node.labels.get(self.key)) in domains:
                self.held[value] += count
        self.counts = domains | self.held
        self.too_few = len(domains) < get_int(constraint, "minDomains")
        self.itself = matches_labels(self.pods, case.labels)
        self.ahead = Counter(
            node
            for node, pod in case.ahead
            if get_str(pod, "metadata", "namespace") == case.ref.namespace
            and matches_labels(self.pods, labels_of(pod))
            and node.bit & eligible
        )
        self.fewest = 0 if self.too_few else min(self.counts.values(), default=0)

    def skew(self, node: Node) -> int:
        """With the pod on that node, and the pods nominated to it."""
        value = str(node.labels.get(self.key))
        count, fewest = self.held[value] + self.ahead[node], self.fewest
        if self.ahead[node] and not self.too_few:
            fewest = min((self.counts | {value: count}).values())
        return count + self.itself - fewest

    def barred(self) -> int:
        over = sum(
            self.groups[v] for v, count in self.held.items() if count + self.itself - self.fewest > self.most
        )
        return over | sum(node.bit for node in self.ahead if self.skew(node) > self.most)

    def bars(self) -> Iterator[FilterFailure]:
        case, key = self.case, self.key
        emptiest = min(self.counts, key=self.counts.__getitem__, default="")
        pods = f"pods with {format_selector(*self.pods)}" if self.pods else "pods"
        least = get_int(self.constraint, "minDomains")

        def uneven(scope: NearestNodes) -> str:
            here = str(scope.best.labels.get(key))
            start = f"one more would spread {pods} beyond maxSkew {self.most}"
            start += f": {key}={here} has {self.held[here] + self.ahead[scope.best]}"
            if self.too_few:
                return f"{start}, and minDomains asks for {least} domains where there are {len(self.counts)}"
            return f"{start}, {emptiest} has {self.fewest}"

        def unlabelled(scope: NearestNodes) -> str:
            if self.groups:
                return scope.but(f"lacks the label {key}, which it spreads over")
            return f"it spreads over {key}, which no node has" + (
                f", though some have {meant}" if meant else ""
            )

        meant = None if self.groups else selectors.meant_key(case.nodes, key)
        taken = any(other.get("topologyKey") == meant for other in _hard(case).values())
        mend = case.change(f"spread over {meant} instead of {key}", {(_FIELD, self.at, "topologyKey"): meant})
        bar = FilterFailure(
            "PodTopologySpread",
            "spread",
            case.say("spread"),
            self.barred(),
            Distance.UNEVEN,
            lambda node: f"skew {self.skew(node)}, at most {self.most}",
            uneven,
            step=f"Add a node in another {key}"
            if self.too_few
            else f"Add a node that it may use with {key}={emptiest}, or make room there",
            remedy=self.remedy,
        )
        if key == HOSTNAME and not self.too_few:
            bar = replace(bar, step=f"Make {emptiest} able to take the pod")
        yield replace(
            bar,
            message=case.say("spread_label"),
            nodes=~case.nodes.having(key),
            distance=Distance.UNSELECTED,
            text=f"no {key}",
            title=unlabelled,
            step=f"Give the nodes the label {key}",
            correction=mend if meant and not taken else None,
        )
        yield bar

    def remedy(self, node: Node) -> Change | None:
        case, key, path = self.case, self.key, (_FIELD, self.at)
        if key in node.labels and case.rules["spread_policies"]:
            honoured = _Spread(case, self.at, self.constraint | {"nodeTaintsPolicy": "Honor"})
            if not honoured.barred() & node.bit:
                loss = f"The spread over {key} then ignores nodes whose taints the pod does not tolerate."
                return case.change(
                    "leave tainted nodes out of the spread", {(*path, "nodeTaintsPolicy"): "Honor"}, loss
                )
        loss = f"Its pods may then be spread unevenly over {key}, so that one failure takes more of them."
        # A larger maxSkew would free only the next pod. But a pod may have one preference for each key.
        if sum(other.get("topologyKey") == key for other in get_list(case.spec, _FIELD)) == 1:
            values: dict[KeyPath, str | None] = {(*path, "whenUnsatisfiable"): "ScheduleAnyway"}
            if "minDomains" in self.constraint:
                values[*path, "minDomains"] = None
            return case.change(f"make the spread over {key} a preference", values, loss)
        skew = self.skew(node)
        return (
            case.change(f"raise maxSkew to {skew}", {(*path, "maxSkew"): skew}, loss)
            if key in node.labels
            else None
        )
