"""The objects and steps that most scenarios are built from."""

import json
import time

import yaml

from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, DEFAULT_SCHEDULER_POD, wait_for

BUSYBOX = "lab.test/busybox:1"
CONFIG_GROUP = "kubescheduler.config.k8s.io"
BATCH = "batch-scheduler"
NAMESPACE = "scheduling"
CONFIG_PATH = "/etc/scheduler/config.yaml"
KUBECONFIG = "/etc/kubernetes/scheduler.conf"
OWN_LEASE = {"leaderElect": True, "resourceName": BATCH}
# This CGI script is a real extender. It lets every pod onto the lab's node.
_EXTENDER_SCRIPT = """mkdir -p /tmp/cgi-bin; cd /tmp; cat >cgi-bin/gpu <<'END'
#!/bin/sh
printf 'Content-Type: application/json\\n\\n{"NodeNames": ["node1"]}'
END
chmod +x cgi-bin/gpu; exec httpd -f -p PORT"""
EXTENDER_PATH = "/cgi-bin/gpu"


def named(kind, namespace, name, api_version="v1", **fields):
    """Returns an object with this kind and name. `fields` go at its top level."""
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata} | fields


def pod_spec(*containers, **fields):
    containers = containers or [{"name": "main", "image": BUSYBOX}]
    return {"containers": list(containers), "terminationGracePeriodSeconds": 1} | fields


def workload(namespace, name, spec, kind="Deployment", **fields):
    template = {"metadata": {"labels": {"app": name}}, "spec": spec}
    body = {"selector": {"matchLabels": {"app": name}}, "template": template} | fields
    return named(kind, namespace, name, "apps/v1", spec=body)


def submit(lab, scheduler_name="default-scheduler", name="web", **fields):
    """Creates a Deployment of two pods in the namespace shop, and waits until the pods exist."""
    lab.apply(workload("shop", name, pod_spec(schedulerName=scheduler_name, **fields), replicas=2))
    wait_for(f"the pods of {name}", lambda: len(lab.pods(f"{name}-")) == 2)


def wait_until_running(lab, prefix, count=1):
    """Waits until `count` pods whose names start with `prefix` are ready."""

    def enough_pods_are_ready():
        statuses = [pod["status"].get("containerStatuses", [{}]) for pod in lab.pods(prefix)]
        return sum(all(container.get("ready") for container in status) for status in statuses) >= count

    wait_for(f"{prefix} to run", enough_pods_are_ready)


def config(version="v1", **fields):
    """Returns a KubeSchedulerConfiguration."""
    return {"apiVersion": f"{CONFIG_GROUP}/{version}", "kind": "KubeSchedulerConfiguration"} | fields


def profile(name=BATCH, **fields):
    """Returns a config with one profile. Leader election is off unless `fields` sets it."""
    return config(
        **{"leaderElection": {"leaderElect": False}, "profiles": [{"schedulerName": name}]} | fields
    )


def binding(role, namespace=None, name=BATCH):
    """Returns a binding of a scheduler's ServiceAccount to a Role in `namespace`, or to a ClusterRole."""
    kind = "Role" if namespace else "ClusterRole"
    return named(
        f"{kind}Binding",
        namespace,
        f"{name}-as-{role}",
        "rbac.authorization.k8s.io/v1",
        roleRef={"apiGroup": "rbac.authorization.k8s.io", "kind": kind, "name": role},
        subjects=[{"kind": "ServiceAccount", "namespace": NAMESPACE, "name": name}],
    )


def allow_own_lease(lab, name=BATCH):
    """Lets a scheduler hold a Lease in kube-system."""
    rules = [{"apiGroups": ["coordination.k8s.io"], "resources": ["leases"], "verbs": ["get", "update"]}]
    role = named("Role", "kube-system", "own-lease", "rbac.authorization.k8s.io/v1", rules=rules)
    lab.apply(role, binding("own-lease", "kube-system", name))


def install(
    lab,
    settings=None,
    *flags,
    name=BATCH,
    release=None,
    container=None,
    sidecars=(),
    spec=None,
    roles=("system:kube-scheduler", "system:volume-scheduler"),
    **fields,
):
    """Installs a second scheduler as upstream's tutorial does. `settings` goes in its ConfigMap."""
    main = {
        "name": "scheduler",
        "image": lab.scheduler_image(release or lab.release),
        "command": ["kube-scheduler"],
    }
    pod = {"serviceAccountName": name}
    objects = [named("ServiceAccount", NAMESPACE, name), *(binding(role, name=name) for role in roles)]
    objects.append(binding("extension-apiserver-authentication-reader", "kube-system", name))
    if settings is not None:
        text = settings if isinstance(settings, str) else yaml.safe_dump(settings, sort_keys=False)
        objects.append(named("ConfigMap", NAMESPACE, name, data={"config.yaml": text}))
        main["command"].append(f"--config={CONFIG_PATH}")
        main["volumeMounts"] = [{"name": "config", "mountPath": "/etc/scheduler"}]
        pod["volumes"] = [{"name": "config", "configMap": {"name": name}}]
    main["command"] += flags
    lab.apply(
        *objects,
        workload(
            NAMESPACE, name, pod_spec(main | (container or {}), *sidecars, **pod | (spec or {})), **fields
        ),
    )


