"""Only the values that diagnosis needs leave a command, a ConfigMap, or a text that repeats them."""

import gzip
import json
import re
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scheddoctor.config import command_line
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.flag_masking import mask_command, mask_flags_in_text
from scheddoctor.evidence.queries import List, Logs
from scheddoctor.kube.objects import KINDS
from scheddoctor.sources.recorded import RecordedSource
from scheddoctor.text.scrub import MASK
from tests.support.running import diagnose

SECRET = "Hunter2x"
CONFIG = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"


def masked(*argv):
    return mask_command(argv)[0]


@pytest.mark.parametrize(
    "argument",
    [
        "--leader-elect-resource-name=Tenant7",
        "--leader_elect_resource_name=Tenant7",
        "--leader-elect-resorce-name=Tenant7",
        "--leader-elect-name=Tenant7",
        "\u2013scheduler-name=Tenant7",
        "--partition-label-value=Tenant7",
        "--feature-gates=A=true,B=false",
        "--config-file=/etc/tenant7/a.yaml",
        "--config /etc/tenant7/a",
        "--frob=false",
        "--frob=30s",
        "--frob=$(NAME)",
        "/etc/tenant7/a.yaml",
    ],
)
def test_a_value_that_diagnosis_needs_stays(argument):
    assert masked("kube-scheduler", argument) == ["kube-scheduler", argument]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--creds=bob:X"], ["--creds=#"]),
        (["--jwt", "a X", "--v", "2"], ["--jwt", "#", "--v", "2"]),
        (["-jwt", "X", "-creds=X"], ["-jwt", "#", "-creds=#"]),
        (["--jwt X --v=2"], ["--jwt # --v=2"]),
        (["--master-key=X", "--config-creds=X"], ["--master-key=#", "--config-creds=#"]),
        (["--tls-key=X", "--tls-cert=X"], ["--tls-key=#", "--tls-cert=#"]),
        (["--tls-private-key=X", "--client-ca=X"], ["--tls-private-key=#", "--client-ca=#"]),
        (["--authentication-token-webhook=X"], ["--authentication-token-webhook=#"]),
        (["--storage-driver-password=1"], ["--storage-driver-password=#"]),
        (["--master=https://bob:X@api"], ["--master=https://#@api"]),
        (["--leader-elect", "X"], ["--leader-elect", "#"]),
        (["--pin=1234", "--creds=admin"], ["--pin=#", "--creds=#"]),
    ],
)
def test_any_other_value_is_masked(arguments, expected):
    argv = [argument.replace("X", SECRET) for argument in arguments]
    assert masked("kube-scheduler", *argv)[1:] == [word.replace("#", MASK) for word in expected]


@pytest.mark.parametrize(
    "script",
    [
        "export A=X; B='X' exec /opt/tenant7/scheduler --config=/c --jwt X --v=2",
        'echo X | tee /tmp/X >X; exec kube-scheduler "--jwt=X" --config=/c --v=2 2>&1',
        "# X\ncat <<X\nX\nX\nkube-scheduler --config=/c \\\n --jwt=X --v=2",
        "set -eu; test -pX <<<X && kube-scheduler --jwt=X --config=/c --v=2",
    ],
)
def test_a_masked_script_still_shows_the_scheduler_and_its_flags(script):
    argv = masked("sh", "-c", script.replace("X", SECRET))
    command = command_line.parse(argv)
    assert SECRET not in argv[2] and command.binary.text.endswith("scheduler")
    assert {flag.name: flag.value for flag in command.flags} == {"config": "/c", "jwt": MASK, "v": "2"}


@pytest.mark.parametrize(
    "text",
    [
        'I0102 03:04:05.6 1 flags.go:64] FLAG: --jwt="X"',
        '{"ts":1.5,"msg":"FLAG: --jwt=\\"X\\"\\n","v":1}',
        '"FLAG" flag="--jwt" value="X"',
        '{"msg":"FLAG","flag":"--jwt","value":"X"}',
        'exec: "kube-scheduler --jwt=X": executable file not found',
        '{"args": ["--v=2", "--jwt", "X", "--creds=X"]}',
        "+ exec kube-scheduler --jwt X -creds=X --hmac 'X'",
    ],
)
def test_a_flag_that_a_text_quotes_is_masked(text):
    assert mask_flags_in_text(text.replace("X", SECRET)) == text.replace("X", MASK)


