"""Random clusters and pods. Few values of each kind, so that constraints meet each other often."""

import random

HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
OLD_ZONE = "failure-domain.beta.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
MAIN, OTHER, LIMITED = "fit-main", "fit-other", "fit-limited"
GPU, DRIVER, TRACKED = "example.com/gpu", "disk.example.com", "pool.example.com"
ZONES, POOLS, APPS = ["a", "b", "c"], ["batch", "general", "gpu"], ["web", "db", "cache", "queue"]
TAINTS = [
    {"key": "dedicated", "value": "db", "effect": "NoSchedule"},
    {"key": "dedicated", "value": "ml", "effect": "NoExecute"},
    {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"},
    {"key": "node.kubernetes.io/disk-pressure", "effect": "NoSchedule"},
    {"key": "node.kubernetes.io/not-ready", "effect": "NoSchedule"},
    {"key": "spot", "effect": "PreferNoSchedule"},
]
CORDON = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}
SIZES = {
    "cpu": ["0", "100m", "250m", "0.5", "1", "1500m", "2", "3", "7", "20"],
    "memory": ["64Mi", "500M", "1Gi", "1.5Gi", "3e9", "6Gi", "14Gi"],
    "ephemeral-storage": ["1Gi", "8G", "30Gi"],
    "hugepages-2Mi": ["64Mi", "512Mi"],
    GPU: ["1", "2", "3"],
    "example.com/gpus": ["1"],
    "vendor.test/license": ["1"],
}


def thing(kind, name, namespace=None, labels=None, annotations=None, **fields):
    metadata = {"name": name, "namespace": namespace, "labels": labels or {}, "annotations": annotations}
    return {"kind": kind, "metadata": metadata, **fields}


def one_of(key, *values, operator="In"):
    return {"key": key, "operator": operator, "values": list(values)}


def terms(*expressions):
    return {"nodeSelectorTerms": [{"matchExpressions": list(expressions)}]}


def fixtures():
    """What every cluster of a run shares."""
    for name, team in ((MAIN, "shop"), (OTHER, "data"), (LIMITED, "shop")):
        yield thing("Namespace", name, labels={"team": team})
        yield thing("ServiceAccount", "default", name)
    limits = [{"type": "Container", "defaultRequest": {"cpu": "3"}, "min": {"memory": "1Mi"}}]
    limits[0]["defaultRequest"]["memory"] = "1Gi"
    yield thing("LimitRange", "defaults", LIMITED, spec={"limits": limits})
    yield thing("ResourceQuota", "no-claims", LIMITED, spec={"hard": {"persistentvolumeclaims": "0"}})
    yield from (thing("PriorityClass", f"fit-{value}", value=value) for value in (10, 20))
    scheduling = {"nodeSelector": {"pool": "general"}, "tolerations": [TAINTS[0]]}
    overhead = {"podFixed": {"cpu": "750m", "memory": "256Mi"}}
    yield thing("RuntimeClass", "sandboxed", handler="runc", overhead=overhead, scheduling=scheduling)
    yield thing("CSIDriver", TRACKED, spec={"storageCapacity": True})


