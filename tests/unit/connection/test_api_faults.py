"""Injects faults in front of a real cluster's recorded replies. Pauses are noted instead of slept."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import pytest

from scheddoctor.connection import ConnectOptions, Reply, connect
from scheddoctor.evidence.queries import Get, List, Logs, Review, Server, Unavailable
from scheddoctor.kube.objects import KINDS, Kind
from scheddoctor.kube.rbac import Access
from scheddoctor.model.pending import UNBOUND
from scheddoctor.sources.live import retrying
from scheddoctor.sources.live.source import LiveSource
from tests.scenarios import PENDING_FOR
from tests.support import servers
from tests.support.cassettes import read_cassette, request_key
from tests.support.faulty_proxy import (
    FAULTS,
    LOGS,
    PODS,
    Exchange,
    Proxy,
    drop_date_header,
    html_page,
    status,
    truncate_with_matching_length,
)
from tests.support.kubeconfigs import plugin
from tests.support.lab import DEFAULT_SCHEDULER_POD
from tests.support.paths import CASSETTES
from tests.support.running import diagnose

CAUSE = "permission-missing"
PENDING_PODS = List(KINDS["Pod"], fields=UNBOUND)
LOG = Logs("kube-system", DEFAULT_SCHEDULER_POD, "kube-scheduler")
LEADER_ENDPOINTS = Get(KINDS["Endpoints"], "kube-system", "kube-scheduler")
STALLING_FAULTS = ("stall", "drip")


@cache
def recorded_replies():
    return read_cassette(CASSETTES / "case_3d_own_lock_not_in_resource_names.yaml")


@pytest.fixture(scope="module")
def api_server():
    def respond(exchange):
        key = request_key(exchange.path, exchange.body)
        exchange.send_reply(recorded_replies().get(key, Reply(501, {}, b"")))

    with servers.Server(Exchange) as server:
        server.respond = respond
        yield server


@pytest.fixture
def proxy(pki, api_server):
    with Proxy(pki, api_server.port) as server:
        yield server


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setattr(retrying, "sleep", (noted := []).append)
    return noted


@pytest.fixture
def source(proxy, tmp_path):
    def open_source(user=None):
        options = ConnectOptions(kubeconfig=str(proxy.kubeconfig(tmp_path, user)))
        return LiveSource(connect(options, timeout=60), time.monotonic() + 60, probes=True)

    return open_source


@pytest.fixture
def run_diagnose(proxy, tmp_path):
    return lambda: diagnose(f"--pending-for={PENDING_FOR}s", "--kubeconfig", proxy.kubeconfig(tmp_path))


def concurrently(work, items):
    with ThreadPoolExecutor(16) as pool:
        return list(pool.map(work, items))


def failure_of(live_source, query):
    with pytest.raises(Unavailable) as caught:
        live_source.answer(query)
    return caught.value


def shorten_timeout(live_source, seconds):
    """Makes a stalled request time out after this many seconds."""
    # Without this assertion, renaming the attribute would only make the tests slow.
    assert live_source._retrier._first_timeout > seconds
    live_source._retrier._first_timeout = seconds


def review(number):
    return Review("ann", (), Access("get", "pods", name=str(number)))


@pytest.mark.parametrize("name", FAULTS)
def test_a_transient_fault_is_retried(name, proxy, source):
    live_source = source()
    paths = {Server(): "/version", PENDING_PODS: PODS, LOG: LOGS, LEADER_ENDPOINTS: "/endpoints/"}
    for query in [PENDING_PODS] if name in STALLING_FAULTS else paths:
        pattern = paths[query]
        clean = live_source.answer(query)
        if name in STALLING_FAULTS:
            shorten_timeout(live_source, 0.25)
        proxy.inject(FAULTS[name], pattern, times=1)
        assert (live_source.answer(query), proxy.injected[pattern]) == (clean, 1)


@pytest.mark.parametrize("name", FAULTS)
def test_a_persistent_fault_is_not_taken_for_an_empty_answer(name, proxy, source, pauses):
    live_source = source()
    proxy.inject(FAULTS[name])
    if name in STALLING_FAULTS:
        shorten_timeout(live_source, 0.03)
        assert failure_of(live_source, PENDING_PODS).why == "timeout"
        return
    for query in (PENDING_PODS, LOG, LEADER_ENDPOINTS):
        assert failure_of(live_source, query).why == "failed"
    assert len(proxy.requested_paths()) == 3 * retrying.ATTEMPTS
    assert len(set(pauses)) == 6


@pytest.mark.parametrize("code", [400, 403, 404])
def test_a_gateways_error_page_is_a_failure(code, proxy, source):
    proxy.inject(html_page(code))
    live_source = source()
    for query in (LOG, LEADER_ENDPOINTS, List(Kind("Queue", "scheduling.volcano.sh/v1beta1", "queues"))):
        assert "a web page" in failure_of(live_source, query).detail
    assert len(proxy.requested_paths()) == 3


def test_a_truncated_list_is_a_failure(proxy, source):
    proxy.inject(truncate_with_matching_length)
    assert "not a Kubernetes object" in failure_of(source(), PENDING_PODS).detail


@pytest.mark.parametrize(
    ("headers", "wait"),
    [
        ({"retry_after": "7"}, 7),
        ({"retry_after": "Mon, 01 Jan 2001 00:00:07 GMT", "date": "Mon, 01 Jan 2001 00:00:00 GMT"}, 7),
        ({"retry_after": "Fri, 01 Jan 2100 00:00:00 GMT"}, 0),
        ({"retry_after": "soon"}, 0),
    ],
)
def test_retry_after(headers, wait, proxy, source, pauses):
    proxy.inject(status(429, **headers), times=1)
    assert source().answer(PENDING_PODS)
    assert wait < pauses[0] < wait + 1


def test_a_wait_beyond_the_deadline_is_not_waited_for(proxy, source, pauses):
    proxy.inject(status(429, retry_after="3600"))
    assert failure_of(source(), PENDING_PODS).detail == "HTTP 429 (the server said to retry in 3600s)"
    assert (pauses, len(proxy.requested_paths())) == ([], 1)


def test_retries_have_a_budget(proxy, source):
    proxy.inject(status(503))
    live_source = source()
    concurrently(lambda number: failure_of(live_source, Get(KINDS["Pod"], "shop", str(number))), range(20))
    assert len(proxy.requested_paths()) == 20 + retrying.MAX_RETRIES_PER_RUN


def test_a_path_that_keeps_failing_is_left_alone(proxy, source):
    proxy.inject(status(503), "accessreviews")
    live_source = source()
    assert {failure_of(live_source, review(number)).detail for number in range(50)} == {"HTTP 503"}
    assert (len(proxy.requested_paths()), bool(live_source.answer(PENDING_PODS))) == (9, True)


@pytest.mark.parametrize("held", ["in a stall", "in a pause"])
def test_stalled_requests_leave_slots_for_others(held, proxy, source, monkeypatch):
    arrived, release = threading.Semaphore(0), threading.Event()

    def hold(_):
        arrived.release()
        release.wait()

    if held == "in a stall":
        proxy.inject(hold, "accessreviews", times=6)
        queries, expected = [review(number) for number in range(12)], 6
    else:
        monkeypatch.setattr(retrying, "sleep", hold)
        queries, expected = [Get(KINDS["Pod"], "shop", f"web-{number}") for number in range(12)], 12
    proxy.inject(status(503), "accessreviews|/web-")
    live_source = source()
    threads = [
        threading.Thread(target=failure_of, args=(live_source, query), daemon=True) for query in queries
    ]
    for thread in threads:
        thread.start()
    assert all(arrived.acquire(timeout=20) for _ in range(expected))
    assert live_source.answer(PENDING_PODS)
    assert all(thread.is_alive() for thread in threads)
    for exchange in proxy.seen:
        exchange.close_connection = True
    release.set()
    for thread in threads:
        thread.join()


def in_pages(expiries=0):
    """Returns a fault that serves an empty page, and then the recorded pods one at a time."""
    full_list = json.loads(
        next(reply.body for key, reply in recorded_replies().items() if UNBOUND in str(key))
    )
    remaining_expiries = iter(range(expiries))

    def serve(exchange):
        query = dict(parse_qsl(urlsplit(exchange.path).query))
        position = int(query.get("continue", 0))
        if position and "resourceVersion" in query:
            return status(400)(exchange)
        if position == 2 and next(remaining_expiries, None) is not None:
            return status(410)(exchange)
        more = {"continue": str(position + 1)} if position < len(full_list["items"]) else {}
        body = full_list | {"metadata": more, "items": full_list["items"][max(position - 1, 0) : position]}
        return exchange.send_reply(Reply(200, {}, json.dumps(body).encode()))

    return serve


@pytest.mark.parametrize("expiries", [0, 1])
def test_pages_are_followed_and_start_over_once(expiries, proxy, source):
    full_list = source().answer(PENDING_PODS)
    proxy.inject(in_pages(expiries))
    assert (source().answer(PENDING_PODS), len(full_list)) == (full_list, 2)


def test_a_list_that_expires_twice(proxy, source):
    proxy.inject(in_pages(2))
    assert "HTTP 410" in failure_of(source(), PENDING_PODS).detail


@pytest.mark.parametrize(("limit", "items", "requests"), [(1, 1, 2), (500, 2, 3)])
def test_a_short_sample_is_filled(limit, items, requests, proxy, source):
    proxy.inject(in_pages())
    sample = source().answer(List(KINDS["Pod"], fields=UNBOUND, limit=limit))
    assert (len(sample), len(proxy.requested_paths())) == (items, requests)


def accept_only(token):
    def check(exchange):
        (Exchange.relay if exchange.headers["Authorization"] == f"Bearer {token}" else status(401))(exchange)

    return check


def token_plugin(runs, second):
    """Returns a credential plugin that gives the token `old` first, and the expression `second` after that.

    It adds a dot to the file `runs` each time.
    """
    code = f"runs = open({str(runs)!r}, 'a'); again = runs.tell(); runs.write('.'); runs.close(); "
    return plugin(code + f"""print('{{"status": {{"token": "%s"}}}}' % ({second} if again else 'old'))""")


def test_a_plugin_runs_again_once_for_all_threads(proxy, source, tmp_path):
    live_source = source(token_plugin(tmp_path / "runs", "'new'"))
    proxy.inject(accept_only("new"))
    assert all(concurrently(live_source.answer, [PENDING_PODS, LOG] * 6))
    assert (tmp_path / "runs").read_text() == ".."


def test_a_token_file_is_read_again_once(proxy, source, tmp_path):
    (tmp_path / "token").write_text("old")
    live_source = source({"tokenFile": "token"})
    proxy.inject(accept_only("new"), PODS)
    proxy.inject(accept_only("newer"))
    (tmp_path / "token").write_text("new")
    assert live_source.answer(PENDING_PODS)
    (tmp_path / "token").write_text("newer")
    assert "rejected the credentials" in failure_of(live_source, LOG).detail


def test_credentials_that_cannot_be_renewed(proxy, source, tmp_path, monkeypatch):
    monkeypatch.setattr("os.isatty", lambda _: False)
    proxy.inject(status(401))
    assert "has no newer credentials" in failure_of(source({"token": "static"}), PENDING_PODS).detail
    live_source = source(token_plugin(tmp_path / "runs", "__import__('sys').exit('SSO session ended')"))
    assert "status 1: SSO session ended" in failure_of(live_source, PENDING_PODS).detail
    assert len(proxy.requested_paths()) == 2


def test_with_no_date_header_the_leases_tell_the_time(proxy, source):
    from_header = source().answer(Server())["time"]
    proxy.inject(drop_date_header)
    inferred = source().answer(Server())["time"]
    assert abs((datetime.fromisoformat(inferred) - datetime.fromisoformat(from_header)).total_seconds()) < 30


@pytest.mark.parametrize(
    ("fault", "pattern", "message"),
    [
        (html_page(200), "/version", "a web page"),
        (html_page(200), PODS, "Cannot list the pods"),
        (status(401), PODS, "rejected the credentials"),
        (status(501), "", "HTTP 501"),
        (status(403), "/version|/leases", "Cannot tell the cluster's time"),
    ],
)
def test_a_run_that_cannot_diagnose(fault, pattern, message, proxy, run_diagnose):
    proxy.inject(fault, pattern)
    run = run_diagnose()
    assert (run.status, run.stdout, message in run.stderr) == (3, "", True)


@pytest.mark.parametrize(
    "pattern", [LOGS, "accessreviews", "/endpoints", "/events", "/deployments", "labelSelector"]
)
def test_what_failed_is_not_checked_and_raises_no_other_alarm(pattern, proxy, run_diagnose):
    proxy.inject(status(503), pattern)
    run = run_diagnose()
    assert (run.status, run.report["complete"]) == (1, False)
    assert "HTTP 503" in str(run.report["notChecked"])
    confirmed = {finding["id"] for finding in run.report["findings"] if finding["confidence"] == "confirmed"}
    assert confirmed <= {CAUSE, "pods-unanswered"}


def status_object(code, **fields):
    body = json.dumps({"kind": "Status", "code": code} | fields).encode()
    return lambda exchange: exchange.send_reply(Reply(code, {}, body))


@pytest.mark.parametrize(
    "fault",
    [
        status_object(404, reason="NotFound", details={"kind": "pods/log"}),
        status_object(
            403, message="Forbidden (user=kube-apiserver, verb=get, resource=nodes, subresource=proxy)"
        ),
        lambda exchange: exchange.send_reply(Reply(200, {}, b"no healthy upstream")),
    ],
    ids=["404", "403", "200"],
)
def test_an_error_from_the_kubelet_or_a_gateway_is_neither_absence_nor_forbidden(fault, proxy, source):
    proxy.inject(fault, LOGS)
    assert failure_of(source(), LOG).why == "failed"


def test_a_review_that_was_not_evaluated_is_no_denial(proxy, source):
    body = json.dumps(
        {"spec": {}, "status": {"allowed": False, "evaluationError": "webhook timed out"}}
    ).encode()
    proxy.inject(lambda exchange: exchange.send_reply(Reply(201, {}, body)), "/subjectaccessreviews")
    assert failure_of(source(), review(1)).detail == "webhook timed out"
