"""The printed Job and its RBAC permissions. `live/test_job.py` runs them."""

import pytest
import yaml

from scheddoctor.api import Cluster, Kind, check
from scheddoctor.cli import cli
from scheddoctor.engine import catalog
from scheddoctor.evidence.queries import OwnReview
from scheddoctor.job.schedule import check_schedule
from tests.scenarios import Setup, all_scenarios
from tests.support.running import read_bundle, scheddoctor

IMAGE = "registry.example:5000/tools/scheddoctor:1"


def run_manifest(*options):
    return scheddoctor("manifest", "--image", IMAGE, *options)


def printed_objects(*options):
    return {obj["kind"]: obj for obj in yaml.safe_load_all(run_manifest(*options).stdout)}


def pod_spec(*options):
    return printed_objects(*options)["Job"]["spec"]["template"]["spec"]


def granted_permissions(*options):
    return {
        (verb, f"{resource}.{group}".rstrip("."))
        for rule in printed_objects(*options)["ClusterRole"]["rules"]
        for group in rule["apiGroups"]
        for resource in rule["resources"]
        for verb in rule["verbs"]
    }


def test_the_role_allows_every_recorded_query():
    scenarios = all_scenarios(Setup.CLUSTER, Setup.NAMESPACE)
    queries = {query for scenario in scenarios for query in read_bundle(scenario.bundle).outcomes}
    needs = {(query.needs.verb, query.needs.resource) for query in queries if query.topic != "probes"}
    allowed_to_everyone = {("get", "/version"), ("get", "/apis"), ("create", OwnReview.needs.resource)}
    assert needs - granted_permissions() == allowed_to_everyone


def test_the_role_only_reads_and_allows_port_forward_only_on_request():
    writes = {(verb, resource) for verb, resource in granted_permissions() if verb not in ("get", "list")}
    assert writes == {("create", "subjectaccessreviews.authorization.k8s.io")}
    assert granted_permissions("--port-forward") - granted_permissions() == {
        ("get", "pods/portforward"),
        ("create", "pods/portforward"),
    }
    assert "--no-port-forward" in pod_spec()["containers"][0]["args"]
    assert "--no-port-forward" not in pod_spec("--port-forward")["containers"][0]["args"]


def test_a_plugin_gets_what_it_declares_but_nothing_dangerous(monkeypatch):
    dangerous = [
        Kind("Bad", "v1", plural) for plural in ("secrets", "secrets.", "pods/exec", "nodes/proxy", "*")
    ]
    dangerous.append(Kind("Bad", "*/v1", "secrets"))

    @check(reads=[Kind("Queue", "example.com/v1", "queues"), *dangerous])
    def greedy(cluster: Cluster):
        yield from ()

    before, loaded = granted_permissions(), catalog.load_catalog()
    loaded.checks.append(greedy)
    loaded.broken["cracked"] = ImportError("nope")
    monkeypatch.setattr(catalog, "load_catalog", lambda: loaded)
    assert granted_permissions() - before == {("get", "queues.example.com"), ("list", "queues.example.com")}
    notes = run_manifest().stderr
    assert (notes.count("never granted"), "cracked did not load" in notes) == (len(dangerous), True)


def test_with_node_the_pod_requests_nothing_and_tolerates_everything():
    bound = pod_spec("--node", "ip-10-0-0-1.internal")
    assert (bound["nodeName"], bound["tolerations"]) == ("ip-10-0-0-1.internal", [{"operator": "Exists"}])
    assert set(bound["containers"][0]["resources"]["requests"].values()) == {"0"}
    assert not {"nodeName", "tolerations"} & pod_spec().keys()
    assert "Job controller" in run_manifest("--node=a").stdout.partition("apiVersion")[0]
    assert "--node" in run_manifest().stdout.splitlines()[0]


def test_a_cronjob_neither_overlaps_nor_waits_for_ever():
    spec = printed_objects("--schedule", "*/15 * * * *", "--", "--timeout=10m")["CronJob"]["spec"]
    job = spec["jobTemplate"]["spec"]
    assert (spec["concurrencyPolicy"], job["backoffLimit"], job["activeDeadlineSeconds"]) == (
        "Forbid",
        0,
        900,
    )


def test_options_after_the_dashes_go_to_diagnose():
    diagnose_options = [
        "deployment/web",
        "-n",
        "shop",
        "-o",
        "json",
        "--only",
        "flag-unknown",
        "--fail-on=warning",
    ]
    objects = printed_objects("-n", "ops", "--bundle-in-log", "--", *diagnose_options)
    arguments = objects["Job"]["spec"]["template"]["spec"]["containers"][0]["args"]
    assert arguments[-len(diagnose_options) - 1 :] == ["--bundle-in-log", *diagnose_options]
    assert objects["ClusterRoleBinding"]["subjects"][0]["namespace"] == "ops"


@pytest.mark.parametrize(
    "arguments", [["deploy", "web", "api"], ["-v", "node/a"], ["-l", "app in (a,b)", "--request-timeout=5s"]]
)
def test_the_job_diagnoses_the_targets_and_prints_its_report_in_full(arguments):
    command, *printed = pod_spec("--", *arguments)["containers"][0]["args"]
    assert printed[-len(arguments) :] == arguments
    assert cli.commands[command].make_context(command, printed).params["full"]


@pytest.mark.parametrize("name", ["n", "1e3", "0o7", "true", "2024"])
def test_a_name_stays_a_string_for_kubectl(name):
    assert f"namespace: '{name}'" in run_manifest("-n", name).stdout


@pytest.mark.parametrize("schedule", ["@hourly", "@every 1h30m", "05 9-17/2 ? JAN,jul mon-fri", "0 0 1 * 0"])
def test_good_schedules(schedule):
    check_schedule(schedule)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--image", "https://me:hunter2@host/x"], "not a valid image reference"),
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
        (["--", "--token=hunter2"], "cannot use --token"),
        (["--port-forward", "--", "--no-probe"], "Remove one of them"),
        (["--", "-l", "app in (a"], "selector 'app in (a' is not valid"),
        (["--", "deploymnet/web"], "Did you mean deployment?"),
    ],
)
def test_bad_input(options, message):
    run = run_manifest(*options)
    assert (run.status, run.stdout, len(run.stderr.splitlines())) == (2, "", 2)
    assert message in run.stderr
    assert "hunter2" not in run.stderr


def test_no_image_is_assumed():
    assert "Missing option '--image'" in scheddoctor("manifest").stderr
