"""The printed Job and its rights. `test_live_job.py` runs them."""

import pytest
import yaml

from scheddoctor.api import Cluster, Kind, check
from scheddoctor.engine import catalog
from scheddoctor.evidence.queries import OwnReview
from scheddoctor.job.schedule import check_schedule
from tests.scenarios import TESTS
from tests.support.running import saved, scheddoctor

IMAGE = "registry.example:5000/tools/scheddoctor:1"


def printed(*options):
    return scheddoctor("manifest", "--image", IMAGE, *options)


def objects(*options):
    return {each["kind"]: each for each in yaml.safe_load_all(printed(*options).stdout)}


def pod(*options):
    return objects(*options)["Job"]["spec"]["template"]["spec"]


def granted(*options):
    return {
        (verb, f"{resource}.{group}".rstrip("."))
        for rule in objects(*options)["ClusterRole"]["rules"]
        for group in rule["apiGroups"]
        for resource in rule["resources"]
        for verb in rule["verbs"]
    }


def test_the_rights_answer_every_recorded_question():
    recordings = [
        *(TESTS / "recordings" / "scenarios").iterdir(),
        *(TESTS / "recordings" / "pending").iterdir(),
    ]
    asked = {each for path in recordings for each in saved(path).outcomes}
    needs = {(query.needs.verb, query.needs.resource) for query in asked if query.topic != "probes"}
    anybodys = {("get", "/version"), ("get", "/apis"), ("create", OwnReview.needs.resource)}
    assert needs - granted() == anybodys


def test_it_only_reads_and_forwards_only_on_request():
    writes = {(verb, resource) for verb, resource in granted() if verb not in ("get", "list")}
    assert writes == {("create", "subjectaccessreviews.authorization.k8s.io")}
    assert granted("--port-forward") - granted() == {
        ("get", "pods/portforward"),
        ("create", "pods/portforward"),
    }
    assert "--no-port-forward" in pod()["containers"][0]["args"]
    assert "--no-port-forward" not in pod("--port-forward")["containers"][0]["args"]


def test_a_plugin_gets_what_it_declares_but_nothing_dangerous(monkeypatch):
    refused = [
        Kind("Bad", "v1", plural) for plural in ("secrets", "secrets.", "pods/exec", "nodes/proxy", "*")
    ]
    refused.append(Kind("Bad", "*/v1", "secrets"))

    @check(reads=[Kind("Queue", "example.com/v1", "queues"), *refused])
    def greedy(cluster: Cluster):
        yield from ()

    before, loaded = granted(), catalog.load_catalog()
    loaded.checks.append(greedy)
    loaded.broken["cracked"] = ImportError("nope")
    monkeypatch.setattr(catalog, "load_catalog", lambda: loaded)
    assert granted() - before == {("get", "queues.example.com"), ("list", "queues.example.com")}
    notes = printed().stderr
    assert (notes.count("never granted"), "cracked did not load" in notes) == (len(refused), True)


def test_a_bound_pod_asks_nothing_of_its_node_and_says_what_it_needs():
    bound = pod("--node", "ip-10-0-0-1.internal")
    assert (bound["nodeName"], bound["tolerations"]) == ("ip-10-0-0-1.internal", [{"operator": "Exists"}])
    assert set(bound["containers"][0]["resources"]["requests"].values()) == {"0"}
    assert not {"nodeName", "tolerations"} & pod().keys()
    assert "Job controller" in printed("--node=a").stdout.partition("apiVersion")[0]
    assert "--node" in printed().stdout.splitlines()[0]


def test_a_cronjob_neither_overlaps_nor_waits_for_ever():
    spec = objects("--schedule", "*/15 * * * *", "--", "--timeout=10m")["CronJob"]["spec"]
    job = spec["jobTemplate"]["spec"]
    assert (spec["concurrencyPolicy"], job["backoffLimit"], job["activeDeadlineSeconds"]) == (
        "Forbid",
        0,
        900,
    )


def test_options_after_the_dashes_go_to_diagnose():
    more = ["deployment/web", "-n", "shop", "-o", "json", "--only", "flag-unknown", "--fail-on=warning"]
    found = objects("-n", "ops", "--bundle-in-log", "--", *more)
    arguments = found["Job"]["spec"]["template"]["spec"]["containers"][0]["args"]
    assert arguments[-len(more) - 1 :] == ["--bundle-in-log", *more]
    assert found["ClusterRoleBinding"]["subjects"][0]["namespace"] == "ops"


@pytest.mark.parametrize("name", ["n", "1e3", "0o7", "true", "2024"])
def test_a_name_stays_a_string_for_kubectl(name):
    assert f"namespace: '{name}'" in printed("-n", name).stdout


@pytest.mark.parametrize("schedule", ["@hourly", "@every 1h30m", "05 9-17/2 ? JAN,jul mon-fri", "0 0 1 * 0"])
def test_good_schedules(schedule):
    check_schedule(schedule)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--image", "https://me:hunter2@host/x"], "not the name of an image"),
        (["-n", "Shop"], "--namespace 'Shop'"),
        (["--name", "x" * 53], "up to 52"),
        (["--node", ""], "--node ''"),
        (["--node", "a\nkind: Pod"], "--node"),
        (["--schedule", ""], "five fields"),
        (["--schedule", "TZ=UTC 0 * * * *"], "five fields"),
        (["--schedule", "60 * * * *"], "minute (0-59)"),
        (["--schedule", "*/0 * * * *"], "minute"),
        (["--schedule", "0 17-9 * * *"], "hour"),
        (["--schedule", "0 0 * * 7"], "weekday (0-6)"),
        (["--", "--nope"], "No such option"),
        (["--", "--timeout=soon"], "not a duration"),
        (["--", "--only=flag-unknwon"], "Did you mean flag-unknown?"),
        (["--", "--save=x.tar.gz"], "--bundle-in-log"),
        (["--", "--token=hunter2"], "cannot take --token"),
        (["--port-forward", "--", "--no-probe"], "Give one of them"),
    ],
)
def test_bad_input(options, words):
    run = printed(*options)
    assert (run.status, run.stdout, len(run.stderr.splitlines())) == (2, "", 2)
    assert words in run.stderr
    assert "hunter2" not in run.stderr


def test_no_image_is_assumed():
    assert "Missing option '--image'" in scheddoctor("manifest").stderr
