"""Random pods: those that already run in a `RandomCluster`, and the candidates to schedule in it."""

from tests.unit.fit.builders import HOSTNAME, REQUIRED, ZONE, expression, manifest
from tests.unit.fit.random_cluster import (
    CORDON_TAINT,
    GPU,
    LIMITED_NAMESPACE,
    MAIN_NAMESPACE,
    OTHER_NAMESPACE,
    POOLS,
    TAINTS,
    ZONES,
)

DEFAULT_PROFILE = "fit-plain"
TUNED_PROFILE = "fit-tuned"
_APPS = ["web", "db", "cache", "queue"]
_TOPOLOGY_KEYS = [HOSTNAME, HOSTNAME, ZONE, ZONE, "rack"]
_ASCENDING_AMOUNTS = {
    "cpu": ["0", "100m", "250m", "0.5", "1", "1500m", "2", "3", "7", "20"],
    "memory": ["64Mi", "500M", "1Gi", "1.5Gi", "3e9", "6Gi", "14Gi"],
}
_RARE_RESOURCE_AMOUNTS = {
    "ephemeral-storage": ["1Gi", "8G", "30Gi"],
    "hugepages-2Mi": ["64Mi", "512Mi"],
    GPU: ["1", "2", "3"],
    "example.com/gpus": ["1"],
    "vendor.test/license": ["1"],
}


def existing_pod(cluster, name, nominated=False):
    """Returns a pod that is bound to a node, or one that the caller will nominate to a node."""
    namespace = cluster.choice([MAIN_NAMESPACE] * 3 + [OTHER_NAMESPACE])
    container = _container(cluster, "app", size=6 if nominated else 4, rare_resource_probability=0.15)
    pod = _pod(cluster, name, namespace, [container])
    spec = pod["spec"]
    spec["tolerations"] = [{"operator": "Exists"}]
    if nominated:
        spec["priorityClassName"] = cluster.choice([None, "fit-10", "fit-20"])
    else:
        spec["nodeName"] = cluster.choice(cluster.node_names)
    if cluster.chance(0.3):
        container["ports"] = [_port(cluster)]
    if cluster.chance(0.15):
        spec["initContainers"] = [_init_container(cluster, "init", size=5)]
    if cluster.chance(0.3 if nominated else 0.08):
        term = _pod_affinity_term(cluster, pod["metadata"]["labels"]["app"])
        spec["affinity"] = {"podAntiAffinity": {REQUIRED: [term]}}
    if cluster.chance(0.25) and namespace == MAIN_NAMESPACE:
        spec["volumes"] = _claim_volumes(cluster.subset(cluster.bound_claim_names, 2))
    return pod


def candidate(cluster, name):
    """Returns a pod to schedule, and either None or a claim that has the name of its ephemeral volume."""
    builder = _CandidateBuilder(cluster, name)
    builder.add_priority_and_profile()
    builder.add_init_containers_or_pod_resources()
    builder.add_node_selection()
    builder.add_tolerations_and_ports()
    builder.add_pod_affinity()
    builder.add_spread_constraints()
    builder.add_claims()
    conflicting_claim = builder.add_ephemeral_volume()
    return builder.pod, conflicting_claim


