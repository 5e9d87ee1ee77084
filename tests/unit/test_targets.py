"""kubectl's ways to name a target, on recordings. `live/test_targets.py` tries them on a cluster."""

import gzip
import re
import shlex
from dataclasses import replace

import pytest

from scheddoctor.api import Cluster, Rule, check
from scheddoctor.engine import diagnosis
from scheddoctor.engine.catalog import Catalog
from scheddoctor.evidence.queries import List, Unavailable
from scheddoctor.kube.objects import KINDS
from scheddoctor.kube.selectors import format_selector, matches_labels, parse_label_selector
from scheddoctor.model.pending import UNBOUND, Scope
from scheddoctor.model.target_syntax import with_targets
from scheddoctor.sources.bundle import archive
from tests.support.paths import DUMPS
from tests.support.reports import OUTAGE
from tests.support.running import altered, diagnose, query_cache_of, read_bundle, recording
from tests.support.selectors import INVALID_SELECTORS, LABELED_PODS, VALID_SELECTORS


def run(arguments, source=OUTAGE):
    return diagnose("--from", source, *shlex.split(arguments), strict=True)


def found(result):
    """Returns the subject of each finding, with its number of pods."""
    findings = result.report["findings"]
    return sorted((finding["subject"]["name"], finding["affected"]["count"]) for finding in findings)


@pytest.mark.parametrize(
    ("words", "targets"),
    [
        ("job", "job"),
        ("web-0 job", "web-0 job"),
        ("deploy web api", "deploy/web deploy/api"),
        ("Deployments.v1.apps web", "Deployments.v1.apps/web"),
        ("node.example.com web-0", "node.example.com web-0"),
        ("web-0 sts/db pvc/data no/a", "web-0 sts/db pvc/data no/a"),
    ],
)
def test_the_first_word_is_a_kind_only_if_names_follow(words, targets):
    assert with_targets(Scope(), words.split(), None).targets == tuple(targets.split())


@pytest.mark.parametrize(("text", "names"), VALID_SELECTORS.items())
def test_selectors(text, names):
    selector = parse_label_selector(text)
    assert [name for name, labels in LABELED_PODS.items() if matches_labels(selector, labels)] == names
    assert parse_label_selector(format_selector(*selector)) == selector


@pytest.mark.parametrize("text", INVALID_SELECTORS)
def test_a_bad_selector_is_quoted_in_the_error(text):
    result = diagnose("--from", OUTAGE, f"--selector={text}")
    assert (result.status, f"The selector {text!r} is not valid: " in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("deploy toy -n dev", [("toy", 8)]),
        ("deploy toy toy broken-image -n dev", [("broken-image", 1), ("toy", 8)]),
        ("redis-0 postgres-1 -n data", [("postgres", 1), ("redis", 1)]),
        ("sts/redis pod/postgres-1 -n data", [("postgres", 1), ("redis", 1)]),
        ("-l 'app in (toy,redis)'", [("redis", 1), ("toy", 8)]),
        ("-l 'app in (toy,redis)' -n data", [("redis", 1)]),
        ("-l app=checkout", [("checkout", 0)]),
        ("pvc/data-redis-0 -n data", [("redis", 1)]),
        ("persistentvolumeclaims data-postgres-1 -n data", [("postgres", 1)]),
        ("node/db-a", [("postgres", 1)]),
        ("node/db-b", []),
        ("no general-c3", [("general-c3", 1), ("placeholder", 6)]),
        ("node/gpu-0", [("trainer", 1)]),
        ("node/node1", [("broken-image", 1)]),
        ("nodes -l pool=db", [("kafka", 1), ("postgres", 1), ("redis", 1)]),
    ],
)
def test_a_bundle_of_the_whole_cluster_answers_for_a_target(arguments, expected):
    assert found(run(arguments)) == expected


