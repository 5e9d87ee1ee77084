import threading
import time

import pytest

from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Get, List, Logs, Unavailable
from scheddoctor.evidence.threads import gather
from scheddoctor.kube.objects import KINDS
from scheddoctor.model.pending import UNBOUND
from scheddoctor.sources.recorded import RecordedSource

LOG = Logs("n", "p", "c")
POD = KINDS["Pod"]
WEB = {"kind": "Pod", "metadata": {"namespace": "shop", "name": "web"}}


class Source:
    def __init__(self, reply):
        self.reply, self.calls = reply, 0

    def answer(self, query):
        self.calls += 1
        return self.reply()


def test_a_question_is_asked_once_and_redacted():
    source = Source(lambda: "password=hunter2")
    query_cache = QueryCache(source, time.monotonic() + 60)  # With a deadline, it works on threads.
    assert set(gather(query_cache.ask, [LOG] * 40)) == {"password=<redacted>"}
    assert source.calls == 1


def test_a_failure_is_missed_only_once_somebody_wants_it():
    query_cache = QueryCache(RecordedSource({LOG: Unavailable("forbidden")}))
    query_cache.prefetch(LOG)
    assert query_cache.outcomes()[LOG].why == "forbidden"
    assert query_cache.missed() == {}
    with pytest.raises(Unavailable):
        query_cache.ask(LOG)
    assert list(query_cache.missed()) == [LOG]


def test_an_answer_after_the_deadline_stays_a_timeout():
    release = threading.Event()
    query_cache = QueryCache(Source(lambda: release.wait() and "late"), deadline=0)
    with pytest.raises(Unavailable, match="timeout"):
        query_cache.ask(LOG)
    release.set()
    assert query_cache.outcomes()[LOG].why == "timeout"


def test_only_a_whole_list_proves_absence():
    filtered = RecordedSource({List(POD, labels="app=web"): [WEB]})
    assert filtered.answer(Get(POD, "shop", "web")) == WEB
    with pytest.raises(Unavailable, match="not-collected"):
        filtered.answer(Get(POD, "shop", "db"))
    whole = RecordedSource({List(POD): [WEB]})
    assert whole.answer(Get(POD, "shop", "db")) is None
    assert (whole.answer(List(POD, "shop")), whole.answer(List(POD, "other"))) == ([WEB], [])


def test_a_stall_leaves_time_for_later_questions():
    query_cache = QueryCache(Source(list), deadline=time.monotonic() + 1000)
    assert query_cache._longest_wait(LOG) <= 500 < query_cache._longest_wait(List(POD, fields=UNBOUND))