class _CandidateBuilder:
    """Each `add_` method adds its feature to the pod, or leaves it out, at random."""

    def __init__(self, cluster, name):
        self._cluster = cluster
        # Few nodes would reach the late filters, unless some pods had one such feature and little else.
        late_features = ["volumes", "volumes", "spread", "podAffinity", "podAntiAffinity"]
        self._only_feature = cluster.choice([None] * 7 + late_features)
        self._namespace = cluster.choice([MAIN_NAMESPACE] * 10 + [OTHER_NAMESPACE, LIMITED_NAMESPACE])
        self._size = 2 if self._only_feature else cluster.choice([3, 4, 6, 10])
        rare_resource_probability = 0 if self._only_feature else 0.15
        containers = [
            _container(cluster, f"c{index}", self._size, rare_resource_probability)
            for index in range(cluster.choice([1, 1, 2]))
        ]
        self.pod = _pod(cluster, name, self._namespace, containers)
        self._app = self.pod["metadata"]["labels"]["app"]
        self._spec = self.pod["spec"]
        self._spec["affinity"] = {}

    def _has(self, feature, probability):
        return feature == self._only_feature if self._only_feature else self._cluster.chance(probability)

    def add_priority_and_profile(self):
        cluster = self._cluster
        self._spec["priorityClassName"] = cluster.choice([None, None, "fit-10", "fit-20"])
        if cluster.chance(0.12) and cluster.minor >= 20:
            self._spec["schedulerName"] = TUNED_PROFILE

    def add_init_containers_or_pod_resources(self):
        cluster = self._cluster
        if self._has("init", 0.2):
            names = cluster.subset(["init", "setup", "proxy"], 3)
            self._spec["initContainers"] = [_init_container(cluster, name, size=8) for name in names]
        elif self._has("pod resources", 0.2) and cluster.minor >= 34 and self._size <= 4:
            self._spec["resources"] = {"requests": {"cpu": cluster.choice(["1", "3", "9"]), "memory": "5Gi"}}

    def add_node_selection(self):
        cluster = self._cluster
        if cluster.chance(0.08):
            self._spec["runtimeClassName"] = "sandboxed"
        elif self._has("selector", 0.25):
            self._spec["nodeSelector"] = _node_selector(cluster)
        if self._has("nodeAffinity", 0.25):
            terms = [_node_selector_term(cluster) for _ in range(cluster.choice([1, 1, 2]))]
            self._spec["affinity"]["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": terms}}

    def add_tolerations_and_ports(self):
        cluster = self._cluster
        if cluster.chance(0.4):
            self._spec["tolerations"] = [_toleration(cluster) for _ in range(cluster.randint(1, 3))]
        if self._has("ports", 0.2):
            self._spec["containers"][0]["ports"] = [_port(cluster)]

    def add_pod_affinity(self):
        cluster = self._cluster
        for field, probability in (("podAffinity", 0.15), ("podAntiAffinity", 0.2)):
            if self._has(field, probability):
                terms = [_pod_affinity_term(cluster, self._app) for _ in range(cluster.choice([1, 1, 1, 2]))]
                self._spec["affinity"][field] = {REQUIRED: terms}

    def add_spread_constraints(self):
        cluster = self._cluster
        if not self._has("spread", 0.3) or self._spread_would_crash_scheduler():
            return
        misspelt = ["topology.kubernetes.io/zones"]
        keys = cluster.subset([HOSTNAME, ZONE, "rack"], 2) if cluster.chance(0.95) else misspelt
        self._spec["topologySpreadConstraints"] = [
            _spread_constraint(cluster, key, self._app) for key in keys
        ]

    def _spread_would_crash_scheduler(self):
        """kube-scheduler 1.23 panics on a nominated pod in a domain that this pod does not select."""
        spec, cluster = self._spec, self._cluster
        selects_nodes = (
            "nodeSelector" in spec or "runtimeClassName" in spec or "nodeAffinity" in spec["affinity"]
        )
        return cluster.minor < 25 and cluster.nominated_pod_count and selects_nodes

    def add_claims(self):
        cluster = self._cluster
        in_main_namespace = self._namespace == MAIN_NAMESPACE
        if self._has("volumes", 0.25) and in_main_namespace:
            delayed = [name for name in cluster.claim_names if "-new" in name][:7]
            bound = cluster.bound_claim_names
            names = cluster.choice([cluster.claim_names, delayed, bound, bound])
            self._spec["volumes"] = _claim_volumes(cluster.subset(names, cluster.choice([1, 2, 3])))
        if cluster.chance(0.05) and in_main_namespace and cluster.resource_claim_names:
            name = cluster.choice(cluster.resource_claim_names)
            self._spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name}]

    def add_ephemeral_volume(self):
        """Sometimes returns a claim to create first, so that the volume's claim is not the pod's own."""
        cluster = self._cluster
        quota_forbids_claims = self._namespace == LIMITED_NAMESPACE
        if not cluster.chance(0.2 if quota_forbids_claims else 0.04) or cluster.minor < 23:
            return None
        claim_spec = cluster.claim_spec(cluster.choice(["local", "zonal", "pooled"]), "2Gi")
        template = {"metadata": {"labels": {"fit": cluster.prefix}}, "spec": claim_spec}
        volume = {"name": "scratch", "ephemeral": {"volumeClaimTemplate": template}}
        self._spec.setdefault("volumes", []).append(volume)
        if not cluster.chance(0.25) or quota_forbids_claims:
            return None
        name = f"{self.pod['metadata']['name']}-scratch"
        return manifest("PersistentVolumeClaim", name, self._namespace, spec=claim_spec)


def _pod(cluster, name, namespace, containers):
    labels = {"app": cluster.choice(_APPS), "version": cluster.choice(["v1", "v2"])}
    spec = {"containers": containers, "automountServiceAccountToken": False, "schedulerName": DEFAULT_PROFILE}
    return manifest("Pod", f"{cluster.prefix}-{name}", namespace, labels, spec=spec)


def _container(cluster, name, size, rare_resource_probability=0.0):
    """The requests for CPU and memory are drawn from the `size` smallest amounts."""
    requests, limits = {}, {}
    for resource, amounts in _ASCENDING_AMOUNTS.items():
        if cluster.chance(0.85):
            requests[resource] = cluster.choice(amounts[:size])
    if cluster.chance(rare_resource_probability):
        resource = cluster.choice([*_RARE_RESOURCE_AMOUNTS, GPU, GPU])
        requests[resource] = limits[resource] = cluster.choice(_RARE_RESOURCE_AMOUNTS[resource])
        requests.setdefault("memory", "64Mi")  # The API accepts huge pages only beside CPU or memory.
    return {
        "name": name,
        "image": "lab.test/busybox:1",
        "resources": {"requests": requests, "limits": limits},
    }