@pytest.mark.parametrize(
    "arguments", ["sts redis -n data", "sts redis postgres -n data", "-l app=toy", "node/db-a"]
)
def test_every_form_gets_the_node_table(arguments):
    assert {bool(finding.get("nodes")) for finding in run(arguments).report["findings"]} == {True}


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        (
            "node/db-a",
            "Node db-a is NotReady (unreachable), and has the taint dedicated=db:NoSchedule. 1 pod",
        ),
        ("node/spot-3", "Node spot-3 is NotReady (unreachable), and has the taint spot=true:NoSchedule. No"),
        ("node/db-a -n dev", "Only the pods in the namespace dev were diagnosed."),
        ("node/general-a1", "This report leaves out 26 Pending pods"),
        ("nodes -l pool=general", "This report covers 9 nodes in total."),
        ("pvc/data-kafka-0 -n data", "PersistentVolumeClaim data/data-kafka-0 could not be read. 1 pod"),
        ("-l app=web", "No pod that matches app=web is waiting to be scheduled."),
        ("-l app=nope", "No pod that could be read matches the selector app=nope."),
        ("deploy -l app=nope -n dev", "No Deployment in the namespace dev matches the selector app=nope."),
    ],
)
def test_the_verdict_says_what_it_covers(arguments, verdict):
    assert verdict in run(arguments).report["verdict"]


def saved_with(alter, folder):
    (folder / "altered").write_bytes(archive.pack(altered(read_bundle(OUTAGE), alter)))
    return folder / "altered"


def test_a_nominated_pod_belongs_to_its_node(tmp_path):
    def nominate(query, outcome):
        if not (isinstance(query, List) and query.fields == UNBOUND):
            return outcome
        redis = next(pod for pod in outcome if pod["metadata"]["name"] == "redis-0")
        return [redis | {"status": redis["status"] | {"nominatedNodeName": "db-b"}}]

    findings = run("node/db-b", saved_with(nominate, tmp_path)).report["findings"]
    assert {pod for finding in findings for pod in finding["affected"]["pods"]} == {"data/redis-0"}


def test_a_claim_is_not_called_unused_when_running_pods_were_not_read(tmp_path):
    def without_pending_pods(query, outcome):
        return [] if isinstance(query, List) and query.fields == UNBOUND else outcome

    report = run("pvc/data-postgres-1 -n data", saved_with(without_pending_pods, tmp_path)).report
    assert ("and no Pending pod uses it." in report["verdict"], report["complete"]) == (True, False)


def test_a_node_that_may_not_be_read_is_no_all_clear(tmp_path):
    def forbid_nodes(query, outcome):
        return Unavailable("forbidden", "ann") if query.topic == "nodes" else outcome

    result = run("node/node1", saved_with(forbid_nodes, tmp_path))
    assert result.report["verdict"].startswith("Node node1 could not be read, so its state is unknown.")
    assert (found(result), result.report["complete"]) == ([("broken-image", 1)], False)


def test_a_selector_says_when_it_checked_only_some_workloads(tmp_path):
    def multiply_checkout(query, outcome):
        if query != List(KINDS["Deployment"]):
            return outcome
        checkout = next(obj for obj in outcome if obj["metadata"]["name"] == "checkout")
        return [checkout | {"metadata": checkout["metadata"] | {"name": f"copy-{n}"}} for n in range(30)]

    result = run("-l app=checkout", saved_with(multiply_checkout, tmp_path))
    assert "examined only 25 of the 30 selected workloads" in str(result.report["notChecked"])
    assert result.finding_ids == ["pods-not-created"] * 25


def test_each_of_several_workloads_that_cannot_create_pods_is_reported():
    source = recording("uncreated_for_each_reason")
    assert found(run("job/import deploy/checked", source)) == [("checked", 0), ("import", 0)]
    both_over_quota = run("job/import deploy/web", source)
    assert found(both_over_quota) == [("import", 0), ("web", 0)]
    assert [len(finding["evidence"]) for finding in both_over_quota.report["findings"]] == [1, 1]


def test_a_plugin_that_reads_the_target_sees_each_of_several():
    rule = Rule("seen", "The target was seen.")

    @check(rule)
    def reports_target(cluster: Cluster):
        if cluster.target:
            yield rule.finding(cluster.target.ref, title=f"{len(cluster.pending)} pods", explanation="")

    request = diagnosis.Request(Scope("dev", ("deploy/toy", "deploy/broken-image")))
    report = diagnosis.diagnose(query_cache_of(read_bundle(OUTAGE)), Catalog([reports_target]), request)
    titles = {finding["subject"]["name"]: finding["title"] for finding in report["findings"]}
    assert titles == {"toy": "8 pods", "broken-image": "0 pods"}


