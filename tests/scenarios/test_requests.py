"""More pods of the same shapes must not mean more requests."""

import copy

import pytest

from scheddoctor.api import Cluster, Rule, check
from scheddoctor.engine.catalog import Catalog
from scheddoctor.engine.diagnosis import diagnose
from scheddoctor.evidence.queries import List
from scheddoctor.model.pending import BOUND_AND_NOT_RUNNING, UNBOUND
from tests.scenarios import representative_scenarios
from tests.support.running import altered, catalog, query_cache_of, read_bundle, recording, request_of

COPIES_PER_POD = 12
MAX_QUERIES = 150
# A check may read a few pods of a shape as examples.
MAX_EXTRA_QUERIES = 3


def multiply_waiting_pods(query, outcome):
    if not (isinstance(query, List) and query.fields in (UNBOUND, BOUND_AND_NOT_RUNNING)):
        return outcome
    copies = [copy.deepcopy(pod) for pod in outcome for _ in range(COPIES_PER_POD)]
    for number, pod in enumerate(copies):
        pod["metadata"]["name"] += f"-{number}"
    return [*outcome, *copies]


def queries_made(bundle, checks):
    query_cache = query_cache_of(bundle)
    diagnose(query_cache, checks, request_of(bundle))
    return set(query_cache.asked())


def queries_for_few_and_many_pods(path, checks):
    bundle = read_bundle(path)
    return queries_made(bundle, checks), queries_made(altered(bundle, multiply_waiting_pods), checks)


@pytest.mark.parametrize("scenario", representative_scenarios(), ids=lambda scenario: scenario.name)
def test_nothing_is_read_once_for_each_pod(scenario):
    few, many = queries_for_few_and_many_pods(scenario.bundle, catalog())
    assert len(many - few) <= MAX_EXTRA_QUERIES, many - few
    assert len(many) <= MAX_QUERIES


def test_a_check_that_reads_each_pod_is_caught():
    @check(Rule("greedy", "Reads each pod again."))
    def greedy(cluster: Cluster):
        for pod in cluster.pending:
            cluster.get("Pod", pod.ref.namespace, pod.ref.name)
        yield from ()

    few, many = queries_for_few_and_many_pods(recording("name_typo"), Catalog([greedy]))
    assert len(many - few) > MAX_EXTRA_QUERIES
