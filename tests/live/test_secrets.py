"""Plants secrets and hostile text in a real cluster, and tests every output and every fix against them."""

import base64
import gzip
import json
import re
from html.parser import HTMLParser

import pytest
import yaml
from markdown_it import MarkdownIt

from scheddoctor.sources.bundle import bundle_text
from scheddoctor.text.scrub import MASK
from tests.scenarios.parts import (
    BATCH,
    BUSYBOX,
    CONFIG_PATH,
    NAMESPACE,
    edit_default_scheduler,
    extender,
    extender_container,
    install,
    named,
    pod_spec,
    profile,
    submit,
    wait_until_running,
    workload,
)
from tests.support.apply_fix import paste, run_script
from tests.support.collect_dumps import collect
from tests.support.lab import DEFAULT_SCHEDULER_MANIFEST, DEFAULT_SCHEDULER_POD, run, wait_for
from tests.support.running import diagnose, scheddoctor

pytestmark = [pytest.mark.live, pytest.mark.ci]

FORMATS = ("text", "json", "yaml", "markdown", "html")
MARKUP = "[bold red]x[/] <img src=x onerror=alert(1)> ![i](//x.test) ```"
HOSTILE = f"{MARKUP} $(touch pwned) `touch pwned` '; touch pwned; '"
ESCAPES = "\x1b[2J\x1b]0;x\x07\u202e"


class Canaries(dict):
    """Makes a unique secret for each place where one is planted."""

    def __missing__(self, place):
        return self.setdefault(place, f"cnry{len(self):02}{place}")

    def found_in(self, text):
        """Returns the places whose secret is in the text, whether plain, in hex or in base64."""

        def spellings(value):
            yield from (value, value.hex().encode())
            for shift in range(3):  # The base64 of a value depends on its offset.
                yield base64.b64encode(bytes(shift) + value)[4:-4]

        return [
            place
            for place, value in self.items()
            if any(spelling.decode() in text for spelling in spellings(value.encode()))
        ]


def _scheduler_with_secrets(lab, canary, folder):
    """Installs a scheduler that runs. Its extender's URL holds a password, and has the wrong port."""
    key, certificate = folder / "key.pem", folder / "cert.pem"
    options = ["-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=c"]
    run("openssl", "req", *options, "-keyout", key, "-out", certificate)
    canary["keyData"] = key.read_text().splitlines()[9]
    tls = {
        "keyData": base64.b64encode(key.read_bytes()).decode(),
        "certData": base64.b64encode(certificate.read_bytes()).decode(),
    }
    entry = extender(f"admin:{canary['url']}@127.0.0.1:8080", tlsConfig=tls)
    settings = yaml.safe_dump(profile(extenders=[entry]))
    text = f"# {HOSTILE}\n# password: {canary['comment']}\n{settings}# {HOSTILE}\n"
    lines = [
        f"calling https://bot:{canary['logurl']}@db.test/x?token={canary['logquery']}",
        f"Authorization: Bearer {canary['logbearer']}",
        json.dumps({"msg": "login", "password": canary["logjson"]}),
        key.read_text(),
        f'FLAG: --jwt="{canary["logflag"]}"',
    ]
    # These lines come from a Secret, so only their form shows what to mask.
    lab.apply(named("Secret", NAMESPACE, "lines", stringData={"text": "\n".join(lines)}))
    script = f'echo "$SAY"; echo "using $PLAIN"; exec kube-scheduler --config={CONFIG_PATH}'
    container = {
        "command": ["sh", "-c", script],
        "env": [
            {"name": "SAY", "valueFrom": {"secretKeyRef": {"name": "lines", "key": "text"}}},
            {"name": "PLAIN", "value": canary["schedulerenv"]},
        ],
    }
    init = {
        "name": "init",
        "image": BUSYBOX,
        "command": ["sh", "-c", 'echo "$0 $1 $PLAIN" >/dev/termination-log', "--creds", canary["initflag"]],
        "env": [{"name": "PLAIN", "value": canary["initenv"]}],
    }
    sidecar = extender_container(8888) | {"args": [canary["sidecar"], "--config=x"]}
    sidecar["args"] += [f"--hmac={canary['sidecarflag']}"]
    install(lab, text, container=container, sidecars=[sidecar], spec={"initContainers": [init]})
    more = {"data": {"db.properties": f"db={canary['configmap']}", "jwt": canary["configmapkey"]}}
    lab.kubectl("-n", NAMESPACE, "patch", "configmap", BATCH, "-p", json.dumps(more))
    submit(lab, BATCH)


