"""Stand-ins for controllers that cannot run here: their CRDs, Leases, statuses and events."""

import json
from datetime import UTC, datetime, timedelta

from tests.scenarios.parts import named, pod_spec
from tests.support.lab import wait_for

KUEUE, VOLCANO, KAI = "kueue.x-k8s.io/v1beta2", "scheduling.volcano.sh/v1beta1", "scheduling.run.ai/v2alpha2"
KAI_QUEUES, COSCHEDULING = "scheduling.run.ai/v2", "scheduling.x-k8s.io/v1alpha1"


def ago(minutes=0):
    return (datetime.now(UTC) - timedelta(minutes=minutes)).strftime("%Y-%m-%dT%H:%M:%S.000000Z")


def create(lab, *objects):
    """What was created, by name. Unlike `apply`, it takes one request for each."""
    listing = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    out = lab.kubectl("create", "--validate=false", "-f", "-", "-o", "jsonpath={@}{'\\n'}", stdin=listing)
    made = [json.loads(line) for line in out.splitlines()]
    return {each["metadata"]["name"]: each for one in made for each in one.get("items", [one])}


def create_custom(lab, *objects):
    """With their CRDs, which have no status subresource, so that a status can be given at once."""
    crds = {}
    for each in objects:
        (group, version), plural = each["apiVersion"].split("/"), f"{each['kind'].lower()}s"
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        spec = {
            "group": group,
            "names": {"kind": each["kind"], "plural": plural},
            "scope": "Namespaced" if "namespace" in each["metadata"] else "Cluster",
            "versions": [{"name": version, "served": True, "storage": True, "schema": schema}],
        }
        name = f"{plural}.{group}"
        crds[name] = named("CustomResourceDefinition", None, name, "apiextensions.k8s.io/v1", spec=spec)
    no_crds(lab)
    create(lab, *crds.values())
    lab.kubectl("wait", "--for=condition=Established", "crd", *crds)
    lab.kubectl("api-resources")  # Refreshes kubectl's cache of kinds.
    create(lab, *objects)


def no_crds(lab):
    wait_for("the last case's CRDs to go", lambda: not lab.get("crds"))


def pod(namespace, name, scheduler="default-scheduler", labels=None, annotations=None, **fields):
    made = named("Pod", namespace, name, spec=pod_spec(schedulerName=scheduler, **fields))
    made["metadata"] |= {"labels": labels or {}, "annotations": annotations or {}}
    return made


def owned(obj, owner):
    reference = {key: owner[key] for key in ("apiVersion", "kind")} | {"controller": True}
    obj["metadata"]["ownerReferences"] = [
        reference | {key: owner["metadata"][key] for key in ("name", "uid")}
    ]
    return obj


def job(namespace, name, spec=None, **fields):
    template = {"spec": (spec or pod_spec()) | {"restartPolicy": "Never"}}
    return named("Job", namespace, name, "batch/v1", spec={"template": template} | fields)


def alive(namespace, scheduler):
    """The Lease of a scheduler that has no pod."""
    spec = {"holderIdentity": "elsewhere_1", "leaseDurationSeconds": 600, "renewTime": ago()}
    return named("Lease", namespace, scheduler, "coordination.k8s.io/v1", spec=spec)


def set_status(lab, namespace, name, **status):
    patch = json.dumps({"status": status})
    lab.kubectl("-n", namespace, "patch", "pod", name, "--subresource=status", "-p", patch)


def answer(lab, namespace, name, reason, message):
    entry = {"type": "PodScheduled", "status": "False", "reason": reason, "message": message}
    set_status(lab, namespace, name, conditions=[entry])


def event(about, source, reason, message, minutes_ago=0):
    involved = {"kind": about["kind"]} | {key: about["metadata"][key] for key in ("namespace", "name", "uid")}
    name, time = f"{involved['name']}.{reason.lower()}.{minutes_ago}", ago(minutes_ago)
    fields = {"reason": reason, "message": message, "firstTimestamp": time, "lastTimestamp": time}
    return named(
        "Event", involved["namespace"], name, involvedObject=involved, source={"component": source}, **fields
    )


def wait_until_shown(lab, namespace, kinds, *texts):
    def shown():
        said = json.dumps(lab.get(kinds, "-n", namespace))
        return all(text in said for text in texts)

    wait_for(f"{texts} in {kinds}", shown, 60)
