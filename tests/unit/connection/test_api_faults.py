"""Faults in front of a real cluster's recorded replies. Pauses are noted, not slept."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import cache
from importlib import import_module
from urllib.parse import parse_qsl, urlsplit

import pytest
import yaml

from scheddoctor.connection import ConnectOptions, Reply, connect
from scheddoctor.evidence.queries import Get, List, Logs, Review, Server, Unavailable
from scheddoctor.kube.objects import KINDS, Kind
from scheddoctor.kube.rbac import Access
from scheddoctor.model.pending import UNBOUND
from scheddoctor.sources.live import retrying
from scheddoctor.sources.live.source import LiveSource
from tests.scenarios import PENDING_FOR, TESTS
from tests.support.faulty_proxy import FAULTS, LOGS, PODS, Exchange, Proxy, cut_cleanly, no_date, page, status
from tests.support.lab import STOCK_POD
from tests.support.running import catalog, diagnose
from tests.unit.connection import servers
from tests.unit.connection.conftest import plugin

CAUSE = "permission-missing"
WAITING = List(KINDS["Pod"], fields=UNBOUND)
LOG = Logs("kube-system", STOCK_POD, "kube-scheduler")
LOCK = Get(KINDS["Endpoints"], "kube-system", "kube-scheduler")
SILENT = ("stall", "drip")


def key(url, body):
    parts = urlsplit(url)
    return (
        parts.path,
        frozenset(parse_qsl(parts.query)),
        body.decode() if isinstance(body, bytes) else body or "",
    )


@cache
def recorded(name="case_3d_own_lock_not_in_resource_names"):
    tape = yaml.load((TESTS / "cassettes" / f"{name}.yaml").read_text(), yaml.CSafeLoader)
    return {
        key(each["request"]["uri"], each["request"]["body"]): Reply(
            each["response"]["status"]["code"],
            {name.lower(): values[0] for name, values in each["response"]["headers"].items()},
            each["response"]["body"]["string"].encode(),
        )
        for each in tape["interactions"]
    }


@pytest.fixture(scope="module")
def tape():
    with servers.Server(Exchange) as server:
        unrecorded = Reply(501, {}, b"")
        server.respond = lambda asked: asked.give(recorded().get(key(asked.path, asked.body), unrecorded))
        yield server


@pytest.fixture
def proxy(pki, tape):
    with Proxy(pki, tape.port) as server:
        yield server


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    monkeypatch.setattr(retrying, "sleep", (noted := []).append)
    return noted


@pytest.fixture
def source(proxy, tmp_path):
    def opened(user=None):
        options = ConnectOptions(kubeconfig=str(proxy.kubeconfig(tmp_path, user)))
        return LiveSource(connect(options, timeout=60), time.monotonic() + 60, probes=True)

    return opened


@pytest.fixture
def examine(proxy, tmp_path, monkeypatch):
    monkeypatch.setattr(import_module("scheddoctor.cli.diagnose"), "load_catalog", catalog)
    return lambda: diagnose(f"--pending-for={PENDING_FOR}s", "--kubeconfig", proxy.kubeconfig(tmp_path))


def together(work, items):
    with ThreadPoolExecutor(16) as pool:
        return list(pool.map(work, items))


def failure(live, query):
    with pytest.raises(Unavailable) as caught:
        live.answer(query)
    return caught.value


def review(number):
    return Review("ann", (), Access("get", "pods", name=str(number)))


@pytest.mark.parametrize("name", FAULTS)
def test_a_passing_fault_is_retried(name, proxy, source):
    live = source()
    queries = [WAITING] if name in SILENT else [Server(), WAITING, LOG, LOCK]
    for query, where in zip(
        queries, [PODS] if name in SILENT else ["/version", PODS, LOGS, "/endpoints/"], strict=True
    ):
        clean = live.answer(query)
        if name in SILENT:
            live._retrier._patience = 0.25
        proxy.inject(FAULTS[name], where, times=1)
        assert (live.answer(query), proxy.spoilt[where]) == (clean, 1)


@pytest.mark.parametrize("name", FAULTS)
def test_a_lasting_fault_is_neither_empty_nor_absent(name, proxy, source, pauses):
    live = source()
    proxy.inject(FAULTS[name])
    if name in SILENT:
        live._retrier._patience = 0.03
        assert failure(live, WAITING).why == "timeout"
        return
    for query in (WAITING, LOG, LOCK):
        assert failure(live, query).why == "failed"
    assert len(proxy.sent()) == 3 * retrying.ATTEMPTS
    assert len(set(pauses)) == 6


@pytest.mark.parametrize("code", [400, 403, 404])
def test_a_gateways_refusal_proves_nothing(code, proxy, source):
    proxy.inject(page(code))
    live = source()
    for query in (LOG, LOCK, List(Kind("Queue", "scheduling.volcano.sh/v1beta1", "queues"))):
        assert "a web page" in failure(live, query).detail
    assert len(proxy.sent()) == 3


def test_half_a_list_is_no_list(proxy, source):
    proxy.inject(cut_cleanly)
    assert "not a Kubernetes object" in failure(source(), WAITING).detail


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
    assert source().answer(WAITING)
    assert wait < pauses[0] < wait + 1


def test_a_wait_beyond_the_deadline_is_not_waited_for(proxy, source, pauses):
    proxy.inject(status(429, retry_after="3600"))
    assert failure(source(), WAITING).detail == "HTTP 429 (asked to wait 3600s)"
    assert (pauses, len(proxy.sent())) == ([], 1)


def test_retries_have_a_budget(proxy, source):
    proxy.inject(status(503))
    live = source()
    together(lambda number: failure(live, Get(KINDS["Pod"], "shop", str(number))), range(20))
    assert len(proxy.sent()) == 20 + retrying.BUDGET


def test_a_path_that_keeps_failing_is_left_alone(proxy, source):
    proxy.inject(status(503), "accessreviews")
    live = source()
    assert {failure(live, review(number)).detail for number in range(50)} == {"HTTP 503"}
    assert (len(proxy.sent()), bool(live.answer(WAITING))) == (9, True)


@pytest.mark.parametrize("held", ["in a stall", "in a pause"])
def test_requests_in_trouble_leave_slots_for_others(held, proxy, source, monkeypatch):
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
    live = source()
    threads = [threading.Thread(target=failure, args=(live, each), daemon=True) for each in queries]
    for thread in threads:
        thread.start()
    assert all(arrived.acquire(timeout=20) for _ in range(expected))
    assert live.answer(WAITING)
    assert all(thread.is_alive() for thread in threads)
    for exchange in proxy.seen:
        exchange.close_connection = True
    release.set()
    for thread in threads:
        thread.join()


def in_pages(expiries=0):
    """Serves the recorded pods one at a time, after an empty page."""
    whole = json.loads(next(reply.body for asked, reply in recorded().items() if UNBOUND in str(asked)))
    left = iter(range(expiries))

    def serve(exchange):
        query = dict(parse_qsl(urlsplit(exchange.path).query))
        at = int(query.get("continue", 0))
        if at and "resourceVersion" in query:
            return status(400)(exchange)
        if at == 2 and next(left, None) is not None:
            return status(410)(exchange)
        more = {"continue": str(at + 1)} if at < len(whole["items"]) else {}
        body = whole | {"metadata": more, "items": whole["items"][max(at - 1, 0) : at]}
        return exchange.give(Reply(200, {}, json.dumps(body).encode()))

    return serve


@pytest.mark.parametrize("expiries", [0, 1])
def test_pages_are_followed_and_start_over_once(expiries, proxy, source):
    whole = source().answer(WAITING)
    proxy.inject(in_pages(expiries))
    assert (source().answer(WAITING), len(whole)) == (whole, 2)


def test_a_list_that_expires_twice(proxy, source):
    proxy.inject(in_pages(2))
    assert "HTTP 410" in failure(source(), WAITING).detail


@pytest.mark.parametrize(("limit", "items", "requests"), [(1, 1, 2), (500, 2, 3)])
def test_a_short_sample_is_filled(limit, items, requests, proxy, source):
    proxy.inject(in_pages())
    sample = source().answer(List(KINDS["Pod"], fields=UNBOUND, limit=limit))
    assert (len(sample), len(proxy.sent())) == (items, requests)


def only_for(token):
    def check(exchange):
        (Exchange.relay if exchange.headers["Authorization"] == f"Bearer {token}" else status(401))(exchange)

    return check


def issuing(runs, second):
    code = f"runs = open({str(runs)!r}, 'a'); again = runs.tell(); runs.write('.'); runs.close(); "
    return plugin(code + f"""print('{{"status": {{"token": "%s"}}}}' % ({second} if again else 'old'))""")


def test_a_plugin_runs_again_once_for_all_threads(proxy, source, tmp_path):
    live = source(issuing(tmp_path / "runs", "'new'"))
    proxy.inject(only_for("new"))
    assert all(together(live.answer, [WAITING, LOG] * 6))
    assert (tmp_path / "runs").read_text() == ".."


def test_a_token_file_is_read_again_once(proxy, source, tmp_path):
    (tmp_path / "token").write_text("old")
    live = source({"tokenFile": "token"})
    proxy.inject(only_for("new"), PODS)
    proxy.inject(only_for("newer"))
    (tmp_path / "token").write_text("new")
    assert live.answer(WAITING)
    (tmp_path / "token").write_text("newer")
    assert "did not accept the credentials" in failure(live, LOG).detail


def test_credentials_that_cannot_be_renewed(proxy, source, tmp_path, monkeypatch):
    monkeypatch.setattr("os.isatty", lambda _: False)
    proxy.inject(status(401))
    assert "gives no newer ones" in failure(source({"token": "static"}), WAITING).detail
    live = source(issuing(tmp_path / "runs", "__import__('sys').exit('SSO session ended')"))
    assert "status 1: SSO session ended" in failure(live, WAITING).detail
    assert len(proxy.sent()) == 2


def test_with_no_date_header_the_leases_tell_the_time(proxy, source):
    told = source().answer(Server())["time"]
    proxy.inject(no_date)
    inferred = source().answer(Server())["time"]
    assert abs((datetime.fromisoformat(inferred) - datetime.fromisoformat(told)).total_seconds()) < 30


@pytest.mark.parametrize(
    ("fault", "where", "words"),
    [
        (page(200), "/version", "a web page"),
        (page(200), PODS, "Cannot list the pods"),
        (status(401), PODS, "did not accept the credentials"),
        (status(501), "", "HTTP 501"),
        (status(403), "/version|/leases", "Cannot tell the cluster's time"),
    ],
)
def test_a_run_that_cannot_diagnose(fault, where, words, proxy, examine):
    proxy.inject(fault, where)
    run = examine()
    assert (run.status, run.stdout, words in run.stderr) == (3, "", True)


@pytest.mark.parametrize(
    "where", [LOGS, "accessreviews", "/endpoints", "/events", "/deployments", "labelSelector"]
)
def test_what_failed_is_not_checked_and_raises_no_other_alarm(where, proxy, examine):
    proxy.inject(status(503), where)
    run = examine()
    assert (run.status, run.report["complete"]) == (1, False)
    assert "HTTP 503" in str(run.report["notChecked"])
    sure = {finding["id"] for finding in run.report["findings"] if finding["confidence"] == "confirmed"}
    assert sure <= {CAUSE, "pods-unanswered"}


def _says(code, **fields):
    body = json.dumps({"kind": "Status", "code": code} | fields).encode()
    return lambda exchange: exchange.give(Reply(code, {}, body))


@pytest.mark.parametrize(
    "fault",
    [
        _says(404, reason="NotFound", details={"kind": "pods/log"}),
        _says(403, message="Forbidden (user=kube-apiserver, verb=get, resource=nodes, subresource=proxy)"),
        lambda exchange: exchange.give(Reply(200, {}, b"no healthy upstream")),
    ],
    ids=["404", "403", "200"],
)
def test_a_kubelets_or_a_gateways_word_is_neither_absence_nor_a_missing_right(fault, proxy, source):
    proxy.inject(fault, LOGS)
    assert failure(source(), LOG).why == "failed"


def test_a_review_that_was_not_evaluated_is_no_denial(proxy, source):
    body = json.dumps(
        {"spec": {}, "status": {"allowed": False, "evaluationError": "webhook timed out"}}
    ).encode()
    proxy.inject(lambda exchange: exchange.give(Reply(201, {}, body)), "/subjectaccessreviews")
    assert failure(source(), review(1)).detail == "webhook timed out"
