"""The config is not valid YAML, or has a bad value."""

from collections.abc import Iterator

from scheddoctor.api import Cluster, Finding, Rule, Scheduler, check
from scheddoctor_checks.config.cross_field_rules import broken_rules, repeated_keys
from scheddoctor_checks.config.problems import (
    ConfigProblem,
    believed,
    change,
    fault_at,
    report,
    startup_errors,
)
from scheddoctor_checks.config.schema import Schema
from scheddoctor_checks.config.timings import timing_faults

CONFIG_INVALID = Rule(
    "config-invalid",
    """The config is not valid YAML, or has a bad value.

    The file is empty, lacks `apiVersion` or `kind`, repeats a key or a profile's
    name, or has a value of the wrong type or out of range. The scheduler exits before
    it does anything. For upstream's images the finding lists every such fault; for
    any other it takes the scheduler's own error.
    """,
)
GROUP = "kubescheduler.config.k8s.io"
KIND = "KubeSchedulerConfiguration"


@check(CONFIG_INVALID)
def config_validity(scheduler: Scheduler, cluster: Cluster) -> Iterator[Finding]:
    file = scheduler.config.file
    if file is None:
        return
    refused = startup_errors(scheduler, "config-invalid")
    if faults := believed(scheduler, _faults(scheduler) if file.text is not None else [], refused):
        yield report(CONFIG_INVALID, scheduler, cluster, "its config is not valid", faults, refused, file)


def _faults(scheduler: Scheduler) -> Iterator[ConfigProblem]:
    config = scheduler.config
    if config.syntax_error:
        yield ConfigProblem(
            config.syntax_error, "yaml" if config.syntax_error.startswith("line") else "missing"
        )
    if config.data is None:
        return
    header = {"apiVersion": f"{GROUP}/{config.schema_version}", "kind": KIND}
    for key in [
        key for key in header if not config.data.get(key) and scheduler.release.has_behavior(f"needs {key}")
    ]:
        yield fault_at((key,), "is missing", change(scheduler, (key,), header[key]), "is missing")
    yield from repeated_keys(scheduler)
    yield from Schema(scheduler, scheduler.release.config_keys(config.schema_version)).faults(config.data)
    yield from broken_rules(scheduler)
    yield from timing_faults(scheduler, of_flags=False)
