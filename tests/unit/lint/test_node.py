"""Linting a control-plane node's files, under --host-root."""

from pathlib import Path

import pytest

from tests.unit.lint.samples import NODE_CONFIG, STATIC_POD, found, lint, write

MANIFEST = "etc/kubernetes/manifests/kube-scheduler.yaml"
CONFIG = "etc/kubernetes/scheduler.yaml"
KUBECONFIG = "etc/kubernetes/scheduler.conf"
CONFIG_FLAG = "- --config=/etc/scheduler/config.yaml"
CRANE_POD = STATIC_POD.replace("registry.k8s.io/kube-scheduler:v1.30.2", "gocrane/crane-scheduler:0.0.23")
CRANE_POD = CRANE_POD.replace("- kube-scheduler\n", "- /scheduler\n")
CRANE_CONFIG = NODE_CONFIG.replace("io/v1", "io/v1beta2") + (
    "profiles:\n  - pluginConfig:\n      - name: Dynamic\n        args:\n"
    "          policyConfigPath: /etc/scheduler/policy.yaml\n"
)
# For each rule that needs a node's files: the files that differ from a healthy node's, and the line at fault.
FAULTS_BY_RULE = {
    "static-pod-names-api-object": (
        {MANIFEST: STATIC_POD + "  serviceAccountName: batch\n"},
        "serviceAccountName: batch",
    ),
    "static-pod-defined-twice": ({f"{MANIFEST}.bak": STATIC_POD}, "name: kube-scheduler"),
    "plugin-file-missing": (
        {MANIFEST: CRANE_POD, CONFIG: CRANE_CONFIG},
        "policyConfigPath: /etc/scheduler/policy.yaml",
    ),
}


def lint_node(root, changes=None):
    """Writes a healthy node's files with these changes, and lints them. `None` leaves a file out."""
    files = {MANIFEST: STATIC_POD, CONFIG: NODE_CONFIG, KUBECONFIG: "kind: Config\n"} | (changes or {})
    for path, text in files.items():
        if text is not None:
            write(root / path, text)
    return lint(root / "etc/kubernetes/manifests", "--host-root", root)


def test_a_healthy_node(tmp_path):
    run = lint_node(tmp_path)
    assert (run.status, found(run), run.report["complete"]) == (0, [], True)
    assert lint("/etc/kubernetes/manifests", "--host-root", tmp_path).report == run.report


@pytest.mark.parametrize("rule", FAULTS_BY_RULE)
def test_a_fault_that_only_node_files_show(tmp_path, rule):
    changes, line = FAULTS_BY_RULE[rule]
    run = lint_node(tmp_path, changes)
    assert (run.status, found(run)) == (1, [(rule, line)])


def test_a_static_pod_that_names_a_secret(tmp_path):
    volume = "- {name: tls, secret: {secretName: tls}}"
    assert found(lint_node(tmp_path, {MANIFEST: f"{STATIC_POD}    {volume}\n"})) == [
        ("static-pod-names-api-object", volume)
    ]


def test_an_ordinary_pod_may_name_an_account(tmp_path):
    text = STATIC_POD.replace("tier: control-plane", "tier: batch") + "  serviceAccountName: batch\n"
    assert found(lint(write(tmp_path / "pod.yaml", text))) == []


def test_the_backup_is_the_one_to_move(tmp_path):
    (finding,) = lint_node(tmp_path, {f"{MANIFEST}~": STATIC_POD}).report["findings"]
    assert finding["fixes"][0]["steps"] == [f"Move {tmp_path / MANIFEST}~ out of the manifests directory."]


@pytest.mark.parametrize("name", [".kube-scheduler.yaml.swp", "old/kube-scheduler.yaml"])
def test_the_kubelet_skips_dot_files_and_folders(tmp_path, name):
    assert found(lint_node(tmp_path, {f"etc/kubernetes/manifests/{name}": STATIC_POD})) == []


def test_upstreams_command_on_a_third_partys_image(tmp_path):
    files = {MANIFEST: CRANE_POD.replace("- /scheduler\n", "- kube-scheduler\n"), CONFIG: CRANE_CONFIG}
    assert ("binary-not-found", "- kube-scheduler") in found(lint_node(tmp_path, files))


