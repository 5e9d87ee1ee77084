"""The objects that scenarios are built from."""

import json
import time

import yaml

from tests.support.lab import STOCK_MANIFEST, STOCK_POD, wait_for

BUSYBOX = "lab.test/busybox:1"
GROUP = "kubescheduler.config.k8s.io"
BATCH = "batch-scheduler"
NAMESPACE = "scheduling"
CONFIG_PATH = "/etc/scheduler/config.yaml"
KUBECONFIG = "/etc/kubernetes/scheduler.conf"
# A real extender, as a CGI script: it lets every pod onto the lab's node.
_EXTENDER = """mkdir -p /tmp/cgi-bin; cd /tmp; cat >cgi-bin/gpu <<'END'
#!/bin/sh
printf 'Content-Type: application/json\\n\\n{"NodeNames": ["node1"]}'
END
chmod +x cgi-bin/gpu; exec httpd -f -p PORT"""
EXTENDER_PATH = "/cgi-bin/gpu"


def named(kind, namespace, name, api_version="v1", **fields):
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
    lab.apply(workload("shop", name, pod_spec(schedulerName=scheduler_name, **fields), replicas=2))
    wait_for(f"the pods of {name}", lambda: len(lab.pods(f"{name}-")) == 2)


def wait_until_running(lab, prefix, number=1):
    def running():
        statuses = [pod["status"].get("containerStatuses", [{}]) for pod in lab.pods(prefix)]
        return sum(all(each.get("ready") for each in status) for status in statuses) >= number

    wait_for(f"{prefix} to run", running)


def config(version="v1", **fields):
    return {"apiVersion": f"{GROUP}/{version}", "kind": "KubeSchedulerConfiguration"} | fields


def profile(name=BATCH, **fields):
    """A config for a scheduler of that name, with no election unless `fields` has one."""
    return config(
        **{"leaderElection": {"leaderElect": False}, "profiles": [{"schedulerName": name}]} | fields
    )


def binding(role, namespace=None, name=BATCH):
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
    """A second scheduler, as upstream's tutorial installs one. `settings` goes in its ConfigMap."""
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


def crashes(lab, *arguments, **options):
    install(lab, *arguments, **options)
    lab.wait_for_crash(BATCH)
    submit(lab, BATCH)


def hidden_config(lab, settings, name):
    """Arguments for `install` that take the config from a file on the node, which the API does not show."""
    path = f"/etc/kubernetes/{name}.yaml"
    lab.write(path, settings)
    volume = {"name": "config", "hostPath": {"path": path}}
    container = {"args": [f"--config={path}"], "volumeMounts": [{"name": "config", "mountPath": path}]}
    return {"name": name, "container": container, "spec": {"volumes": [volume]}}


def kubeconfig_for_loopback():
    """Inside a pod of its own network, nothing answers there."""
    contexts = [{"name": "c", "context": {"cluster": "c"}}]
    clusters = [{"name": "c", "cluster": {"server": "https://127.0.0.1:6443"}}]
    return json.dumps({"current-context": "c", "contexts": contexts, "clusters": clusters})


def mount(manifest, path, at=None):
    name = f"file-{len(manifest['spec'].setdefault('volumes', []))}"
    manifest["spec"]["volumes"].append({"name": name, "hostPath": {"path": path, "type": "File"}})
    manifest["spec"]["containers"][0].setdefault("volumeMounts", []).append(
        {"name": name, "mountPath": at or path}
    )


def run_static(lab, path, manifest):
    # The kubelet takes an identical manifest for the same pod, with its old restarts and logs.
    manifest["metadata"]["annotations"] = {"lab.test/written": str(time.time())}
    lab.write(path, json.loads(json.dumps(manifest)))


def edit_stock(lab, *flags, files=None, image=None):
    """Changes kubeadm's manifest as an administrator would."""
    manifest = lab.stock_manifest()
    container = manifest["spec"]["containers"][0]
    container["command"] += flags
    container["image"] = image or container["image"]
    for path, content in (files or {}).items():
        lab.write(path, content)
        mount(manifest, path)
    run_static(lab, STOCK_MANIFEST, manifest)

    def mirrored(pod):
        return all(pod["spec"]["containers"][0][field] == container[field] for field in ("image", "command"))

    wait_for("the new mirror pod", lambda: any(map(mirrored, lab.pods(STOCK_POD))))


def remove_stock(lab):
    lab.on_node(f"rm {STOCK_MANIFEST}")
    wait_for("the stock scheduler to go", lambda: not lab.pods(STOCK_POD))


def extender_container(port):
    command = ["sh", "-c", _EXTENDER.replace("PORT", str(port))]
    return {"name": "extender", "image": BUSYBOX, "command": command, "ports": [{"containerPort": port}]}


def extender(address, **options):
    return {
        "urlPrefix": f"http://{address}{EXTENDER_PATH}",
        "filterVerb": "filter",
        "nodeCacheCapable": True,
    } | options


def extender_service(lab, *, replicas=1, selector="gpu-extender", port=None, **fields):
    """An extender on port 12345, behind a Service. It is bound to the node, as it cannot wait for itself."""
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
