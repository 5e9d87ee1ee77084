import pytest

from scheddoctor.evidence.queries import List, Review
from scheddoctor.kube import rbac
from scheddoctor.kube.rbac import Access
from scheddoctor.sources.bundle import archive
from tests.scenarios.rights.cases import STATES, USERS
from tests.support.running import diagnose

BY_NAME = {state.name: state for state in STATES}


@pytest.mark.parametrize("user", USERS)
@pytest.mark.parametrize("state", BY_NAME)
def test_what_each_user_is_told(state, user):
    BY_NAME[state].verify(user, diagnose("--from", BY_NAME[state].recording(user)))


@pytest.mark.parametrize(
    ("user", "healthy"),
    [("no-logs", True), ("no-leases", True), ("no-port-forward", False), ("views-scheduler", False)],
)
def test_healthy_is_said_only_of_what_was_seen(user, healthy):
    report = diagnose("--from", BY_NAME["healthy"].recording(user)).report
    (scheduler,) = (each for each in report["schedulers"] if each["name"] == "batch-scheduler")
    assert scheduler["health"] == ("healthy" if healthy else "unknown")


def lister(state):
    outcomes = archive.read(BY_NAME[state].recording("no-reviews")).outcomes
    lists = {(q.kind.name, q.namespace): found for q, found in outcomes.items() if isinstance(q, List)}
    return lambda kind, namespace: lists.get((kind, namespace))


@pytest.mark.parametrize("state", ["healthy", "rbac", "lease"])
def test_rbac_objects_agree_with_the_api_servers_reviews(state):
    outcomes = archive.read(BY_NAME[state].recording("no-nodes")).outcomes
    reviews = {query: answer for query, answer in outcomes.items() if isinstance(query, Review)}
    listed = lister(state)
    assert {
        review: rbac.evaluate(review.user, review.groups, review.access, listed) for review in reviews
    } == reviews
    assert set(reviews.values()) == {True, False}


def test_no_denial_is_read_into_a_cluster_without_rbac_or_a_part_of_it():
    review, listed = Review("nobody", (), Access("list", "pods")), lister("rbac")
    assert rbac.evaluate(review.user, review.groups, review.access, listed) is False
    assert rbac.evaluate(review.user, review.groups, review.access, lambda kind, namespace: []) is None
    assert (
        rbac.evaluate(
            review.user,
            review.groups,
            review.access,
            lambda kind, ns: None if kind == "ClusterRole" else listed(kind, ns),
        )
        is None
    )
