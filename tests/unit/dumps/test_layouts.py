"""Neither troubleshoot.sh nor oc runs here: but for the k3s sample, these are real objects, rearranged."""

import json

import pytest
import yaml

from scheddoctor.evidence.queries import Get, List, Unavailable
from scheddoctor.kube.objects import KINDS
from scheddoctor.sources import dumps
from tests.scenarios import TESTS
from tests.support.verify_dumps import ids, read

SAMPLE = TESTS.parent.parent / "shared/samples/k3s-support-bundle.tar.gz"
NAMESPACES = ("default", "kube-node-lease", "kube-public", "kube-system", "scheduling", "shop")
COLLECTED = ("Pod", "Event", "ConfigMap", "Endpoints", "Lease", "Deployment", "StatefulSet", "DaemonSet")


class _Loader(yaml.CSafeLoader):
    """Leaves times as the strings that they are."""


_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def lists(folder):
    items = yaml.load((folder / "get.yaml").read_text(), _Loader)["items"]
    for namespace in NAMESPACES:
        for kind in map(KINDS.get, COLLECTED):
            own = [i for i in items if (i["kind"], i["metadata"].get("namespace")) == (kind.name, namespace)]
            yield kind, namespace, {"kind": f"{kind.name}List", "metadata": {}, "items": own or None}


def logs(folder):
    for pod in json.loads((folder / "pods.json").read_text())["items"]:
        namespace, name = pod["metadata"]["namespace"], pod["metadata"]["name"]
        if (log := folder / f"logs/{name}.log").exists():
            yield namespace, name, pod["spec"]["containers"][0]["name"], log.read_text()


def support_bundle(folder, root):
    for kind, namespace, listed in lists(folder):
        write(root / f"cluster-resources/{kind.plural}/{namespace}.json", json.dumps(listed))
    for namespace, pod, container, text in logs(folder):
        write(root / f"cluster-resources/pods/logs/{namespace}/{pod}/{container}.log", text)
    write(root / "cluster-info/cluster_version.json", '{"info": {"gitVersion": "v1.17.99"}}')
    write(root / "secrets/default/key.json", "{ never parsed")
    return root


def must_gather(folder, root):
    top = root / "must-gather.local.1/quay-io-image"
    for kind, namespace, listed in lists(folder):
        place = top / "namespaces" / namespace / (kind.api_version.rpartition("/")[0] or "core")
        if kind.name != "Lease":
            write(place / f"{kind.plural}.yaml", yaml.dump(listed, Dumper=yaml.CSafeDumper))
        for lease in (listed["items"] or []) if kind.name == "Lease" else []:
            write(place / f"leases/{lease['metadata']['name']}.yaml", yaml.dump(lease))
        write(place / "secrets.yaml", "{ never parsed")
    for namespace, pod, container, text in logs(folder):
        write(top / f"namespaces/{namespace}/pods/{pod}/{container}/{container}/logs/current.log", text)
    write(top / "timestamp", "2099-01-01 10:00:00.123 +0100 CET m=+0.1\n")
    return root


@pytest.mark.parametrize("arrange", [support_bundle, must_gather])
def test_a_collectors_tree(ticket, arrange, tmp_path):
    run = read(arrange(ticket("case_1a"), tmp_path))
    assert [(each["id"], each["confidence"]) for each in run.report["findings"]] == [
        ("settings-ignored", "confirmed")
    ]
    assert {gap["check"] for gap in run.report["notChecked"]} == {"objects"}
    says = {support_bundle: "v1.17.99", must_gather: "2099-01-01T09:00:00Z"}[arrange]
    assert says in run.report["cluster"].values()


def test_forbidden_missing_and_empty_differ(ticket, tmp_path):
    resources = support_bundle(ticket("case_1a"), tmp_path) / "cluster-resources"
    (resources / "leases/shop.json").unlink()
    (resources / "leases/scheduling.json").unlink()
    write(resources / "leases-errors.json", '{"shop": "leases.coordination.k8s.io is forbidden"}')
    source = dumps.read([tmp_path])

    def answer(query):
        try:
            return source.answer(query)
        except Unavailable as failure:
            return failure.why

    places = ("shop", "scheduling", "default")
    assert [answer(Get(KINDS["Lease"], each, "x")) for each in places] == ["forbidden", "not-collected", None]
    assert answer(List(KINDS["Lease"])) == "forbidden"
    assert answer(List(KINDS["StatefulSet"])) == []
    selected = List(
        KINDS["Pod"], fields="spec.nodeName!=", labels="app notin (web,x),!tier,pod-template-hash"
    )
    assert [pod["metadata"]["namespace"] for pod in answer(selected)] == ["scheduling"]


@pytest.mark.skipif(not SAMPLE.exists(), reason="the sample is kept outside the repository")
def test_a_real_support_bundle_of_a_working_k3s():
    run = read(SAMPLE)
    assert (run.status, ids(run), run.report["complete"]) == (0, set(), True)
    assert [each["health"] for each in run.report["schedulers"]] == ["healthy"]