@pytest.mark.parametrize(
    ("arguments", "suggested"),
    [
        ("toy -n dev", "deployment/toy -n dev"),
        ("toy", "deployment/toy -n dev"),
        ("redis-0", "pod/redis-0 -n data"),
        ("deploy/redis -n data", "statefulset/redis -n data"),
        ("deploy trainr dra-full -n ml", "deployment/trainer deploy/dra-full -n ml"),
        ("toy-7bdb5794d5-29fvx -n dev", "deployment/toy -n dev"),
        ("data-redis-0 -n data", "persistentvolumeclaim/data-redis-0 -n data"),
        ("db-a", "node/db-a"),
        ("node/generla-a1", "node/general-a1"),
    ],
)
def test_a_name_that_is_not_found_gets_a_command_that_works(arguments, suggested):
    command = run(f"{arguments} --context=prod").stderr.partition(" diagnose ")[2]
    assert shlex.split(command) == [*suggested.split(), "--from", str(OUTAGE), "--context", "prod"]
    assert diagnose(*shlex.split(command)).report["cluster"]["context"] == "prod"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("deploy web sts/db", "Write every target as KIND/NAME"),
        ("deploy toy -l app=toy", "A name and -l cannot be used together"),
        ("toy -l app=toy", "A name and -l cannot be used together"),
        ("deploy,sts -l app=toy", "-l takes one kind of object"),
        ("deploy", "`deploy NAME` or `deploy -l KEY=VALUE`"),
        ("deploymnet toy -n dev", "Did you mean the kind deployment?"),
        ("svc web", "A target is a pod, deployment,"),
        ("node/nowhere", "There is no Node nowhere."),
        ("deploy zzz -n dev", "Check the name, and the namespace (-n)."),
    ],
)
def test_errors(arguments, message):
    result = run(arguments)
    assert (result.stdout, len(result.stderr.splitlines())) == ("", 2)
    assert message in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "sts redis postgres -n data",
        "-l 'app notin (toy,etl),app in (redis,postgres)'",
        "-l app!=redis,app!=toy,app=web",
        "nodes -l pool=db",
        "pvc/data-redis-0 node/db-a -n data",
    ],
)
def test_targets_are_saved_and_anonymized(arguments, tmp_path):
    plain = run(f"{arguments} --save {tmp_path / 'plain'}")
    assert run("", tmp_path / "plain").stdout == plain.stdout
    anonymized = run(f"{arguments} --anonymize --save {tmp_path / 'anonymized'}")
    assert sorted(anonymized.finding_ids) == sorted(plain.finding_ids)
    assert anonymized.report["complete"] == plain.report["complete"]
    assert run("", tmp_path / "anonymized").stdout == anonymized.stdout
    text = gzip.decompress((tmp_path / "anonymized").read_bytes()).decode()
    assert not re.search(r"\b(redis|postgres|toy)\b", text)


def test_new_targets_replace_the_saved_ones(tmp_path):
    run(f"-l app=toy --save {tmp_path / 'saved'}")
    assert found(run("deploy broken-image -n dev", tmp_path / "saved")) == [("broken-image", 1)]


def test_a_bundle_with_only_the_released_target_option_keeps_it(tmp_path):
    options = {"namespace": "dev", "target": "deploy/toy"}
    (tmp_path / "old").write_bytes(archive.pack(replace(read_bundle(OUTAGE), options=options)))
    assert found(run(f"--save {tmp_path / 'new'}", tmp_path / "old")) == [("toy", 8)]
    assert options.items() <= archive.read(tmp_path / "new").options.items()


@pytest.mark.parametrize("arguments", ["deploy web -n shop", "-l app=web", "node/node1"])
def test_a_dump_answers_for_a_target(arguments):
    findings = run(arguments, DUMPS / "case_1a_misspelt_election_key.tar.xz").report["findings"]
    assert findings[0]["affected"]["count"] == 2
