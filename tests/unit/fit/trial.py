"""Builds one random cluster on a real API server, and records what its scheduler says of random pods."""

import time
from copy import deepcopy

from scheddoctor.evidence.redact import redact_object
from scheddoctor.kube.objects import KINDS, condition, dig
from tests.unit.fit import pods
from tests.unit.fit.generate import CORDON, LIMITED, MAIN, OTHER, thing
from tests.unit.fit.judge import answers, checked_change
from tests.unit.fit.real import until

SHARED = ("Namespace", "LimitRange", "RuntimeClass", "CSIDriver")
STORAGE = ("PersistentVolumeClaim", "PersistentVolume", "StorageClass", "CSINode", "CSIStorageCapacity")
OWN = (*STORAGE, "VolumeAttachment", "ResourceClaim", "DeviceClass")
NAMESPACES = (MAIN, OTHER, LIMITED)


def with_settings(obj, settings):
    obj = deepcopy(obj)
    for setting in settings:
        parent = obj
        for step in setting.path[:-1]:
            if isinstance(step, str) and parent.get(step) is None:
                parent[step] = {}
            parent = parent[step]
        if setting.value is None:
            parent.pop(setting.path[-1], None)
        else:
            parent[setting.path[-1]] = setting.value
    return obj


def _refusal(pod):
    return dig(condition(pod, "PodScheduled"), "message")


