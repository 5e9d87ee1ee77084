"""More pods of the same shapes must not mean more requests."""

import copy

import pytest

from scheddoctor.api import Cluster, Rule, check
from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.diagnosis import Request, diagnose
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import List
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND
from scheddoctor.sources.snapshot import Snapshot
from tests.scenarios import all_scenarios
from tests.scenarios.pending import all_cases
from tests.support.running import catalog, recording, saved

COPIES = 12
MOST = 150
# A few pods of a shape may be looked at, for an example.
SAMPLED = 3
BROKEN = {each.finds: each for each in (*all_scenarios(), *all_cases()) if each.finds}


def _crowd(pods):
    copies = [copy.deepcopy(pod) for pod in pods for _ in range(COPIES)]
    for number, pod in enumerate(copies):
        pod["metadata"]["name"] += f"-{number}"
    return [*pods, *copies]


def _requests(outcomes, options, checks):
    query_cache = QueryCache(Snapshot(outcomes))
    diagnose(query_cache, checks, Request.from_saved(options))
    return set(query_cache.asked())


def _few_and_many(path, checks):
    bundle = saved(path)
    lists = (each for each in bundle.outcomes if isinstance(each, List))
    waiting = [each for each in lists if each.fields in (UNBOUND, BOUND_AND_NOT_RUNNING)]
    crowded = bundle.outcomes | {query: _crowd(bundle.outcomes[query]) for query in waiting}
    return (_requests(outcomes, bundle.options, checks) for outcomes in (bundle.outcomes, crowded))


@pytest.mark.parametrize("recorded", BROKEN.values(), ids=lambda each: each.name)
def test_nothing_is_read_once_for_each_pod(recorded):
    few, many = _few_and_many(recorded.bundle, catalog())
    assert len(many - few) <= SAMPLED and len(many) <= MOST, many - few


def test_a_check_that_did_would_be_caught():
    @check(Rule("greedy", "Reads each pod again."))
    def greedy(cluster: Cluster):
        for pod in cluster.pending:
            cluster.get("Pod", pod.ref.namespace, pod.ref.name)
        yield from ()

    few, many = _few_and_many(recording("name_typo"), Catalog([greedy]))
    assert len(many - few) > SAMPLED
