"""`--anonymize` hides the names, and keeps the diagnosis."""

import gzip
import json
import re
from ipaddress import ip_address, ip_network
from string import ascii_lowercase, digits

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scheddoctor.anonymize import Key, anonymize
from scheddoctor.anonymize.words import Words
from scheddoctor.engine.diagnosis import Request
from scheddoctor.evidence.queries import List, Server
from scheddoctor.kube.objects import KINDS
from scheddoctor.text.spelling import nearest_scheduler_name
from tests.support.running import diagnose, recording
from tests.unit.test_masking import scheduler_pod

BROKEN = recording("extender_service_wrong_target_port")


def anonymize_texts(*texts, names=(), key=None):
    words = Words(key or Key("seed"))
    inputs = [*((text, False) for text in texts), *((name, True) for name in names)]
    for text_and_is_name in inputs:
        words.learn(*text_and_is_name)
    words.assign_pseudonyms()
    return [words.replace(*text_and_is_name) for text_and_is_name in inputs]


def test_the_key_stays_with_the_user_and_can_be_reused(tmp_path):
    saved, key = tmp_path / "ticket.tar.gz", tmp_path / "ticket.tar.gz.key"
    first = diagnose("--from", BROKEN, "--anonymize", "--save", saved)
    kept = json.loads(key.read_text())
    namespace = first.report["findings"][0]["affected"]["pods"][0].partition("/")[0]
    assert (kept["originals"][namespace], key.stat().st_mode & 0o777) == ("shop", 0o600)
    assert kept["secret"] not in gzip.decompress(saved.read_bytes()).decode() + first.stdout + first.stderr
    assert diagnose("--from", BROKEN, "--anonymize", "--key-file", key).stdout == first.stdout
    assert diagnose("--from", BROKEN, "--anonymize").stdout != first.stdout


def test_a_file_that_is_no_key_is_not_overwritten(tmp_path):
    (tmp_path / "notes").write_text("mine")
    run = diagnose("--from", BROKEN, "--anonymize", "--key-file", tmp_path / "notes")
    assert (run.status, run.stdout, (tmp_path / "notes").read_text()) == (2, "", "mine")


def test_the_target_and_the_context_are_replaced(tmp_path):
    saved = tmp_path / "bundle.tar.gz"
    run = diagnose(
        "--from", BROKEN, "deploy/web", "-n", "shop", "--context=acme", "--anonymize", "--save", saved
    )
    assert run.report["findings"][0]["affected"]["count"] == 2
    assert not re.search(r"acme|\bshop\b|\bweb\b", gzip.decompress(saved.read_bytes()).decode())
    assert diagnose("--from", saved).stdout == run.stdout


@pytest.mark.parametrize(
    "text",
    [
        'I0102 03:04:05.6 1 schedule_one.go:314] "Bound" pod="acme/x" node="zorblat"',
        "Successfully assigned acme/zorblat-0 to zorblat",
        'User "system:serviceaccount:acme:zorblat" cannot list resource "pods"',
        'namespaces \\"acme\\" not found',
        "dial tcp: lookup zorblat on 10.96.0.10:53",
        'Post "https://zorblat:8443/acme/filter"',
        "Failed to pull registry.acme.example/zorblat/app:v1.2.3-acme",
        '{"msg":"Bound","pod":{"name":"zorblat","namespace":"acme"}}',
        "profiles:\n- schedulerName: zorblat\n  url: ZORBLAT.acme.example",
        "--lock-object-namespace=acme --config=/etc/zorblat/config.yaml",
        "node-role.kubernetes.io/acme",
        'pod="AcmeCorp/Zorblat-db" node="ZORBLAT01.Corp.Acme.COM"',
        'Get "https://Zorblat.Acme.COM/x", and then Acme.Example.com',
        "dial tcp zorblat:8888: connect: connection refused",
        "x509: certificate is valid for acme, localhost, not zorblat",
        "Successfully bound acme/x to zorblat",
        "acme.storageclass.storage.k8s.io/requests.storage",
        "1 node(s) had untolerated taint {tenant: Acme}, 2 node(s) had taint {dedicated: zorblat}.",
        'persistentvolumeclaim "zorblat" not found.',
        "admission denied the request: ask Zorblat of AcmeCorp, or write to Bob.Zorblat@Acme.co.uk",
        "unknown flag: --acme-tenant",
        "acme_plugin.go:12] zorblat.kubernetes.io/ready is not set",
        "# Owned by acme\nacmeSettings: {Zorblat: true}",
    ],
)
def test_a_name_that_appears_only_in_text_is_replaced(text):
    assert not re.search("(?i)acme|zorblat", anonymize_texts(text)[0])


