"""A check reads only the kinds that the model reads, and those that it declares with `reads=`.

The Job's ClusterRole is built from these declarations, so an undeclared read would be forbidden there.
"""

import pytest

from scheddoctor.api import Cluster, check
from scheddoctor.engine.runner import run_checks
from scheddoctor.evidence.cache import QueryCache
from scheddoctor.evidence.queries import Get, List, Review, Unavailable
from scheddoctor.model.cluster import BASELINE_KINDS
from scheddoctor.sources.recorded import RecordedSource
from tests.scenarios import all_scenarios
from tests.support.running import catalog, read_bundle, recording, request_of

# Without an access review, `cluster.allows` tries these kinds. A Job may create reviews, so it needs none.
RBAC_FALLBACK_KINDS = {"Role", "RoleBinding", "ClusterRole"}


class ObservedCache(QueryCache):
    """Notes every query, including those that are answered from the cache or only prefetched."""

    def __init__(self, bundle):
        super().__init__(RecordedSource(bundle.outcomes), fields=bundle.fields)
        self.queries = set()
        self.lacks_a_review = False

    def peek(self, query):
        outcome = super().peek(query)  # `ask` calls this too.
        self.queries.add(query)
        self.lacks_a_review |= isinstance(query, Review) and isinstance(outcome, Unavailable)
        return outcome

    def prefetch(self, *queries):
        self.queries.update(queries)
        super().prefetch(*queries)

    def kinds_beyond_baseline(self):
        kinds = {query.kind.name for query in self.queries if isinstance(query, Get | List)} - BASELINE_KINDS
        return kinds - RBAC_FALLBACK_KINDS if self.lacks_a_review else kinds


def kinds_read(checks, bundle):
    """Runs checks on a new model. Returns the kinds that they read and that need a declaration."""
    cache = ObservedCache(bundle)
    cluster = Cluster(cache, request_of(bundle).scope)
    # The model tries to read the namespace of -n only to catch a typo, and does without it.
    assert cache.kinds_beyond_baseline() <= {
        "Namespace",
        *(ref.kind for ref in (cluster.targets.objects if cluster.targets else ())),
    }, "the model reads more than BASELINE_KINDS"
    cache.queries.clear()
    run_checks(checks, cluster)
    return cache.kinds_beyond_baseline()


def declared_kinds(check):
    return {kind.name for kind in check.reads}


def undeclared_reads(checks, bundle):
    """Returns the kinds that are read without a declaration, by the name of the check.

    On a shared model, one check's read can hide another's, because the result is memoized. A new model for
    each check would be slow. So for each kind that is read at all, the checks that do not declare it run
    together on a new model. If any of them needs that kind, one of them has to read it there.
    """
    kinds_by_suspects = {}
    for kind in kinds_read(checks, bundle):
        suspects = tuple(check for check in checks if kind not in declared_kinds(check))
        kinds_by_suspects.setdefault(suspects, set()).add(kind)
    if not any(kinds & kinds_read(list(suspects), bundle) for suspects, kinds in kinds_by_suspects.items()):
        return {}
    kinds_by_check = {check.name: kinds_read([check], bundle) - declared_kinds(check) for check in checks}
    return {name: kinds for name, kinds in kinds_by_check.items() if kinds}


@pytest.mark.parametrize("scenario", all_scenarios(), ids=lambda scenario: scenario.name)
def test_checks_read_only_what_they_declare(scenario):
    assert undeclared_reads(catalog().checks, read_bundle(scenario.bundle)) == {}


def test_a_memoized_read_counts_for_every_check_that_uses_it():
    def list_services(cluster: Cluster):
        cluster.memoize("services", lambda: cluster.list("Service"))
        yield from ()

    def reuse_services(cluster: Cluster):
        yield from list_services(cluster)

    checks = [check(reads=["Service"])(list_services), check()(reuse_services)]
    assert undeclared_reads(checks, read_bundle(recording("name_typo"))) == {"reuse-services": {"Service"}}
