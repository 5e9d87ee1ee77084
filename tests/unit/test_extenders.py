"""Wordings and cases that no live scenario holds still for long enough to record."""

from datetime import timedelta

import pytest

from scheddoctor.engine.catalog import load_catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import List, Probe, Unavailable
from scheddoctor.model.extender import configured, from_errors
from scheddoctor.model.pending import PendingPod
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.snapshot import Snapshot
from scheddoctor_checks.extenders.call_failure import CallFailure, failure_in
from tests.support.running import recording

URL = "http://10.0.0.9:8888/gpu"
POST = f'Post "{URL}/filter": '


def told(message):
    raw = {"spec": {}, "status": {"conditions": [{"type": "PodScheduled", "message": message}]}}
    return PendingPod(raw, timedelta(0), False)


def extender(**options):
    return configured(None, {"extenders": [{"urlPrefix": URL} | options]})[0]


def findings(name, alter):
    saved = archive.read(recording(name))
    outcomes = {query: alter(query, outcome) for query, outcome in saved.outcomes.items()}
    return diagnose(QueryCache(Snapshot(outcomes)), load_catalog(), Request.from_saved(saved.options))[
        "findings"
    ]


@pytest.mark.parametrize(
    ("message", "fault"),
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
def test_a_failed_call_is_read_with_or_without_the_config(message, fault):
    assert failure_in(extender().error_on(told(message))) is fault
    assert [each.url for each in from_errors(None, [told(message)])] == [URL]


@pytest.mark.parametrize(
    "message",
    [
        f"0/1 nodes are available: 1 {POST}EOF.",
        f"no GPU inventory: {POST}EOF",
        f'running Bind plugin "DefaultBinder": failed calling webhook "audit": {POST}EOF',
        'Post "https://10.96.0.1:443/api/v1/namespaces/shop/pods/web/binding": EOF',
    ],
)
def test_a_refusal_or_another_partys_call_is_not_the_extenders_failure(message):
    assert extender().error_on(told(message)) is None
    assert from_errors(None, [told(message)]) == []


def test_extenders_that_share_a_port_are_told_apart():
    assert extender(urlPrefix=f"{URL}-share").error_on(told(POST + "EOF")) is None


@pytest.mark.parametrize(("written", "seconds"), [(None, 5), ("0s", 5), ("1m30s", 90), (2 * 10**9, 2)])
def test_timeout(written, seconds):
    assert extender(httpTimeout=written).timeout == seconds


@pytest.mark.parametrize(
    ("options", "blocking"),
    [
        ({"filterVerb": "filter"}, True),
        ({"bindVerb": "bind"}, True),
        ({"prioritizeVerb": "prioritize"}, False),
        ({"filterVerb": "filter", "ignorable": True}, False),
    ],
)
def test_who_blocks(options, blocking):
    assert extender(**options).blocking is blocking


@pytest.mark.parametrize("name", ["extender_sidecar_on_another_port", "extender_https_to_a_plain_port"])
def test_a_message_is_stale_once_the_port_answers(name):
    def answered(query, outcome):
        return {"outcome": "answered", "status": 404} if isinstance(query, Probe) else outcome

    assert [each["id"] for each in findings(name, answered) if each["id"].startswith("extender")] == []


def test_unread_policies_are_not_blamed():
    def forbid(query, outcome):
        is_policy = isinstance(query, List) and query.kind.name == "NetworkPolicy"
        return Unavailable("forbidden") if is_policy else outcome

    (finding,) = findings("extender_behind_network_policies", forbid)
    assert (finding["id"], finding["confidence"]) == ("extender-timeout", "likely")