@pytest.mark.parametrize(
    "text",
    [
        "2026-01-02T03:04:05.678Z k8s.io/client-go/informers/factory.go:160: failed to list *v1.Node",
        "dial tcp 127.0.0.1:10259: connect: connection refused",
        "unknown flag: --polcy-config",
        "registry.k8s.io/kube-scheduler:v1.34.3",
        "httpTimeout: 30000000000\nleaseDuration: 1m30s\nmemory: 512Mi",
        "the worker timed out",
        '"Starting controller" name="DynamicServingCertificateController" type="*v1.CSIStorageCapacity"',
    ],
)
def test_text_without_names_is_unchanged(text):
    assert anonymize_texts(text, names=["connection-worker"])[0] == text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("1 node(s) had untolerated taint {dedicated: Search}", "Search"),
        ('persistentvolumeclaim "history" not found', "history"),
        ("exceeded quota: search, requested: pods=1", "search"),
        ("denied for arn:aws:iam::123456789012:role/x", "123456789012"),
        ("owned by \u0421\u0431\u0435\u0440", "\u0421\u0431\u0435\u0440"),
        ("owned by \u682a", "\u682a"),
        ('{"msg":"owned by \\u0421\\u0431\\u0435\\u0440"}', "u0431"),
    ],
)
def test_a_name_is_replaced_whatever_it_is_made_of(text, name):
    assert name not in anonymize_texts(text)[0]


PRIVATE = "zorblat"
STOCK_MESSAGES = [
    "0/3 nodes are available: 1 node(s) had taint {node.kubernetes.io/not-ready: }, 2 Insufficient cpu.",
    'E0102 03:04:05.678901 1 reflector.go:205] "Failed to watch" logger="UnhandledError"',
    "Back-off restarting failed container",
    "leaderElektion:\n  leaderElect: true",
]


@given(
    st.sampled_from(STOCK_MESSAGES),
    st.integers(0, 20),
    st.sampled_from([PRIVATE, PRIVATE.upper(), PRIVATE.title(), f"get{PRIVATE.title()}Node", f"{PRIVATE}42"]),
    st.sampled_from(
        ["{}", '"{}"', "--{}", "--x={}", "{}:", "({})", "a/{}", "{}.go:1", "{}.k8s.io", "\\n{}", "%20{}"]
    ),
)
def test_an_unknown_word_is_replaced_wherever_it_stands(message, position, word, form):
    words = message.split(" ")
    words.insert(position, form.format(word))
    (event,) = anonymize_objects({"message": " ".join(words), "reason": word, "spec": {word: {"type": word}}})
    assert PRIVATE not in str(event).lower()
    assert len(event["message"].split(" ")) == len(words)


@pytest.mark.parametrize("message", STOCK_MESSAGES)
def test_a_stock_message_is_unchanged(message):
    assert anonymize_texts(message) == [message]


