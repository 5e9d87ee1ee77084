from pathlib import Path

from acme_checks import verbosity

from scheddoctor import testing


def test_a_verbose_scheduler_is_turned_down():
    report = testing.run(Path(__file__).with_name("cluster.tar.gz"), verbosity)
    (finding,) = report["findings"]
    assert (finding["id"], finding["severity"]) == ("acme-verbose-scheduler", "warning")
    assert "--v=2" in finding["fixes"][0]["commands"][0]