def _schedulers_that_crash(lab, canary):
    flags = [
        f"--frob={HOSTILE}{ESCAPES}",
        f"--db-password={canary['flag']}",
        "--api-token",
        canary["flagword"],
        "--llm=$(PLAIN)",
        f"--creds=bob:{canary['creds']}",
        "--jwt",
        canary["jwt"],
    ]
    env = [{"name": "PLAIN", "value": canary["variable"]}]
    install(lab, profile("flagged"), *flags, name="flagged-scheduler", container={"env": env})
    # kube-scheduler quotes a stray argument in its log, and the kubelet copies that into the pod's status.
    quoting = {"terminationMessagePolicy": "FallbackToLogsOnError"}
    install(lab, profile("stray"), canary["stray"], name="stray-scheduler", container=quoting)
    # The container runtime quotes this command in an event.
    one_item = {"command": [f"kube-scheduler --jwt={canary['oneitem']} {canary['oneitemword']}"]}
    install(lab, name="unsplit-scheduler", container=one_item)
    script = (
        f"export KEY='{canary['exported']}' # {canary['scriptcomment']}\n"
        f'exec kube-scheduler --confg {CONFIG_PATH} --creds "a {canary["scriptflag"]}" --v=2'
    )
    install(lab, profile("scripted"), name="scripted-scheduler", container={"command": ["sh", "-c", script]})
    install(lab, profile("keyed") | {HOSTILE: 1}, name="keyed-scheduler")
    last_log_line = {"name": "SAY", "value": f"panic: {HOSTILE}{ESCAPES} password={canary['lastwords']}"}
    container = {"command": ["sh", "-c", 'echo "$SAY"; exit 2; kube-scheduler'], "env": [last_log_line]}
    install(lab, name="loud-scheduler", container=container)


def _other_workloads_with_secrets(lab, canary):
    secretive = {
        "name": "main",
        "image": BUSYBOX,
        "command": [f"/{canary['command']}"],
        "args": [canary["argument"]],
        "env": [{"name": "PLAIN", "value": canary["env"]}],
        "livenessProbe": {"httpGet": {"port": 1, "httpHeaders": [{"name": "X", "value": canary["header"]}]}},
    }
    pending = workload("shop", "waits", pod_spec(secretive, schedulerName="default-schedular"))
    pending["metadata"]["annotations"] = {"note": canary["annotation"]}
    # Its name and --config make it a candidate scheduler. Its command fails, so the kubelet quotes it.
    lookalike = secretive | {
        "args": ["--config=/etc/app/app.yaml", canary["lookalike"]],
        "volumeMounts": [{"name": "app", "mountPath": "/etc/app"}],
    }
    volumes = [{"name": "app", "configMap": {"name": "app"}}]
    lab.apply(
        pending,
        workload(NAMESPACE, "job-scheduler", pod_spec(lookalike, volumes=volumes)),
        named("Pod", "kube-system", "bare", spec=pod_spec(secretive)),
        named("ConfigMap", NAMESPACE, "app", data={"app.yaml": f"db: {canary['appconfig']}"}),
    )


def _hostile_event(lab, canary, prefix):
    about = {"kind": "Pod", "namespace": NAMESPACE, "name": lab.pods(prefix)[0]["metadata"]["name"]}
    message = f"{HOSTILE}{ESCAPES} https://bot:{canary['eventurl']}@db.test token={canary['event']}"
    lab.apply(
        named(
            "Event", NAMESPACE, prefix, type="Warning", reason="Failed", involvedObject=about, message=message
        )
    )


def _outputs(lab, folder):
    """Yields the name and text of each output, with bundles decompressed."""
    attached, saved = folder / "attached.tar.xz", folder / "bundle.tar.gz"
    collect(lab, attached)
    sources = {
        "live": [],
        "hidden": ["--anonymize"],
        "dump": ["--from", folder / "attached/dump"],
        "all": ["--from", attached],
        "described": ["--from", folder / "attached/describe.txt"],
    }
    for name, source in sources.items():
        for output in FORMATS:
            result = scheddoctor(
                "diagnose", "--pending-for=0s", "-o", output, "--save", saved, *source, env=lab.env
            )
            assert result.status == 1, result.stderr
            yield f"{name} {output}", result.stdout + result.stderr
        yield f"{name} bundle", gzip.decompress(saved.read_bytes()).decode()
    log = scheddoctor("diagnose", "--bundle-in-log", env=lab.env).stdout
    yield "log bundle", gzip.decompress(bundle_text.unwrap(log.encode(), "log")).decode()
    yield "schedulers", scheddoctor("schedulers", env=lab.env).stdout
    yield "lint", scheddoctor("lint", folder / "attached/get.yaml").stdout