def test_names_in_the_messages_and_flags_of_a_dump_reach_no_output(tmp_path):
    message = "0/3 nodes are available: 3 node(s) had untolerated taint {tenant: Initech}."
    waiting = scheduler_pod(["app"], phase="Pending")
    waiting["metadata"] = {"name": "web", "namespace": "shop", "uid": "2"}
    waiting["spec"] = {"containers": [{"name": "c", "image": "i"}], "schedulerName": "default-scheduler"}
    waiting["status"]["conditions"] = [
        {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    ]
    scheduler = scheduler_pod(["kube-scheduler", "--tenant=Cyberdyne", "--scheduler-name", "Soylent"])
    (tmp_path / "pods.json").write_text(
        json.dumps({"apiVersion": "v1", "kind": "List", "items": [waiting, scheduler]})
    )
    options = ("--from", tmp_path / "pods.json", "--pending-for=0s")
    run = diagnose(*options, "--anonymize", "--save", tmp_path / "b.tar.gz")
    assert run.finding_ids == diagnose(*options).finding_ids and "had untolerated taint" in run.stdout
    text = gzip.decompress((tmp_path / "b.tar.gz").read_bytes()).decode()
    assert not re.search("(?i)initech|cyberdyne|soylent", run.stdout + text)


def anonymize_objects(*objects):
    query = List(KINDS["Pod"])
    return anonymize({Server(): {}, query: list(objects)}, Request(), Key("seed"))[0][query]


def test_a_number_is_replaced_only_where_it_is_a_name():
    pod, event = anonymize_objects(
        {
            "metadata": {"name": "3m-0", "namespace": "4821337", "labels": {"app": "3m", "cost": "48213377"}},
            "spec": {"nodeName": "10259", "requests": {"cpu": "3m", "memory": "48213377"}},
        },
        {
            "metadata": {"name": "10259"},
            "message": "assigned 4821337/3m-0 to 10259 in 3m, tcp 127.0.0.1:10259",
        },
    )
    assert not re.search("3m|4821337", str(pod["metadata"]))
    assert pod["spec"]["requests"] == {"cpu": "3m", "memory": "48213377"}
    assert event["message"] == "assigned {namespace}/{name} to {node} in 3m, tcp 127.0.0.1:10259".format(
        **pod["metadata"], node=event["metadata"]["name"]
    )


def test_api_terms_and_quantities_are_unchanged():
    kept = {
        "accessModes": ["ReadWriteOncePod"],
        "volumeMode": "Block",
        "volumeBindingMode": "WaitForFirstConsumer",
        "queueingStrategy": "BestEffortFIFO",
        "state": "Open",
        "capacity": {"storage": "107374182400"},
        "hard": {"requests.memory": "500k", "count/pods": "1e3", "hugepages-2Mi": "1Ti"},
        "matchFields": [{"key": "metadata.name", "operator": "In"}],
        "matchExpressions": [{"key": "memory", "operator": "Gt", "values": ["16000000"]}],
        "metadata": {"labels": {"memory": "32000000"}},
        "rules": [
            {"verbs": ["*"], "apiGroups": ["", "batch", "storage.k8s.io"], "resources": ["pods/binding"]}
        ],
        "provisioner": "kubernetes.io/no-provisioner",
    }
    assert anonymize_objects(kept) == [kept]


def test_names_in_storage_and_queues_are_replaced_consistently():
    (obj,) = anonymize_objects(
        {
            "storageClassName": "acme",
            "hard": {"acme.storageclass.storage.k8s.io/requests.storage": "1Gi"},
            "resources": [{"name": "zorblat.io/fpga", "nominalQuota": "8589934592"}],
            "guarantee": {"resource": {"zorblat.io/fpga": "1"}},
            "csi": {"volumeHandle": "vol-acme"},
            "annotations": {"scheduling.volcano.sh/queue-name": "initech"},
            "apiGroups": ["acme.com"],
        }
    )
    assert not re.search("acme|zorblat|initech", str(obj))
    assert list(obj["hard"]) == [f"{obj['storageClassName']}.storageclass.storage.k8s.io/requests.storage"]
    assert obj["resources"] == [
        {"name": next(iter(obj["guarantee"]["resource"])), "nominalQuota": "8589934592"}
    ]


def test_the_names_of_attached_files_are_replaced(tmp_path):
    (folder := tmp_path / "AcmeBank_Prod").mkdir()
    (folder / "Acme-scheduler.log").write_text("Error: unknown flag: --a\n")
    (folder / "Big Zorblat pods.json").write_text('{"kind": "List", "items": [')
    run = diagnose("--from", folder, "--anonymize", "--save", tmp_path / "b.tar.gz")
    assert run.report["findings"]
    assert not re.search(b"(?i)acme|zorblat", gzip.decompress((tmp_path / "b.tar.gz").read_bytes()))


def test_a_typo_remains_a_typo_and_other_names_do_not_become_one():
    typo, meant, other = anonymize_texts(
        names=["nightyl-scheduler", "nightly-scheduler", "billing-scheduler"]
    )
    assert ("night" in typo + meant, nearest_scheduler_name(typo, [other, meant])) == (False, meant)
    assert nearest_scheduler_name(other, [meant]) is None


def test_an_address_is_the_same_in_every_spelling():
    dotted, dashed, long, short = anonymize_texts(
        "10.1.2.3", "ip-10-1-2-3.ec2.internal", "fd00:0:0:0:0:0:1:2", "[fd00::1:2]:80"
    )
    assert dotted != "10.1.2.3" and dotted.replace(".", "-") in dashed
    assert anonymize_texts("fd00::1:2: refused") == [f"{long}: refused"]
    assert short == f"[{long}]:80" != "[fd00::1:2]:80"


@given(st.ip_addresses(network="10.0.0.0/14"), st.ip_addresses(network="10.0.0.0/14"), st.integers(8, 32))
def test_addresses_stay_inside_or_outside_a_network(address, base, prefix):
    def inside(host, network):
        return ip_address(host) in ip_network((network, prefix), strict=False)

    assert inside(*anonymize_texts(str(address), str(base))) == inside(address, base)


name_parts = st.text(ascii_lowercase + digits, min_size=1, max_size=5)


@given(st.lists(st.lists(name_parts, min_size=1, max_size=2).map("-".join), unique=True, max_size=20))
def test_different_names_stay_different(names):
    assert len(set(anonymize_texts(names=names))) == len(names)
