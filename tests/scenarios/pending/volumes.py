"""Pods that their claims hold back. No CSI driver runs here: its objects are built by hand."""

from functools import partial

from tests.scenarios.parts import named
from tests.scenarios.pending import case
from tests.scenarios.pending.no_fit import no_fit, twins
from tests.scenarios.pending.nodes import ZONE, arrange, container, node, refused, resident, web
from tests.support.lab import wait_for

DRIVER = "disk.example.com"
STORAGE = "storage.k8s.io/v1"
held = partial(no_fit, mended=False)


def claim(ns, name, storage_class="", volume=None, mode="ReadWriteOnce", size="1Gi"):
    spec = {
        "accessModes": [mode],
        "resources": {"requests": {"storage": size}},
        "storageClassName": storage_class,
    }
    return named("PersistentVolumeClaim", ns, name, spec=spec | ({"volumeName": volume} if volume else {}))


def disk(ns, name, zone=None, mode="ReadWriteOnce"):
    """A volume, and a claim that the real controller binds to it."""
    source = {"driver": DRIVER, "volumeHandle": f"{ns}-{name}"}
    spec = {"capacity": {"storage": "1Gi"}, "accessModes": [mode], "csi": source}
    if zone:
        terms = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]}]
        spec["nodeAffinity"] = {"required": {"nodeSelectorTerms": terms}}
    return named("PersistentVolume", None, f"{ns}-{name}", spec=spec), claim(
        ns, name, volume=f"{ns}-{name}", mode=mode
    )


def mounts(*claims):
    return [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in claims]


def storage_class(name, mode, provisioner=DRIVER):
    return named("StorageClass", None, name, STORAGE, provisioner=provisioner, volumeBindingMode=mode)


def with_disks(lab, ns, nodes, *objects):
    arrange(lab, nodes, *objects)

    def bound():
        claims = lab.get("persistentvolumeclaims", "-n", ns)
        return all(each["status"]["phase"] == "Bound" for each in claims if each["spec"].get("volumeName"))

    wait_for("the claims to be bound", bound)


@held(says=("dtaa",))
def volume_claim_missing(lab, ns):
    with_disks(lab, ns, [node("a")], *disk(ns, "data"))
    twins(lab, ns, web(ns, volumes=mounts("data")), web(ns, volumes=mounts("dtaa")))


@held(says=("StorageClass", "fast"))
def volume_class_missing(lab, ns):
    with_disks(lab, ns, [node("a")], *disk(ns, "old"), claim(ns, "data", "fast"))
    twins(lab, ns, web(ns, volumes=mounts("old")), web(ns, volumes=mounts("data")))


@held(says=(DRIVER,))
def volume_provisioner_silent(lab, ns):
    with_disks(
        lab,
        ns,
        [node("a")],
        *disk(ns, "old"),
        storage_class("eager", "Immediate"),
        claim(ns, "data", "eager"),
    )
    twins(lab, ns, web(ns, volumes=mounts("old")), web(ns, volumes=mounts("data")))


@held(says=("data", "two"))
def volume_in_a_zone_with_no_node(lab, ns):
    with_disks(lab, ns, [node("a", {ZONE: "one"})], *disk(ns, "near", "one"), *disk(ns, "data", "two"))
    twins(lab, ns, web(ns, volumes=mounts("near")), web(ns, volumes=mounts("data")))


@held(says=("data", "logs"))
def volume_zones_conflict(lab, ns):
    nodes = [node("a", {ZONE: "one"}), node("b", {ZONE: "two"})]
    with_disks(lab, ns, nodes, *disk(ns, "data", "one"), *disk(ns, "logs", "two"))
    twins(lab, ns, web(ns, volumes=mounts("data")), web(ns, volumes=mounts("data", "logs")))


@held(says=(DRIVER,))
def volume_attach_limit(lab, ns):
    drivers = [{"name": DRIVER, "nodeID": "a", "allocatable": {"count": 1}}]
    limit = named("CSINode", None, "a", STORAGE, spec={"drivers": drivers})
    with_disks(lab, ns, [node("a")], limit, *disk(ns, "first"), *disk(ns, "data"))
    twins(lab, ns, web(ns, volumes=mounts("first")), web(ns, volumes=mounts("data")))


@held(says=("ReadWriteOncePod", "writer"))
def volume_for_one_pod_only(lab, ns):
    writer = resident(ns, "writer", "a", volumes=mounts("data"))
    disks = (*disk(ns, "data", mode="ReadWriteOncePod"), *disk(ns, "free", mode="ReadWriteOncePod"))
    with_disks(lab, ns, [node("a")], *disks, writer)
    twins(lab, ns, web(ns, volumes=mounts("free")), web(ns, volumes=mounts("data")))


@held(says=("100Gi",))
def volume_beyond_storage_capacity(lab, ns):
    driver = named("CSIDriver", None, DRIVER, STORAGE, spec={"storageCapacity": True})
    room = {"storageClassName": "local", "capacity": "10Gi", "nodeTopology": {}}
    objects = (
        driver,
        storage_class("local", "WaitForFirstConsumer"),
        named("CSIStorageCapacity", ns, "a", STORAGE, **room),
    )
    with_disks(lab, ns, [node("a")], *objects, *disk(ns, "old"), claim(ns, "data", "local", size="100Gi"))
    twins(lab, ns, web(ns, volumes=mounts("old")), web(ns, volumes=mounts("data")))


@held(says=("DeviceClass", "gpu.example.com"))
def device_class_missing(lab, ns):
    requests = [{"name": "gpu", "exactly": {"deviceClassName": "gpu.example.com"}}]
    arrange(
        lab,
        [node("a")],
        named("ResourceClaim", ns, "gpu", "resource.k8s.io/v1", spec={"devices": {"requests": requests}}),
    )
    twins(
        lab, ns, web(ns), web(ns, container(), resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}])
    )


@case(
    "pod-unschedulable critical",
    arguments=("--only", "waiting-pods"),
    says=("does not agree", "cannot allocate"),
)
def device_allocation_is_not_evaluated(lab, ns):
    requests = [{"name": "gpu", "exactly": {"deviceClassName": "gpu.example.com"}}]
    wanted = named("ResourceClaim", ns, "gpu", "resource.k8s.io/v1", spec={"devices": {"requests": requests}})
    arrange(
        lab, [node("a")], named("DeviceClass", None, "gpu.example.com", "resource.k8s.io/v1", spec={}), wanted
    )
    refused(lab, ns, web(ns, resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}]))