def _tags(page):
    tags = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(page)
    return tags


def test_nothing_planted_gets_out_or_takes_effect(lab, tmp_path, monkeypatch):
    canary = Canaries()
    _scheduler_with_secrets(lab, canary, tmp_path)
    _schedulers_that_crash(lab, canary)
    _other_workloads_with_secrets(lab, canary)
    for prefix in ("flagged", "stray", "unsplit", "scripted", "keyed", "loud", "job-scheduler", "bare"):
        lab.wait_for_crash(prefix)
    lab.wait_for_status("web-", "Post ")
    _hostile_event(lab, canary, "loud-scheduler")

    outputs = dict(_outputs(lab, tmp_path))
    _assert_no_secret_is_shown(canary, outputs, tmp_path / "attached")
    _assert_no_markup_takes_effect(outputs)
    monkeypatch.chdir(tmp_path)
    _apply_fixes(lab)
    assert not (tmp_path / "pwned").exists()
    for prefix in ("flagged", "stray", "scripted"):
        lab.wait_for_log(prefix, "Starting Kubernetes Scheduler")
    deployments = json.dumps(lab.get("deployments", "-n", NAMESPACE))
    assert MASK not in deployments
    assert f"export KEY='{canary['exported']}' # {canary['scriptcomment']}\\nexec" in deployments


def test_a_static_pod_with_masked_flags_is_fixed_and_restored(lab):
    canary = Canaries()
    edit_default_scheduler(lab, f"--creds={canary['creds']}", "--jwt", canary["jwt"])
    lab.wait_for_crash(DEFAULT_SCHEDULER_POD)
    broken = lab.on_node(f"cat {DEFAULT_SCHEDULER_MANIFEST}")
    result = diagnose(env=lab.env)
    assert (result.finding_ids, canary.found_in(result.stdout)) == (["flag-unknown"] * 2, [])

    fixes = [finding["fixes"][0] for finding in result.report["findings"]]
    for fix in fixes:
        run_script(lab, fix, fix["script"])
        assert paste(lab, fix, fix["script"]).returncode != 0
    fixed = yaml.safe_load(lab.on_node(f"cat {DEFAULT_SCHEDULER_MANIFEST}"))
    original = lab.original_scheduler_manifest()
    assert fixed["spec"]["containers"][0]["command"] == original["spec"]["containers"][0]["command"]
    wait_until_running(lab, DEFAULT_SCHEDULER_POD)
    for fix in reversed(fixes):
        run_script(lab, fix, fix["undoScript"])
    assert lab.on_node(f"cat {DEFAULT_SCHEDULER_MANIFEST}") == broken


def _assert_no_secret_is_shown(canary, outputs, dump_folder):
    raw = "".join(path.read_text() for path in dump_folder.rglob("*") if path.is_file())
    assert canary.found_in(raw) == list(canary), "each must really be in the cluster"
    assert {name: places for name, text in outputs.items() if (places := canary.found_in(text))} == {}


def _assert_no_markup_takes_effect(outputs):
    assert [name for name, text in outputs.items() if re.search("[\x1b\x07\u202e]", text)] == []
    assert all("onerror=alert(1)" in outputs[f"live {output}"] for output in FORMATS)
    assert "img" not in _tags(outputs["live html"]) | _tags(MarkdownIt().render(outputs["live markdown"]))


def _apply_fixes(lab):
    """Runs the printed commands. In the ConfigMap, they must change only the extender's port."""
    before = _configmap_data(lab)
    findings = diagnose("--pending-for=0s", env=lab.env).report["findings"]
    assert {"extender-unreachable", "flag-unknown", "config-key-unknown"} <= {
        finding["id"] for finding in findings
    }
    for finding in findings:
        if finding["id"] not in ("scheduler-crashing", "binary-not-found"):
            lab.bash("\n".join(finding["fixes"][0]["commands"]))
    assert _configmap_data(lab) == before.replace("127.0.0.1:8080", "127.0.0.1:8888") != before
    wait_for("the pods to be scheduled", lambda: all(pod["spec"].get("nodeName") for pod in lab.pods("web-")))


def _configmap_data(lab):
    return lab.kubectl("-n", NAMESPACE, "get", "configmap", BATCH, "-o", "jsonpath={.data}")