class Dice(random.Random):
    def __init__(self, seed, number, minor):
        super().__init__(f"{seed}/{number}")
        self.minor, self.prefix = minor, f"w{number}"
        self.nodes = [f"{self.prefix}-n{at}" for at in range(self.randint(3, 10))]
        self.nominees = self.choice([0, 0, 1, 2, 3])
        self.claims, self.bound, self.devices = [], [], []

    def chance(self, odds):
        return self.random() < odds

    def few(self, items, most):
        return self.sample(items, self.randint(1, min(most, len(items))))

    def node(self, name):
        labels = {HOST: name, "pool": self.choice(POOLS)}
        for key, values, odds in (
            (ZONE, ZONES, 0.9),
            (OLD_ZONE, ZONES, 0.15),
            ("rack", ["1", "2", "10", "x"], 0.7),
        ):
            if self.chance(odds):
                labels[key] = self.choice(values)
        room = {"cpu": self.choice(["2", "3900m", "8"]), "memory": self.choice(["4Gi", "7500Mi", "16G"])}
        room |= {"pods": self.choice(["2", "4", "110", "110", "110", "110"]), "ephemeral-storage": "20Gi"}
        room |= {name: size for name, size in ((GPU, "2"), ("hugepages-2Mi", "512Mi")) if self.chance(0.4)}
        taints = self.few(TAINTS, 2) if self.chance(0.3) else []
        cordoned = self.chance(0.12)
        spec = {"taints": taints + [CORDON] * (cordoned and self.chance(0.7)), "unschedulable": cordoned}
        return thing("Node", name, labels=labels, spec=spec, status={"capacity": room, "allocatable": room})

    def storage(self):
        """Classes, volumes and claims, in the order in which to create them."""
        late = {"volumeBindingMode": "WaitForFirstConsumer"}
        zones = [{"matchLabelExpressions": [{"key": ZONE, "values": self.few(ZONES, 2)}]}]
        classes = {
            "local": {"provisioner": "kubernetes.io/no-provisioner", **late},
            "zonal": {"provisioner": DRIVER, "allowedTopologies": zones, **late},
            "pooled": {"provisioner": TRACKED, **late},
            "instant": {"provisioner": DRIVER},
        }
        for name, fields in classes.items():
            yield thing("StorageClass", f"{self.prefix}-{name}", **fields)
        for node in self.nodes:
            driver = {"name": DRIVER, "nodeID": node, "allocatable": {"count": self.choice([1, 1, 2, 3, 16])}}
            yield thing("CSINode", node, spec={"drivers": [driver] * self.chance(0.8)})
        for zone in ZONES if self.minor >= 21 else []:
            sizes = {
                field: self.choice(["3Gi", "50Gi"])
                for field in self.few(["capacity", "maximumVolumeSize"], 2)
            }
            fields = {
                "storageClassName": f"{self.prefix}-pooled",
                "nodeTopology": {"matchLabels": {ZONE: zone}},
            }
            yield thing("CSIStorageCapacity", f"{self.prefix}-{zone}", MAIN, **fields, **sizes)
        for at in range(8):
            yield from self._bound(f"{self.prefix}-data{at}", sole=at < 2 and self.minor >= 29)
        for at in range(6):
            volume = self._volume(
                f"{self.prefix}-free{at}", self.choice(["local", "local", "local", "zonal"])
            )
            volume["metadata"]["labels"]["tier"] = self.choice(["fast", "slow"])
            volume["spec"] |= {
                "capacity": {"storage": f"{at * 2 + 1}Gi"},
                "volumeMode": "Block" if self.chance(0.1) else None,
            }
            volume["spec"]["nodeAffinity"] = {"required": terms(one_of(HOST, *self.few(self.nodes, 3)))}
            yield volume
        for at, kind in enumerate(
            ["local"] * 3 + ["zonal", "zonal", "pooled", "pooled", "instant", "absent"]
        ):
            claim = self._claim(f"{self.prefix}-new{at}", kind, f"{self.choice([1000, 4000, 8000]) + at}Mi")
            if kind == "local" and self.chance(0.4):
                claim["spec"] |= self.choice(
                    [{"selector": {"matchLabels": {"tier": "fast"}}}, {"accessModes": ["ReadWriteMany"]}]
                )
            if at == 4 and self.chance(0.5):
                claim["metadata"]["annotations"] = {
                    "volume.kubernetes.io/selected-node": self.choice(self.nodes)
                }
            yield claim
        yield self._claim(f"{self.prefix}-lost", "bound", volume="gone")
        ending = self._claim(f"{self.prefix}-ending", "zonal")
        ending["metadata"]["finalizers"] = ["example.com/hold"]
        yield ending
        self.claims += [f"{self.prefix}-absent"]
        for at, volume in enumerate(self.few(self.bound, 2)):
            spec = {
                "attacher": DRIVER,
                "nodeName": self.choice(self.nodes),
                "source": {"persistentVolumeName": volume},
            }
            yield thing("VolumeAttachment", f"{self.prefix}-{at}", spec=spec)

    def _volume(self, name, kind):
        spec = {
            "capacity": {"storage": "1Gi"},
            "accessModes": ["ReadWriteOnce"],
            "storageClassName": f"{self.prefix}-{kind}",
        }
        return thing("PersistentVolume", name, spec=spec | {"csi": {"driver": DRIVER, "volumeHandle": name}})

    def _claim(self, name, kind, size="1Gi", volume=None):
        self.claims.append(name)
        done = {"pv.kubernetes.io/bind-completed": "yes"} if volume else None
        return thing(
            "PersistentVolumeClaim",
            name,
            MAIN,
            None,
            done,
            spec=self.claim_spec(kind, size) | {"volumeName": volume},
        )

    def claim_spec(self, kind, size):
        resources = {"requests": {"storage": size}}
        return {
            "accessModes": ["ReadWriteOnce"],
            "resources": resources,
            "storageClassName": f"{self.prefix}-{kind}",
        }

    def _bound(self, name, sole):
        self.bound.append(name)
        volume, claim = self._volume(name, "bound"), self._claim(name, "bound", volume=name)
        if self.chance(0.4):
            where = self.choice([one_of(ZONE, *self.few(ZONES, 2)), one_of(HOST, self.choice(self.nodes))])
            volume["spec"]["nodeAffinity"] = {"required": terms(where)}
        if self.chance(0.5):
            volume["metadata"]["labels"][self.choice([ZONE, ZONE, OLD_ZONE])] = "__".join(self.few(ZONES, 2))
        for one in (volume, claim) if sole else ():
            one["spec"]["accessModes"] = ["ReadWriteOncePod"]
        return volume, claim

    def device_claims(self):
        if self.minor < 34:
            return
        yield thing("DeviceClass", f"{self.prefix}-gpu", spec={})
        for at, kind in enumerate(["gpu", "gpu", "absent"]):
            self.devices.append(f"{self.prefix}-devices{at}")
            request = {"name": "one", "exactly": {"deviceClassName": f"{self.prefix}-{kind}"}}
            claim = thing("ResourceClaim", self.devices[-1], MAIN, spec={"devices": {"requests": [request]}})
            result = {
                "request": "one",
                "driver": "gpu.example.com",
                "pool": "pool",
                "device": f"{self.prefix}-{at}",
            }
            allocation = {
                "devices": {"results": [result]},
                "nodeSelector": terms(one_of(ZONE, self.choice(ZONES))),
            }
            yield claim | ({"status": {"allocation": allocation}} if kind == "gpu" else {})
