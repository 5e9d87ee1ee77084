"""Random pods: those that fill a cluster, and those that are put to the scheduler."""

from tests.unit.fit.generate import (
    APPS,
    CORDON,
    GPU,
    HOST,
    LIMITED,
    MAIN,
    OTHER,
    POOLS,
    REQUIRED,
    SIZES,
    TAINTS,
    ZONE,
    ZONES,
    one_of,
    thing,
)

PLAIN, TUNED = "fit-plain", "fit-tuned"
KEYS = [HOST, HOST, ZONE, ZONE, "rack"]


def container(dice, name, most=4, odds=0.0):
    requests = {key: dice.choice(SIZES[key][:most]) for key in ("cpu", "memory") if dice.chance(0.85)}
    whole = {}
    if dice.chance(odds):
        key = dice.choice([*list(SIZES)[2:], GPU, GPU])
        requests |= {key: dice.choice(SIZES[key]), "memory": requests.get("memory", "64Mi")}
        whole = {key: requests[key]}
    return {"name": name, "image": "lab.test/busybox:1", "resources": {"requests": requests, "limits": whole}}


def port(dice):
    address = dice.choice([None, None, "0.0.0.0", "10.0.0.1", "10.0.0.2"])
    number = dice.choice([80, 80, 443])
    return {
        "containerPort": number,
        "hostPort": number,
        "hostIP": address,
        "protocol": dice.choice(["TCP"] * 4 + ["UDP"]),
    }


def label_selector(dice, own):
    app = own if dice.chance(0.5) else dice.choice(APPS)
    others = [
        one_of("app", app, dice.choice(APPS)),
        one_of("app", app, operator="NotIn"),
        {"key": "app", "operator": "Exists"},
    ]
    return dice.choice(
        [{"matchLabels": {"app": app}}] * 7 + [{"matchExpressions": [one]} for one in others] + [{}, None]
    )


def pod_term(dice, own):
    term = {"topologyKey": dice.choice(KEYS), "labelSelector": label_selector(dice, own)}
    if dice.chance(0.25):
        term["namespaces"] = dice.few([MAIN, OTHER], 2)
    if dice.chance(0.25) and dice.minor >= 22:
        term["namespaceSelector"] = dice.choice(
            [{}, {"matchLabels": {"team": dice.choice(["shop", "data"])}}]
        )
    if dice.chance(0.2) and dice.minor >= 31 and term["labelSelector"] is not None:
        term[dice.choice(["matchLabelKeys", "mismatchLabelKeys"])] = ["version"]
    return term


def _pod(dice, name, namespace, containers):
    labels = {"app": dice.choice(APPS), "version": dice.choice(["v1", "v2"])}
    spec = {"containers": containers, "automountServiceAccountToken": False, "schedulerName": PLAIN}
    return thing("Pod", f"{dice.prefix}-{name}", namespace, labels, spec=spec), spec, labels["app"]


def _mounts(names):
    return [{"name": f"v{at}", "persistentVolumeClaim": {"claimName": name}} for at, name in enumerate(names)]


def filler(dice, name, nominated=False):
    namespace = dice.choice([MAIN, MAIN, MAIN, OTHER])
    pod, spec, app = _pod(dice, name, namespace, [container(dice, "app", 6 if nominated else 4, 0.15)])
    spec["tolerations"] = [{"operator": "Exists"}]
    if nominated:
        spec["priorityClassName"] = dice.choice([None, "fit-10", "fit-20"])
    else:
        spec["nodeName"] = dice.choice(dice.nodes)
    if dice.chance(0.3):
        spec["containers"][0]["ports"] = [port(dice)]
    if dice.chance(0.15):
        spec["initContainers"] = [_init(dice, "init", 5)]
    if dice.chance(0.3 if nominated else 0.08):
        spec["affinity"] = {"podAntiAffinity": {REQUIRED: [pod_term(dice, app)]}}
    if dice.chance(0.25) and namespace == MAIN:
        spec["volumes"] = _mounts(dice.few(dice.bound, 2))
    return pod


def _init(dice, name, most):
    init = container(dice, name, most)
    if dice.minor >= 29 and dice.chance(0.5):
        init["restartPolicy"] = "Always"
    return init | ({"ports": [port(dice) | {"hostPort": 443}]} if name == "init" and dice.chance(0.2) else {})


def _node_term(dice):
    if dice.chance(0.3):
        fields = [
            one_of(
                "metadata.name",
                dice.choice([*dice.nodes, "gone"]),
                operator=dice.choice(["In", "In", "NotIn"]),
            )
            for _ in range(dice.choice([1, 1, 2]))
        ]
        return {"matchFields": fields}
    options = [
        one_of(ZONE, *dice.few([*ZONES, "d"], 2)),
        one_of("pool", dice.choice([*POOLS, "genral"])),
        one_of("pool", *dice.few(POOLS, 2), operator="NotIn"),
        one_of("rack", dice.choice(["1", "2", "9"]), operator=dice.choice(["Gt", "Lt"])),
        {"key": "rack", "operator": dice.choice(["Exists", "DoesNotExist"])},
    ]
    return {} if dice.chance(0.04) else {"matchExpressions": dice.few(options, 2)}