def test_a_plugins_file_in_a_mounted_folder(tmp_path):
    pod = CRANE_POD.replace("mountPath: /etc/scheduler/config.yaml", "mountPath: /etc/scheduler")
    files = {MANIFEST: pod.replace(f"/{CONFIG}", "/srv"), "srv/config.yaml": CRANE_CONFIG}
    assert [rule for rule, _ in found(lint_node(tmp_path, files))] == ["plugin-file-missing"]
    assert found(lint_node(tmp_path, files | {"srv/policy.yaml": "kind: DynamicSchedulerPolicy"})) == []


@pytest.mark.parametrize(
    "changes",
    [
        {CONFIG: None},
        {CONFIG: None, f"{CONFIG}/inside": ""},
        {
            MANIFEST: STATIC_POD.replace(
                "mountPath: /etc/scheduler/config.yaml", "mountPath: /srv/config.yaml"
            )
        },
    ],
    ids=["missing", "directory", "not mounted"],
)
def test_no_config(tmp_path, changes):
    assert found(lint_node(tmp_path, changes)) == [("config-missing", CONFIG_FLAG)]


def test_an_empty_config(tmp_path):
    run = lint_node(tmp_path, {CONFIG: ""})
    assert (run.status, [finding["id"] for finding in run.report["findings"]]) == (1, ["config-invalid"])


def test_a_config_that_the_binary_rejects_is_reported_once(tmp_path):
    expected = [("config-key-unknown", "paralelism: 4")]
    assert found(lint_node(tmp_path, {CONFIG: NODE_CONFIG + "paralelism: 4\n"})) == expected
    assert found(lint(tmp_path / "etc/kubernetes", "--host-root", tmp_path)) == expected


def test_a_missing_kubeconfig(tmp_path):
    run = lint_node(tmp_path, {KUBECONFIG: None})
    assert found(run) == [("kubeconfig-missing", f"kubeconfig: /{KUBECONFIG}")]


def test_without_host_root_no_mount_is_followed(tmp_path):
    run = lint(write(tmp_path / MANIFEST, STATIC_POD))
    assert found(run) == []
    assert "--host-root" in run.report["notChecked"][0]["remedy"]


def test_an_absolute_link_stays_under_the_root(tmp_path):
    write(tmp_path / "srv/real.yaml", NODE_CONFIG + "paralelism: 4\n")
    (tmp_path / CONFIG).parent.mkdir(parents=True)
    (tmp_path / CONFIG).symlink_to("/srv/real.yaml")
    assert found(lint_node(tmp_path, {CONFIG: None})) == [("config-key-unknown", "paralelism: 4")]


def test_a_kubeconfig_is_never_opened(tmp_path, monkeypatch):
    opened, read = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: opened.append(path.name) or read(path))
    lint_node(tmp_path)
    lint_node(tmp_path, {MANIFEST: STATIC_POD.replace("=/etc/scheduler/config.yaml", f"=/{KUBECONFIG}")})
    assert lint(tmp_path / KUBECONFIG).status == 2
    assert "scheduler.yaml" in opened
    assert "scheduler.conf" not in opened


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("config.yaml", "token: hunter2\nkube-scheduler-arg:\n  - v=2\n  - policy-config-file=/p.json\n", 4),
        ("config.yaml", "token: hunter2\nkube-scheduler-arg+: policy-config-file=/p.json\n", 2),
        (
            "k3s.service",
            "[Service]\nExecStart=k3s server --kube-scheduler-arg=policy-config-file=/p.json\n",
            2,
        ),
        (
            "k3s.service",
            "[Service]\nExecStart=k3s \\\n server \\\n"
            "\t'--kube-scheduler-arg' \\\n\t'policy-config-file=/p' \\\n",
            5,
        ),
    ],
)
def test_k3s_server_arguments_are_linted_as_scheduler_flags(tmp_path, name, text, line):
    file = write(tmp_path / name, text)
    run = lint(file, "--target-version=1.23")
    assert [(finding["id"], finding["location"]["line"]) for finding in run.report["findings"]] == [
        ("flag-removed", line)
    ]
    assert "the whole server" in run.report["findings"][0]["explanation"]
    assert "static pod" not in run.report["findings"][0]["fixes"][0]["summary"]
    assert "hunter2" not in run.stdout
    assert found(lint(file, "--target-version=1.22")) == []


def test_an_argument_that_is_commented_out(tmp_path):
    text = "[Service]\n# --kube-scheduler-arg=policy-config-file=/p\nExecStart=k3s --kube-scheduler-arg v=2\n"
    run = lint(write(tmp_path / "k3s.service", text), "--host-root", tmp_path)
    assert (found(run), len(run.report["schedulers"])) == ([], 1)
