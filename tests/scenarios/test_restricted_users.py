"""Uses the recordings of restricted users to test what is inferred when evidence is forbidden."""

import pytest

from scheddoctor.evidence.queries import List, Review
from scheddoctor.kube import rbac
from scheddoctor.kube.rbac import Access
from tests.scenarios import Setup, all_scenarios
from tests.scenarios.parts import BATCH
from tests.scenarios.restricted_users import with_full_access
from tests.support.running import read_bundle, recording, replay

ON_BROKEN_CLUSTERS = [
    scenario for scenario in all_scenarios(Setup.RESTRICTED_USER) if with_full_access(scenario).expected
]


def health_of_batch_scheduler(bundle):
    return {scheduler["name"]: scheduler["health"] for scheduler in replay(bundle)["schedulers"]}.get(BATCH)


def rbac_lister(cluster):
    """Returns a function that lists the cluster's RBAC objects, as recorded by a user without reviews."""
    outcomes = read_bundle(recording(f"{cluster}-no-reviews")).outcomes
    lists = {
        (query.kind.name, query.namespace): items
        for query, items in outcomes.items()
        if isinstance(query, List)
    }
    return lambda kind, namespace: lists.get((kind, namespace))


@pytest.mark.parametrize("scenario", ON_BROKEN_CLUSTERS, ids=lambda scenario: scenario.name)
def test_no_user_is_told_that_a_broken_scheduler_is_healthy(scenario):
    assert health_of_batch_scheduler(scenario.bundle) != "healthy"


@pytest.mark.parametrize(
    ("user", "health"),
    [
        ("no-logs", "healthy"),
        ("no-leases", "healthy"),
        ("no-port-forward", "unknown"),
        ("views-scheduler", "unknown"),
    ],
)
def test_a_working_scheduler_is_called_healthy_only_with_evidence(user, health):
    assert health_of_batch_scheduler(recording(f"healthy-{user}")) == health


@pytest.mark.parametrize("cluster", ["healthy", "rbac", "lease"])
def test_evaluating_rbac_objects_agrees_with_the_api_servers_reviews(cluster):
    outcomes = read_bundle(recording(f"{cluster}-no-nodes")).outcomes
    reviews = {query: allowed for query, allowed in outcomes.items() if isinstance(query, Review)}
    lister = rbac_lister(cluster)
    evaluated = {
        review: rbac.evaluate(review.user, review.groups, review.access, lister) for review in reviews
    }
    assert evaluated == reviews
    assert set(reviews.values()) == {True, False}


def test_no_denial_is_inferred_from_empty_or_partial_rbac_objects():
    list_all = rbac_lister("rbac")

    def list_without_cluster_roles(kind, namespace):
        return None if kind == "ClusterRole" else list_all(kind, namespace)

    def evaluate(lister):
        return rbac.evaluate("nobody", (), Access("list", "pods"), lister)

    assert evaluate(list_all) is False
    assert evaluate(lambda kind, namespace: []) is None
    assert evaluate(list_without_cluster_roles) is None
