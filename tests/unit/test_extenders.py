"""Tests of extender errors and states that are too rare or too brief to record from a live cluster."""

from datetime import timedelta

import pytest

from scheddoctor.evidence.queries import List, Probe, Unavailable
from scheddoctor.model.extender import extenders_from_config, extenders_from_errors
from scheddoctor.model.pending import PendingPod
from scheddoctor_checks.extenders.call_failure import CallFailure, classify_error
from scheddoctor_checks.extenders.check import from_log
from tests.support.running import recording, replay

URL = "http://10.0.0.9:8888/gpu"
POST = f'Post "{URL}/filter": '


def pod_with_message(message):
    raw = {"spec": {}, "status": {"conditions": [{"type": "PodScheduled", "message": message}]}}
    return PendingPod(raw, timedelta(0), False)


def configured_extender(**options):
    return extenders_from_config(None, {"extenders": [{"urlPrefix": URL} | options]})[0]


@pytest.mark.parametrize(
    ("message", "failure"),
    [
        (
            f"Post {URL}/filter: dial tcp 10.0.0.9:8888: connect: connection refused",
            CallFailure.NO_CONNECTION,
        ),
        (f"Post {URL}/filter: net/http: request canceled (Client.Timeout exceeded)", CallFailure.TIMEOUT),
        (f"Failed filter with extender at URL {URL}/filter, code 404", CallFailure.STATUS),
        (f"binding rejected: failed bind with extender at URL {URL}/bind, code 500", CallFailure.STATUS),
        (f"0/3 nodes are available: 3 Insufficient cpu. preemption: {POST}EOF", CallFailure.DROPPED),
        (POST + "dial tcp 10.0.0.9:8888: i/o timeout", CallFailure.NO_CONNECTION),
        (POST + "dial tcp: lookup gpu on 10.96.0.10:53: read: connection refused", CallFailure.LOOKUP),
        (
            POST + r'transport connection broken: malformed HTTP response "\x15\x03\x01"',
            CallFailure.SPEAKS_TLS,
        ),
        (POST + "x509: certificate has expired or is not yet valid", CallFailure.CERTIFICATE),
        (POST + "read tcp 10.0.0.2:4000->10.0.0.9:8888: read: connection reset by peer", CallFailure.DROPPED),
    ],
)
def test_a_failed_call_is_read_with_or_without_the_config(message, failure):
    assert classify_error(configured_extender().error_on(pod_with_message(message))) is failure
    assert [extender.url for extender in extenders_from_errors(None, [pod_with_message(message)])] == [URL]


@pytest.mark.parametrize(
    "message",
    [
        f"0/1 nodes are available: 1 {POST}EOF.",
        f"no GPU inventory: {POST}EOF",
        f'running Bind plugin "DefaultBinder": failed calling webhook "audit": {POST}EOF',
        'Post "https://10.96.0.1:443/api/v1/namespaces/shop/pods/web/binding": EOF',
    ],
)
def test_a_quoted_error_or_a_call_to_another_server_is_not_an_extender_failure(message):
    assert configured_extender().error_on(pod_with_message(message)) is None
    assert extenders_from_errors(None, [pod_with_message(message)]) == []


def test_extenders_that_share_a_port_are_distinguished_by_path():
    assert configured_extender(urlPrefix=f"{URL}-share").error_on(pod_with_message(POST + "EOF")) is None


@pytest.mark.parametrize(("http_timeout", "seconds"), [(None, 5), ("0s", 5), ("1m30s", 90), (2 * 10**9, 2)])
def test_http_timeout_is_read_in_seconds(http_timeout, seconds):
    assert configured_extender(httpTimeout=http_timeout).timeout == seconds


@pytest.mark.parametrize(
    ("options", "blocking"),
    [
        ({"filterVerb": "filter"}, True),
        ({"bindVerb": "bind"}, True),
        ({"prioritizeVerb": "prioritize"}, False),
        ({"filterVerb": "filter", "ignorable": True}, False),
    ],
)
def test_only_a_required_filter_or_bind_call_blocks_pods(options, blocking):
    assert configured_extender(**options).blocking is blocking


@pytest.mark.parametrize("name", ["extender_sidecar_on_another_port", "extender_https_to_a_plain_port"])
def test_a_message_is_stale_once_the_port_answers(name):
    def answer_probes(query, outcome):
        return {"outcome": "answered", "status": 404} if isinstance(query, Probe) else outcome

    ids = [finding["id"] for finding in replay(recording(name), answer_probes)["findings"]]
    assert not any(finding_id.startswith("extender") for finding_id in ids)


def test_unread_policies_are_not_blamed():
    def forbid_policies(query, outcome):
        is_policy = isinstance(query, List) and query.kind.name == "NetworkPolicy"
        return Unavailable("forbidden") if is_policy else outcome

    (finding,) = replay(recording("extender_behind_network_policies"), forbid_policies)["findings"]
    assert (finding["id"], finding["confidence"]) == ("extender-timeout", "likely")


@pytest.mark.parametrize(
    ("error", "rule_id"),
    [
        ("dial tcp: lookup gpu: no such host", "extender-unreachable"),
        ("context deadline exceeded", "extender-timeout"),
        ("x509: certificate signed by unknown authority", "extender-tls-mismatch"),
        ("code 500", "extender-error"),
    ],
)
def test_a_logged_error_leads_to_its_rule_and_names_the_url_prefix(error, rule_id):
    rule, summary = from_log(f"{URL}/filter", error)
    assert rule.id == rule_id
    assert summary.problem.endswith(URL)


def test_an_unrecognised_logged_error_is_no_finding():
    assert from_log(f"{URL}/filter", "no GPU is free") is None