@pytest.mark.parametrize(
    "text",
    [
        'FLAG: --leader-elect-resource-name="tenant7"',
        'FLAG: --frob=""',
        'err="unknown flag: --frob" logger="UnhandledError"',
        '{"err":"unknown flag: --frob","tenant7":1}',
        "Flag --frob has been deprecated",
        'invalid argument "x" for "--secure-port" flag',
        "0/3 nodes are available: 3 node(s) had untolerated taint {a-b=tenant7}",
    ],
)
def test_other_text_about_flags_stays(text):
    assert mask_flags_in_text(text) == text


def scheduler_pod(command, env=(), **status):
    container = {"name": "s", "image": "registry.k8s.io/kube-scheduler:v1.34.3", "command": command}
    metadata = {"name": "my-scheduler", "namespace": "kube-system", "uid": "1"}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": metadata | {"labels": {"component": "kube-scheduler"}},
        "spec": {"nodeName": "n1", "containers": [container | {"env": [*env]}]},
        "status": {"phase": "Running"} | status,
    }


def event_about(pod, message, reason="Failed"):
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": pod["metadata"],
        "involvedObject": {"kind": "Pod"} | pod["metadata"],
        "type": "Warning",
        "reason": reason,
        "message": message,
    }


def outputs_for(folder, *objects, log=""):
    """Returns the run on these objects, and the text of its report and its bundle."""
    (folder / "objects.json").write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}))
    (folder / "my-scheduler.log").write_text(f"I0102 03:04:05.000006       1 a.go:1] {log}\n")
    sources = ("--from", folder / "objects.json", "--from", folder / "my-scheduler.log")
    run = diagnose(*sources, "--save", folder / "b.tar.gz")
    assert diagnose("--from", folder / "b.tar.gz").stdout == run.stdout
    return run, run.stdout + gzip.decompress((folder / "b.tar.gz").read_bytes()).decode()


def test_variables_and_unknown_flags_reach_no_output(tmp_path):
    flags = [
        "--llm=$(OPENAI_KEY)",
        "--git=$(GITHUB_PAT)",
        "--hmac-key=Hunter2hmac",
        "--creds=bob:Hunter2creds",
    ]
    env = [{"name": "OPENAI_KEY", "value": "Hunter2openai"}, {"name": "GITHUB_PAT", "value": "Hunter2pat"}]
    pod = scheduler_pod(["kube-scheduler", *flags], env)
    run, text = outputs_for(tmp_path, pod, event_about(pod, "bad Hunter2creds"))
    assert run.finding_ids == ["flag-unknown"] * 4 and "Hunter2" not in text


def test_a_stray_argument_is_reported_although_it_is_masked(tmp_path):
    (tmp_path / "pod.json").write_text(json.dumps(scheduler_pod(["kube-scheduler", SECRET])))
    run = diagnose("--from", tmp_path / "pod.json")
    assert run.finding_ids == ["flag-malformed"] and SECRET not in run.stdout


@pytest.mark.parametrize(("config", "problems"), [(CONFIG, []), ("{}\n", ["config-invalid"])])
def test_a_bundle_has_only_the_configmap_keys_that_were_read(tmp_path, config, problems):
    pod = scheduler_pod(["kube-scheduler", "--config=/etc/s/main"])
    pod["spec"]["containers"][0]["volumeMounts"] = [{"name": "c", "mountPath": "/etc/s"}]
    pod["spec"]["volumes"] = [{"name": "c", "configMap": {"name": "c"}}]
    data = {"main": config, "jwt": SECRET, "config.yaml": f"db: {SECRET}"}
    metadata = {"name": "c", "namespace": "kube-system", "uid": "2"}
    configmap = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
    (tmp_path / "o.json").write_text(
        json.dumps({"apiVersion": "v1", "kind": "List", "items": [pod, configmap]})
    )
    run = diagnose("--from", tmp_path / "o.json", "--save", tmp_path / "b.tar.gz")
    text = gzip.decompress((tmp_path / "b.tar.gz").read_bytes()).decode()
    assert (run.finding_ids, SECRET in text, f'"main": {json.dumps(config)}' in text) == (
        problems,
        False,
        True,
    )
    assert diagnose("--from", tmp_path / "b.tar.gz").stdout == run.stdout


PODS, EVENTS, LOG = List(KINDS["Pod"]), List(KINDS["Event"]), Logs("kube-system", "my-scheduler", "s")