def _toleration(dice):
    taint = dice.choice([*TAINTS, CORDON])
    loose = [
        {"key": taint["key"], "operator": "Exists"},
        {"operator": "Exists", "effect": "NoSchedule"},
        {"operator": "Exists"},
    ]
    return dice.choice([taint, taint, taint | {"effect": "NoExecute"}, taint | {"value": "other"}, *loose])


def _spread(dice, key, app):
    spread = {
        "topologyKey": key,
        "maxSkew": dice.choice([1, 1, 1, 2]),
        "labelSelector": label_selector(dice, app),
    }
    spread["whenUnsatisfiable"] = "DoNotSchedule" if dice.chance(0.9) else "ScheduleAnyway"
    if dice.minor >= 27:
        for field in ("nodeAffinityPolicy", "nodeTaintsPolicy"):
            spread[field] = dice.choice([None, "Honor", "Ignore"])
        if dice.chance(0.3) and spread["whenUnsatisfiable"] == "DoNotSchedule":
            spread["minDomains"] = dice.randint(2, 5)
        if dice.chance(0.25) and spread["labelSelector"] is not None:
            spread["matchLabelKeys"] = ["version"]
    return spread


def candidate(dice, name):
    """A pod, and perhaps a claim that stands in the way of its ephemeral volume."""
    # The late filters see few nodes unless some pods ask for little else.
    focus = dice.choice([None] * 7 + ["volumes", "volumes", "spread", "podAffinity", "podAntiAffinity"])

    def has(feature, odds):
        return feature == focus if focus else dice.chance(odds)

    namespace, most = dice.choice([MAIN] * 10 + [OTHER, LIMITED]), 2 if focus else dice.choice([3, 4, 6, 10])
    containers = [
        container(dice, f"c{at}", most, 0 if focus else 0.15) for at in range(dice.choice([1, 1, 2]))
    ]
    pod, spec, app = _pod(dice, name, namespace, containers)
    affinity = spec["affinity"] = {}
    spec["priorityClassName"] = dice.choice([None, None, "fit-10", "fit-20"])
    if dice.chance(0.12) and dice.minor >= 20:
        spec["schedulerName"] = TUNED
    if has("init", 0.2):
        spec["initContainers"] = [_init(dice, name, 8) for name in dice.few(["init", "setup", "proxy"], 3)]
    elif has("pod resources", 0.2) and dice.minor >= 34 and most <= 4:
        spec["resources"] = {"requests": {"cpu": dice.choice(["1", "3", "9"]), "memory": "5Gi"}}
    if dice.chance(0.08):
        spec["runtimeClassName"] = "sandboxed"
    elif has("selector", 0.25):
        options = [
            ("pool", dice.choice([*POOLS, "batc"])),
            (ZONE, dice.choice(ZONES)),
            ("rack", "1"),
            ("pol", "gpu"),
        ]
        spec["nodeSelector"] = dict(dice.few(options[: dice.choice([2, 2, 3, 4])], 2))
    if has("nodeAffinity", 0.25):
        affinity["nodeAffinity"] = {
            REQUIRED: {"nodeSelectorTerms": [_node_term(dice) for _ in range(dice.choice([1, 1, 2]))]}
        }
    if dice.chance(0.4):
        spec["tolerations"] = [_toleration(dice) for _ in range(dice.randint(1, 3))]
    if has("ports", 0.2):
        containers[0]["ports"] = [port(dice)]
    for side, odds in (("podAffinity", 0.15), ("podAntiAffinity", 0.2)):
        if has(side, odds):
            affinity[side] = {REQUIRED: [pod_term(dice, app) for _ in range(dice.choice([1, 1, 1, 2]))]}
    # kube-scheduler 1.23 panics on a nominated pod in a domain that the spreading pod does not select.
    panics = (
        dice.minor < 25
        and dice.nominees
        and ({"nodeSelector", "runtimeClassName"} & {*spec} or "nodeAffinity" in affinity)
    )
    if has("spread", 0.3) and not panics:
        keys = dice.few([HOST, ZONE, "rack"], 2) if dice.chance(0.95) else ["topology.kubernetes.io/zones"]
        spec["topologySpreadConstraints"] = [_spread(dice, key, app) for key in keys]
    if has("volumes", 0.25) and namespace == MAIN:
        waiting = [name for name in dice.claims if "-new" in name][:7]
        spec["volumes"] = _mounts(
            dice.few(dice.choice([dice.claims, waiting, dice.bound, dice.bound]), dice.choice([1, 2, 3]))
        )
    if dice.chance(0.05) and namespace == MAIN and dice.devices:
        spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": dice.choice(dice.devices)}]
    if dice.chance(0.2 if namespace == LIMITED else 0.04) and dice.minor >= 23:
        claim = dice.claim_spec(dice.choice(["local", "zonal", "pooled"]), "2Gi")
        template = {"metadata": {"labels": {"fit": dice.prefix}}, "spec": claim}
        spec.setdefault("volumes", []).append(
            {"name": "scratch", "ephemeral": {"volumeClaimTemplate": template}}
        )
        if dice.chance(0.25) and namespace != LIMITED:
            return pod, thing(
                "PersistentVolumeClaim", f"{pod['metadata']['name']}-scratch", namespace, spec=claim
            )
    return pod, None