class Trial:
    def __init__(self, api, scheduler, dice):
        self.api, self.scheduler, self.dice, self.label = api, scheduler, dice, dice.prefix
        self.nodes, self.written = {}, {}

    def run(self, size):
        try:
            self._build()
            record = self._ask(size)
            for asked, answer in answers(record):
                if not asked["passed"] and (change := checked_change(answer)):
                    asked["changed"] = self._try(asked["pod"], change, record)
            return record
        finally:
            self.scheduler.free.set()
            self._sweep_pods("fit")
            self.api.sweep("Node", "fit")

    def _sweep_pods(self, labels):
        for namespace in NAMESPACES:
            self.api.sweep("Pod", labels, namespace)

    def _build(self):
        api, dice = self.api, self.dice
        self.nodes = {name: dice.node(name) for name in dice.nodes}
        for node in self.nodes.values():
            api.create(node, self.label)
            api.on("PATCH", node, body={"spec": node["spec"]})  # Admission has tainted it as not ready.
        for obj in [*dice.storage(), *dice.device_claims()]:
            api.create(obj, self.label)
            if "status" in obj:
                api.on("PATCH", obj, "/status", {"status": obj["status"]})
            if "finalizers" in obj["metadata"]:
                api.on("DELETE", obj)
        for at in range(len(dice.nodes) * dice.randint(1, 3)):
            api.create(pod := pods.filler(dice, f"fill{at}"), self.label)
            if dice.chance(0.08):
                api.on("DELETE", pod, "?gracePeriodSeconds=3600")
            elif dice.chance(0.1) and dice.minor >= 33:
                status = {
                    "name": "app",
                    "resources": {"requests": {"cpu": "1"}},
                    "allocatedResources": {"memory": "2Gi"},
                }
                refused = [
                    {"type": "PodResizePending", "status": "True", "reason": "Infeasible"}
                ] * dice.chance(0.3)
                api.on(
                    "PATCH",
                    pod,
                    "/status",
                    {"status": {"containerStatuses": [status], "conditions": refused}},
                )
        for at in range(dice.nominees):
            api.create(pod := pods.filler(dice, f"nominee{at}", nominated=True), self.label)
            until("a nominee's refusal", lambda pod=pod: _refusal(api.on("GET", pod)), 0.05)
            api.on("PATCH", pod, "/status", {"status": {"nominatedNodeName": dice.choice(dice.nodes)}})

    def _settled(self):
        claims = {
            claim["metadata"]["name"]: claim
            for claim in self.api.list("PersistentVolumeClaim", f"fit={self.label}")
        }
        scratch = [
            f"{name}-scratch"
            for name, pod in self.written.items()
            if _is_ephemeral(pod) and pod["metadata"]["namespace"] != LIMITED
        ]
        volumes = self.api.list("PersistentVolume", f"fit={self.label}")
        return (
            claims[f"{self.label}-lost"]["status"]["phase"] == "Lost"
            and all(name in claims for name in scratch)
            and all(volume["status"]["phase"] != "Pending" for volume in volumes)
        )

    def _ask(self, size):
        """Holds the scheduler until the controllers have done their part, so that all pods meet one state."""
        api, scheduler = self.api, self.scheduler
        scheduler.held.clear()
        scheduler.free.clear()
        spec = {
            "schedulerName": pods.PLAIN,
            "tolerations": [{"operator": "Exists"}],
            "priorityClassName": "fit-20",
        }
        plug = thing(
            "Pod", f"{self.label}-plug", MAIN, spec=spec | {"containers": [{"name": "app", "image": "none"}]}
        )
        api.create(plug, "plug")
        assert scheduler.held.wait(90), "the scheduler did not take the first pod"
        for at in range(size):
            pod, claim = pods.candidate(self.dice, f"pod{at}")
            if claim:
                api.create(claim, self.label)
            self.written[api.create(pod, "asked")["metadata"]["name"]] = pod
        until("the volume controllers", self._settled)
        time.sleep(0.5)  # For the scheduler's watches.
        known = [
            pod
            for pod in self._read("Pod", "fit!=asked")
            if pod["spec"].get("nodeName") or dig(pod, "status", "nominatedNodeName")
        ]
        objects = {kind: self._read(kind) for kind in SHARED} | {
            kind: self._read(kind, f"fit={self.label}") for kind in OWN
        }
        record = {"minor": self.dice.minor, "nodes": self._read("Node"), "pods": known, "objects": objects}
        scheduler.free.set()
        found = until(
            "the scheduler's answers",
            lambda: all(map(_refusal, got := api.list("Pod", "fit=asked"))) and got,
            1,
        )
        self._sweep_pods("fit=asked")
        asked = [
            {
                "pod": redact_object(KINDS["Pod"], pod),
                "message": _refusal(pod),
                "passed": scheduler.passed.pop(pod["metadata"]["name"], []),
            }
            for pod in found
        ]
        return record | {"asked": asked}

    def _read(self, kind, labels=""):
        return [redact_object(KINDS[kind], obj) for obj in self.api.list(kind, labels)]

    def _try(self, pod, change, record):
        """Makes the change in the manifest, before admission, as it would be made in a template."""
        api, name = self.api, pod["metadata"]["name"]
        if _is_ephemeral(pod):  # A new pod would have a new claim.
            return None
        changed = with_settings(self.written[name], [s for s in change.settings if s.ref.kind == "Pod"])
        changed["metadata"]["name"] = name = f"{name}-changed"
        # Binding a claim would change the cluster for the next pod, and no provisioner runs here.
        unbound = {
            c["metadata"]["name"]
            for c in record["objects"]["PersistentVolumeClaim"]
            if "volumeName" not in c["spec"]
        }
        waits = any(
            dig(v, "persistentVolumeClaim", "claimName") in unbound
            for v in changed["spec"].get("volumes", [])
        )
        self.scheduler.let_through.update([] if waits else [name])
        nodes = [self.nodes[setting.ref.name] for setting in change.settings if setting.ref.kind == "Node"]
        for node in nodes:  # No node controller runs here to take the taint off.
            taints = [taint for taint in node["spec"]["taints"] if taint != CORDON]
            api.on("PATCH", node, body={"spec": {"unschedulable": None, "taints": taints}})
        time.sleep(0.3 * bool(nodes))
        api.create(changed, "changed")
        after = until(
            f"an answer for {name}",
            lambda: condition(got := api.on("GET", changed), "PodScheduled") and got,
            0.02,
        )
        api.on("DELETE", changed, "?gracePeriodSeconds=0")
        for node in nodes:
            api.on("PATCH", node, body={"spec": node["spec"]})
        time.sleep(0.3 if nodes else 0.02)
        return {
            "summary": change.summary,
            "passed": self.scheduler.passed.get(name, []),
            "node": after["spec"].get("nodeName"),
            "waits_for_volume": waits,
            "message": _refusal(after),
        }


def _is_ephemeral(pod):
    return any("ephemeral" in volume for volume in pod["spec"].get("volumes", []))