def redacted(pod, event, log, order=(PODS, EVENTS)):
    cache = QueryCache(RecordedSource({PODS: [pod], EVENTS: [event], LOG: log}))
    cache.prefetch(*order, LOG)
    return cache.ask(PODS)[0], cache.ask(EVENTS)[0], cache.ask(LOG)


@pytest.mark.parametrize("order", [(PODS, EVENTS), (EVENTS, PODS)])
def test_a_variable_is_masked_in_an_event_whichever_is_read_first(order):
    pod = scheduler_pod(["kube-scheduler"], [{"name": "A", "value": SECRET}])
    assert redacted(pod, event_about(pod, f"bad {SECRET}"), "", order)[1]["message"] == f"bad {MASK}"


@pytest.mark.parametrize(
    "text",
    [
        "attempting to acquire leader lease kube-system/tenant7...",
        'pods is forbidden: User "tenant7" cannot list resource "pods" in API group ""',
        'MountVolume.SetUp failed for volume "v" : secret "tenant7-db" not found',
        "exceeded quota: tenant7, requested: pods=1",
        "my-scheduler is in kube-system, and is restricted",
    ],
)
def test_a_name_that_diagnosis_needs_stays_although_a_variable_holds_it(text):
    values = ("tenant7", "my-scheduler", "restricted")
    pod = scheduler_pod(["kube-scheduler"], [{"name": "A", "value": value} for value in values])
    _, event, log = redacted(pod, event_about(pod, text), text)
    assert event["message"] == log == text


def test_the_schedulers_own_message_is_never_masked():
    message = "1 node(s) had untolerated taint {team: tenant7}"
    conditions = [{"type": "PodScheduled", "message": message}]
    pod = scheduler_pod(["app"], [{"name": "TEAM", "value": "tenant7"}], conditions=conditions)
    kept, event, _ = redacted(pod, event_about(pod, message, "FailedScheduling"), "")
    assert kept["status"]["conditions"][0]["message"] == event["message"] == message


secrets = st.tuples(st.text("ab1 '\"\\$;=<>#|&(\u00e9", max_size=4), st.text("ab1 '\"=", max_size=3)).map(
    SECRET.join
)
flag_names = st.sampled_from(["creds", "jwt", "hmac", "x.y", "master-pin", "db_dsn"])
arguments = st.one_of(
    st.tuples(flag_names, secrets).map(lambda pair: [f"--{pair[0]}={pair[1]}"]),
    st.tuples(flag_names, secrets).map(lambda pair: [f"--{pair[0]}", pair[1]]),
    flag_names.map(lambda name: [f"--{name}=$(PLAIN)"]),
    st.sampled_from([["--v=2"], ["--leader-elect"], ["--scheduler-name", "tenant7"], [SECRET]]),
)


@st.composite
def commands(draw):
    argv = ["kube-scheduler", "--config=/c", *(word for words in draw(st.lists(arguments)) for word in words)]
    before = draw(st.sampled_from([None, "", "export A={}\n", "echo {} >/tmp/a && ", "A={} exec "]))
    if before is None:
        return argv
    return ["sh", "-c", before.format(shlex.quote(draw(secrets))) + shlex.join(argv)]


@given(commands())
def test_masking_a_command_changes_only_values(argv):
    once = masked(*argv)
    assert SECRET not in str(once) and masked(*once) == once
    for original, item in zip(argv, once, strict=True):
        assert re.fullmatch(".*".join(map(re.escape, item.split(MASK))), original, re.DOTALL)
    before, after = command_line.parse(argv), command_line.parse(once)
    assert [flag.name for flag in after.flags] == [flag.name for flag in before.flags]
    assert all(after.value(name) == before.value(name) for name in ("config", "v", "scheduler-name"))


@settings(max_examples=60)
@given(commands(), secrets, st.sampled_from([str, json.dumps, repr]))
def test_no_planted_value_outlives_redaction(argv, variable, quoted):
    echo = f"failed: {quoted(' '.join(argv))} with {quoted(variable)}"
    statuses = [{"name": "s", "lastState": {"terminated": {"exitCode": 1, "message": echo}}}]
    pod = scheduler_pod(argv, [{"name": "PLAIN", "value": variable}], containerStatuses=statuses)
    once = redacted(pod, event_about(pod, echo), echo)
    assert SECRET not in str(once)
    assert redacted(*once)[0]["spec"] == once[0]["spec"]