def install_crashing(lab, *arguments, **options):
    """Installs a scheduler, waits until it has crashed, and submits pods for it."""
    install(lab, *arguments, **options)
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


def config_on_node(lab, settings, name):
    """Writes a config to the node, where the API does not show it.

    Returns the arguments that make `install` use it.
    """
    path = f"/etc/kubernetes/{name}.yaml"
    lab.write(path, settings)
    volume = {"name": "config", "hostPath": {"path": path}}
    container = {"args": [f"--config={path}"], "volumeMounts": [{"name": "config", "mountPath": path}]}
    return {"name": name, "container": container, "spec": {"volumes": [volume]}}


def kubeconfig_for_loopback():
    """Returns a kubeconfig for 127.0.0.1, where nothing answers unless the pod is on the host's network."""
    contexts = [{"name": "c", "context": {"cluster": "c"}}]
    clusters = [{"name": "c", "cluster": {"server": "https://127.0.0.1:6443"}}]
    return json.dumps({"current-context": "c", "contexts": contexts, "clusters": clusters})


def mount(manifest, path, mount_path=None):
    """Mounts a file of the node in the first container of a pod."""
    name = f"file-{len(manifest['spec'].setdefault('volumes', []))}"
    manifest["spec"]["volumes"].append({"name": name, "hostPath": {"path": path, "type": "File"}})
    manifest["spec"]["containers"][0].setdefault("volumeMounts", []).append(
        {"name": name, "mountPath": mount_path or path}
    )


def write_static_pod(lab, path, manifest):
    # Without a change, the kubelet would keep the old pod, with its restart count and its logs.
    manifest["metadata"]["annotations"] = {"lab.test/written": str(time.time())}
    lab.write(path, json.loads(json.dumps(manifest)))


def edit_default_scheduler(lab, *flags, files=None, image=None):
    """Changes kubeadm's static pod as an administrator would, and waits for the new mirror pod."""
    manifest = lab.original_scheduler_manifest()
    container = manifest["spec"]["containers"][0]
    container["command"] += flags
    container["image"] = image or container["image"]
    for path, content in (files or {}).items():
        lab.write(path, content)
        mount(manifest, path)
    write_static_pod(lab, DEFAULT_SCHEDULER_MANIFEST, manifest)

    def has_new_settings(pod):
        return all(pod["spec"]["containers"][0][field] == container[field] for field in ("image", "command"))

    wait_for("the new mirror pod", lambda: any(map(has_new_settings, lab.pods(DEFAULT_SCHEDULER_POD))))


def remove_default_scheduler(lab):
    lab.on_node(f"rm {DEFAULT_SCHEDULER_MANIFEST}")
    wait_for("the default scheduler to go", lambda: not lab.pods(DEFAULT_SCHEDULER_POD))


def extender_container(port):
    command = ["sh", "-c", _EXTENDER_SCRIPT.replace("PORT", str(port))]
    return {"name": "extender", "image": BUSYBOX, "command": command, "ports": [{"containerPort": port}]}


def extender(address, **options):
    """Returns an entry for a config's `extenders`."""
    return {
        "urlPrefix": f"http://{address}{EXTENDER_PATH}",
        "filterVerb": "filter",
        "nodeCacheCapable": True,
    } | options


def extender_service(lab, *, replicas=1, selector="gpu-extender", port=None, **fields):
    """Runs an extender on port 12345, behind a Service.

    Its pod has a nodeName, because the scheduler that needs it could not schedule it.
    """
    spec = pod_spec(extender_container(12345), nodeName="node1")
    service = {
        "selector": {"app": selector},
        "ports": [{"port": 80, "targetPort": 12345} | (port or {})],
    } | fields
    lab.apply(
        workload(NAMESPACE, "gpu-extender", spec, replicas=replicas),
        named("Service", NAMESPACE, "gpu-extender", spec=service),
    )
    wait_until_running(lab, "gpu-extender", replicas)
