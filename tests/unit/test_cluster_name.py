"""Every report names its cluster and context, and its commands go to that context."""

import gzip
import json
import re
from dataclasses import replace

import pytest

from scheddoctor.connection import Reply
from scheddoctor.sources.bundle import archive
from tests.scenarios import PENDING_FOR
from tests.support import servers
from tests.support.cassettes import read_cassette, request_key
from tests.support.faulty_proxy import Exchange
from tests.support.paths import CASSETTES
from tests.support.running import diagnose, read_bundle, recording, scheddoctor

SCENARIO = "case_3d_own_lock_not_in_resource_names"
EKS = "arn:aws:eks:eu-west-1:123456789012:cluster/zorblat"


@pytest.fixture(scope="module")
def server_url():
    """The address of a server that gives a real cluster's recorded replies."""
    replies = read_cassette(CASSETTES / f"{SCENARIO}.yaml")
    with servers.Server(Exchange) as server:
        server.respond = lambda exchange: exchange.send_reply(
            replies.get(request_key(exchange.path, exchange.body), Reply(403, {}, b""))
        )
        yield f"http://127.0.0.1:{server.port}"


@pytest.fixture
def run_live(server_url, tmp_path):
    def run(*arguments, cluster="eu-1", context="ann@eu-1", command="diagnose"):
        kubeconfig = {
            "current-context": context,
            "contexts": [{"name": name, "context": {"cluster": cluster}} for name in (context, "other")],
            "clusters": [{"name": cluster, "cluster": {"server": server_url}}],
        }
        (tmp_path / "config").write_text(json.dumps(kubeconfig))
        options = [f"--pending-for={PENDING_FOR}s"] if command == "diagnose" else []
        env = {"KUBECONFIG": str(tmp_path / "config")}
        return scheddoctor(command, "-o", "json", "--no-probe", *options, *arguments, env=env)

    return run


def names_in(run):
    return run.report["cluster"]["name"], run.report["cluster"]["context"]


def contexts_of_commands(run):
    """Returns the --context of each kubectl command in the first fix, or an empty string if it has none."""
    commands = "\n".join(run.report["findings"][0]["fixes"][0]["commands"])
    return set(re.findall(r"kubectl (?:--context (\S+))?", commands))


def test_the_current_context_is_named_and_replayed(run_live, tmp_path):
    run = run_live("--save", tmp_path / "saved")
    assert (names_in(run), contexts_of_commands(run)) == (("eu-1", "ann@eu-1"), {"ann@eu-1"})
    assert diagnose("--from", tmp_path / "saved").stdout == run.stdout


def test_v_shows_the_requests_on_stderr_and_changes_nothing_else(run_live):
    quiet, verbose = run_live(), run_live("-v", "--request-timeout=30s")
    assert (quiet.stderr, "/api/v1/pods" in verbose.stderr, verbose.stdout) == ("", True, quiet.stdout)


def test_the_list_of_schedulers_names_them_too(run_live):
    assert names_in(run_live("--context=other", command="schedulers")) == ("eu-1", "other")


def test_a_cluster_that_server_chose_is_named_by_its_address(run_live, server_url):
    assert names_in(run_live("--server", server_url)) == (server_url, "ann@eu-1")


def test_a_replay_keeps_the_saved_context_until_another_is_given(run_live, tmp_path):
    run_live("--save", tmp_path / "saved")
    assert contexts_of_commands(diagnose("--from", tmp_path / "saved", "--as=bob")) == {"ann@eu-1"}
    run = diagnose("--from", tmp_path / "saved", "--context=mine")
    assert (names_in(run), contexts_of_commands(run)) == (("eu-1", "mine"), {"mine"})


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ([], (None, None)),
        (["--kubeconfig", "file", "--context", "prod"], (None, "prod")),
        (["--cluster", "eu-1"], ("eu-1", None)),
    ],
)
def test_an_older_bundle_gives_the_names_in_its_flags(flags, names, tmp_path):
    bundle = replace(read_bundle(recording(SCENARIO)), options={"kubectl_flags": flags})
    (tmp_path / "old").write_bytes(archive.pack(bundle))
    assert names_in(diagnose("--from", tmp_path / "old")) == names


@pytest.mark.parametrize(
    ("cluster", "context", "private"),
    [
        (EKS, EKS, "zorblat|123456789012|eu-west"),
        ("zorblat", "Annika@zorblat", "zorblat|Annika"),
        ("0f8fad5b-d9cb-469f-a165-70867728950e", "本番", r"0f8fad5b|本番|\\u672c"),
    ],
)
def test_anonymizing_replaces_them(run_live, tmp_path, cluster, context, private):
    run = run_live("--anonymize", "--save", tmp_path / "saved", cluster=cluster, context=context)
    assert not re.search(private, run.stdout + gzip.decompress((tmp_path / "saved").read_bytes()).decode())
    originals = json.loads((tmp_path / "saved.key").read_text())["originals"]
    assert [originals[name] for name in names_in(run)] == [f"cluster {cluster}", f"context {context}"]
    assert contexts_of_commands(run) == {run.report["cluster"]["context"]}
    assert diagnose("--from", tmp_path / "saved").stdout == run.stdout
