"""A substitute for a CSI driver's controller: its Deployment, its Lease, its events and its volumes.

The names and the wording are those of kubernetes-csi/external-provisioner, and of the library under it
(kubernetes-sigs/sig-storage-lib-external-provisioner, controller/controller.go).
"""

from tests.scenarios.builders.controllers import create, event, timestamp
from tests.scenarios.parts import BUSYBOX, named, pod_spec, wait_until_running, workload
from tests.support.lab import seconds_since, wait_for

STORAGE = "storage.k8s.io/v1"
SELECTED_NODE = "volume.kubernetes.io/selected-node"


def csi_driver(name):
    return named("CSIDriver", None, name, STORAGE, spec={"attachRequired": False})


def controller(namespace, name, **sidecar):
    """Returns the controller's Deployment. Its pod has a nodeName, so that it needs no scheduler."""
    containers = (
        {"name": "plugin", "image": BUSYBOX},
        {"name": "csi-provisioner", "image": BUSYBOX} | sidecar,
    )
    return workload(namespace, name, pod_spec(*containers, nodeName="node1"), replicas=1)


def run_controller(lab, namespace, name, driver, lease_seconds=600):
    """Installs a driver, and gives its Lease to the controller's pod. Nothing renews the Lease."""
    lab.apply(csi_driver(driver), controller(namespace, name))
    wait_until_running(lab, f"{name}-")
    (pod,) = (pod for pod in lab.pods(f"{name}-") if pod["metadata"]["namespace"] == namespace)
    spec = {
        "holderIdentity": pod["metadata"]["name"],
        "leaseDurationSeconds": lease_seconds,
        "renewTime": timestamp(),
    }
    lab.apply(named("Lease", namespace, driver.replace(".", "-"), "coordination.k8s.io/v1", spec=spec))


def stop_controller(lab, namespace, name):
    """Scales a controller to zero, and waits until its Lease of one second has expired."""
    lab.kubectl("-n", namespace, "scale", f"deployment/{name}", "--replicas=0")
    wait_for("the controller's pod to go", lambda: not lab.get("pods", "-n", namespace, "-l", f"app={name}"))
    (lease,) = lab.get("leases", "-n", namespace)
    wait_for("the Lease to expire", lambda: seconds_since(lease["spec"]["renewTime"]) > 8)


def wait_for_handover(lab, namespace, number):
    """Waits until kube-controller-manager has asked for this many volumes. Returns the claims."""

    def handed_over():
        events = lab.get("events", "-n", namespace, "--field-selector=reason=ExternalProvisioning")
        return len({event["involvedObject"]["uid"] for event in events}) >= number

    wait_for("the claims to be handed to their provisioner", handed_over, 60)
    return lab.get("persistentvolumeclaims", "-n", namespace)


def start_provisioning(lab, driver, claim, *, error=None, minutes_ago=0):
    """Writes the events of one attempt to create the claim's volume."""
    source = f"{driver}_controller-0_0b7e2c1a-5f0e-4c53-9a55-6d1f3c8e7a21"
    path = "{namespace}/{name}".format(**claim["metadata"])
    started = f'External provisioner is provisioning volume for claim "{path}"'
    events = [event(claim, source, "Provisioning", started, minutes_ago)]
    if error:
        message = (
            f'failed to provision volume with StorageClass "{claim["spec"]["storageClassName"]}": {error}'
        )
        events.append(event(claim, source, "ProvisioningFailed", message, minutes_ago) | {"type": "Warning"})
    create(lab, *events)


def provision_all(lab, namespace):
    """Creates a volume for each claim that has been handed to a provisioner."""
    for claim in lab.get("persistentvolumeclaims", "-n", namespace):
        metadata = claim["metadata"]
        if "volume.kubernetes.io/storage-provisioner" in metadata.get("annotations", {}):
            spec = {key: claim["spec"][key] for key in ("accessModes", "storageClassName")} | {
                "capacity": claim["spec"]["resources"]["requests"],
                "claimRef": {key: metadata[key] for key in ("namespace", "name", "uid")},
                "hostPath": {"path": f"/run/volumes/{metadata['uid']}", "type": "DirectoryOrCreate"},
            }
            lab.apply(named("PersistentVolume", None, f"pvc-{metadata['uid']}", spec=spec))
