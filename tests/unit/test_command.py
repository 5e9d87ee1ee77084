"""Parsing and editing a scheduler's command line, and recognising its image."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scheddoctor.config.command_line import parse
from scheddoctor.config.release import Release
from scheddoctor.fixes import argv_edit
from scheddoctor.knowledge.products import is_scheduler, may_be_scheduler
from scheddoctor.model.image_release import release_of

KOPS = "mkfifo /tmp/p; (tee -a /l < /tmp/p & ) ; exec /usr/bin/kube-scheduler --config=/c --v 2 > /tmp/p 2>&1"


@pytest.mark.parametrize(
    ("argv", "binary"),
    [
        (["kube-scheduler", "--config=/c", "--v=2"], "kube-scheduler"),
        (["--config", "/c", "-v", "2"], None),
        (["/hyperkube", "kube-scheduler", "--config=/c", "--v=2"], "/hyperkube"),
        (["/bin/sh", "-c", KOPS], "/usr/bin/kube-scheduler"),
        (
            ["bash", "-euxo", "pipefail", "-c", "# go\nA=b /scheduler \\\n --config '/c' --v=2|tee --append"],
            "/scheduler",
        ),
        (["sh", "-c", 'exec kube-scheduler --v=2 "$@"', "--", "--config=/c"], "kube-scheduler"),
        (
            ["/go-runner", "--log-file=/l", "--also-stdout", "/k/kube-scheduler", "--config=/c", "--v=2"],
            "/k/kube-scheduler",
        ),
    ],
)
def test_finds_the_binary_and_only_its_flags(argv, binary):
    line = parse(argv)
    assert (line.binary and line.binary.text) == binary
    assert {flag.name: flag.value for flag in line.flags} == {"config": "/c", "v": "2"}


def test_a_boolean_flag_takes_no_separate_value():
    assert parse(["x", "--leader-elect", "false"]).get("leader-elect").known_value is True


def test_the_last_of_a_repeated_flag_wins():
    assert parse(["x", "--v=1", "--v=3"]).value("v") == "3"


@pytest.mark.parametrize("value", ["$(NAME)", "${NAME}", "<redacted>"])
def test_a_hidden_value_is_unknown(value):
    assert parse(["x", f"--config={value}"]).value("config") is None


@pytest.mark.parametrize(
    ("word", "intended"),
    [
        ("--config-file=/c", "config"),
        ("--scheduler-config=/c", "config"),
        ("--kube-config=/c", "kubeconfig"),
        ("--leader-election=true", "leader-elect"),
        ("--leader-elect-name=x", "leader-elect-resource-name"),
        ("--scheduler-name=x", "scheduler-name"),
        ("--frobnicate=x", "frobnicate"),
    ],
)
def test_a_rejected_flag_is_given_its_intended_name(word, intended):
    (flag,) = parse(["x", word]).mark_rejected(Release(34, certain=True, is_upstream=True), ()).flags
    assert (flag.rejected, flag.name) == (True, intended)


@pytest.mark.parametrize(
    "release", [Release(34, True, False), Release(34, False, True), Release(99, True, True)]
)
def test_only_the_log_rejects_a_flag_of_a_fork_or_an_unknown_release(release):
    line = parse(["x", "--own-flag=1"])
    assert not line.mark_rejected(release, ()).flags[0].rejected
    assert line.mark_rejected(release, {"own-flag"}).flags[0].rejected


@pytest.mark.parametrize(
    ("image", "expected"),
    [
        ("registry.k8s.io/kube-scheduler:v1.23.6", Release(23, True, True)),
        ("mirror:5000/k8s/kube-scheduler-amd64:v1.18.8@sha256:ab", Release(18, True, True)),
        ("registry.k8s.io/kube-scheduler@sha256:ab", Release(30, False, True)),
        ("registry.k8s.io/scheduler-plugins/kube-scheduler:v0.29.7", Release(29, True, False)),
        ("acme/kube-scheduler:v1.29.6-cosched.2", Release(29, True, False)),
        ("acme/kube-scheduler:latest", Release(30, False, False)),
        ("acme/my-kube-scheduler:v1.0.0", Release(30, False, False)),
        ("acme/kube-scheduler:v1.0.0", Release(30, False, False)),
    ],
)
def test_the_image_decides_the_release(image, expected):
    assert release_of(image, [], 30) == expected


@pytest.mark.parametrize(
    ("image", "argv"),
    [
        ("apache/airflow:2", ["bash", "-c", "exec airflow scheduler"]),
        ("daskdev/dask:1", ["dask-scheduler", "--port=8786"]),
        ("rancher/hardened-kubernetes:v1.30.1", ["kube-apiserver", "--v=2"]),
        ("acme/exporter:1", ["exporter", "--target", "kube-scheduler"]),
        ("busybox", ["sh", "-c", "until pgrep kube-scheduler; do sleep 1; done"]),
    ],
)
def test_lookalikes_are_not_schedulers(image, argv):
    assert not is_scheduler(image, argv)
    assert not may_be_scheduler(image, argv, ["scheduler"])


values = st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=12)


@given(st.lists(values, min_size=2, max_size=2))
def test_a_flag_set_inside_a_script_stays_one_word(pair):
    first, second = pair
    container = {"command": ["sh", "-c"], "args": [KOPS]}
    argv_edit.set_flag(container, "config", first)
    argv_edit.set_flag(container, "master", second)
    assert {flag.name: flag.value for flag in argv_edit.parse_command_line(container).flags} == {
        "config": first,
        "v": "2",
        "master": second,
    }
    assert shlex.split(container["args"][0])[-3:] == [">", "/tmp/p", "2>&1"]


def test_removing_a_flag_takes_its_value_along():
    container = {"command": ["x", "--config"], "args": ["/c", "--v=2"]}
    argv_edit.remove_flag(container, argv_edit.parse_command_line(container).get("config"))
    assert container == {"command": ["x"], "args": ["--v=2"]}


@given(st.lists(st.text("-= \"'\\$();&<>#acsh\n", max_size=20), max_size=4))
def test_any_script_can_be_parsed(words):
    assert all(flag.name for flag in parse(["sh", "-c", *words]).flags)


@given(st.dictionaries(st.sampled_from(["config", "master", "v"]), values.map("/{}".format)), st.booleans())
def test_wrappers_and_quoting_change_no_flag(flags, separate_values):
    words = [
        word for k, v in flags.items() for word in ([f"--{k}", v] if separate_values else [f"--{k}={v}"])
    ]
    plain = ["kube-scheduler", *words]
    for argv in (
        plain,
        ["env", "A=b", "tini", "--", *plain],
        ["sh", "-ec", f"cd /; exec {shlex.join(plain)} 2>&1 | tee /log"],
        ["bash", "-c", " \\\n  ".join(map(shlex.quote, plain))],
        ["sh", "-c", 'exec kube-scheduler "$@"', "sh", *words],
    ):
        line = parse(argv)
        assert (line.binary.text, line.positional_args) == ("kube-scheduler", ())
        assert {flag.name: flag.value for flag in line.flags} == flags