def _init_container(cluster, name, size):
    container = _container(cluster, name, size)
    if cluster.minor >= 29 and cluster.chance(0.5):
        container["restartPolicy"] = "Always"
    if name == "init" and cluster.chance(0.2):
        container["ports"] = [_port(cluster) | {"hostPort": 443}]
    return container


def _port(cluster):
    address = cluster.choice([None, None, "0.0.0.0", "10.0.0.1", "10.0.0.2"])
    number = cluster.choice([80, 80, 443])
    protocol = cluster.choice(["TCP"] * 4 + ["UDP"])
    return {"containerPort": number, "hostPort": number, "hostIP": address, "protocol": protocol}


def _label_selector(cluster, own_app):
    app = own_app if cluster.chance(0.5) else cluster.choice(_APPS)
    expressions = [
        expression("app", app, cluster.choice(_APPS)),
        expression("app", app, operator="NotIn"),
        {"key": "app", "operator": "Exists"},
    ]
    by_expression = [{"matchExpressions": [entry]} for entry in expressions]
    return cluster.choice([{"matchLabels": {"app": app}}] * 7 + by_expression + [{}, None])


def _pod_affinity_term(cluster, own_app):
    term = {"topologyKey": cluster.choice(_TOPOLOGY_KEYS), "labelSelector": _label_selector(cluster, own_app)}
    if cluster.chance(0.25):
        term["namespaces"] = cluster.subset([MAIN_NAMESPACE, OTHER_NAMESPACE], 2)
    if cluster.chance(0.25) and cluster.minor >= 22:
        by_team = {"matchLabels": {"team": cluster.choice(["shop", "data"])}}
        term["namespaceSelector"] = cluster.choice([{}, by_team])
    if cluster.chance(0.2) and cluster.minor >= 31 and term["labelSelector"] is not None:
        term[cluster.choice(["matchLabelKeys", "mismatchLabelKeys"])] = ["version"]
    return term


def _claim_volumes(claim_names):
    return [
        {"name": f"v{index}", "persistentVolumeClaim": {"claimName": name}}
        for index, name in enumerate(claim_names)
    ]


def _node_selector(cluster):
    """`batc` and `pol` are misspelt on purpose."""
    labels = [
        ("pool", cluster.choice([*POOLS, "batc"])),
        (ZONE, cluster.choice(ZONES)),
        ("rack", "1"),
        ("pol", "gpu"),
    ]
    return dict(cluster.subset(labels[: cluster.choice([2, 2, 3, 4])], 2))


def _node_selector_term(cluster):
    if cluster.chance(0.3):
        return {"matchFields": [_node_name_expression(cluster) for _ in range(cluster.choice([1, 1, 2]))]}
    expressions = [
        expression(ZONE, *cluster.subset([*ZONES, "d"], 2)),
        expression("pool", cluster.choice([*POOLS, "genral"])),
        expression("pool", *cluster.subset(POOLS, 2), operator="NotIn"),
        expression("rack", cluster.choice(["1", "2", "9"]), operator=cluster.choice(["Gt", "Lt"])),
        {"key": "rack", "operator": cluster.choice(["Exists", "DoesNotExist"])},
    ]
    return {} if cluster.chance(0.04) else {"matchExpressions": cluster.subset(expressions, 2)}


def _node_name_expression(cluster):
    name = cluster.choice([*cluster.node_names, "gone"])
    return expression("metadata.name", name, operator=cluster.choice(["In", "In", "NotIn"]))


def _toleration(cluster):
    taint = cluster.choice([*TAINTS, CORDON_TAINT])
    altered = [taint | {"effect": "NoExecute"}, taint | {"value": "other"}]
    broad = [
        {"key": taint["key"], "operator": "Exists"},
        {"operator": "Exists", "effect": "NoSchedule"},
        {"operator": "Exists"},
    ]
    return cluster.choice([taint, taint, *altered, *broad])


def _spread_constraint(cluster, topology_key, own_app):
    constraint = {
        "topologyKey": topology_key,
        "maxSkew": cluster.choice([1, 1, 1, 2]),
        "labelSelector": _label_selector(cluster, own_app),
        "whenUnsatisfiable": "DoNotSchedule" if cluster.chance(0.9) else "ScheduleAnyway",
    }
    if cluster.minor < 27:
        return constraint
    for field in ("nodeAffinityPolicy", "nodeTaintsPolicy"):
        constraint[field] = cluster.choice([None, "Honor", "Ignore"])
    if cluster.chance(0.3) and constraint["whenUnsatisfiable"] == "DoNotSchedule":
        constraint["minDomains"] = cluster.randint(2, 5)
    if cluster.chance(0.25) and constraint["labelSelector"] is not None:
        constraint["matchLabelKeys"] = ["version"]
    return constraint
