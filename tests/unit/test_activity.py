"""Whether a scheduler counts as working, slow or down, on recordings."""

from tests.support.reports import OUTAGE
from tests.support.running import diagnose, scheddoctor

THROTTLED = OUTAGE.with_name("throttled_scheduler.tar.gz")
FLAPPING = OUTAGE.with_name("leader_flapping.tar.gz")


def health(bundle):
    report = scheddoctor("schedulers", "--from", bundle, "-o", "json").report
    return {scheduler["name"]: scheduler["health"] for scheduler in report["schedulers"]}


def test_a_bundle_without_events_shows_a_backlog_and_the_log_of_the_leader():
    run = diagnose("--from", THROTTLED, strict=True)
    (finding,) = run.report["findings"]
    assert (finding["id"], run.report["complete"]) == ("scheduler-backlog", True)
    assert "at most 30 pods a minute" in finding["explanation"]
    holder = run.report["schedulers"][0]["lease"]["holder"]
    assert [each["source"] for each in finding["evidence"]] == ["batch-scheduler", f"log of {holder}"]
    assert health(THROTTLED) == {"batch-scheduler": "degraded", "kube-scheduler": "healthy"}


def test_replicas_that_each_lost_the_lease_once_are_flapping():
    assert diagnose("--from", FLAPPING).finding_ids == ["lease-lost-repeatedly"]
    assert health(FLAPPING)["batch-scheduler"] == "degraded"


def test_one_silent_pod_does_not_count_against_a_working_scheduler():
    assert health(OUTAGE) == {"batch-scheduler": "down", "kube-scheduler": "healthy"}


def test_a_claim_that_could_not_be_read_is_named_as_a_possible_cause():
    (finding,) = [
        each for each in diagnose("--from", OUTAGE).report["findings"] if each["id"] == "pods-unanswered"
    ]
    assert "PVC data/data-kafka-0 could not be read" in finding["explanation"]
