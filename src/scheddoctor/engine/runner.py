"""Runs each check once for every scheduler, once for every group of pods, or once for the cluster."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass, field

from scheddoctor.evidence.limits import OutOfTime, stop_if_out_of_time
from scheddoctor.evidence.queries import Unavailable
from scheddoctor.findings.check import Check
from scheddoctor.findings.finding import Finding
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import PodShape
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.text.wording import listing


@dataclass
class _Call:
    """One call of a check, with what it has produced so far."""

    check: Check
    arguments: tuple[object, ...]
    findings: list[Finding] = field(default_factory=list)
    error: Exception | None = None
    has_ended: bool = False


def run_checks(checks: list[Check], cluster: Cluster) -> tuple[list[Finding], dict[str, Exception]]:
    """Returns the findings, and the exceptions by check.

    Findings that were yielded before an exception or before the deadline are kept.
    """
    arguments_by_type: dict[type, list[tuple[object, ...]]] = {
        Scheduler: [(scheduler, cluster) for scheduler in cluster.schedulers],
        Cluster: [(cluster,)],
        PodShape: [(shape, cluster) for shape in cluster.shapes],
    }
    calls = [_Call(check, arguments) for check in checks for arguments in arguments_by_type[check.over]]
    # There may be thousands of groups of pods, which must not use up the time before a scheduler is checked.
    by_urgency = sorted(calls, key=lambda call: list(arguments_by_type).index(call.check.over))
    with redirect_stdout(sys.stderr):  # A plugin's output must not end up in the report.
        cluster.limits.run_until_deadline(lambda call: _run(call, cluster), by_urgency)
    if unfinished := sorted({call.check.name for call in calls if not call.has_ended}):
        noun = "check" if len(unfinished) == 1 else "checks"
        cluster.limits.record_out_of_time(f"the {noun} {listing(unfinished)} had finished")
    errors = {call.check.name: call.error for call in calls if call.error}
    return [finding for call in calls for finding in call.findings.copy()], errors


def _run(call: _Call, cluster: Cluster) -> None:
    check = call.check
    try:
        stop_if_out_of_time()
        cluster.require_fields(check.fields)
        for finding in check.run(*call.arguments):
            if finding.rule not in check.rules:
                raise ValueError(f"it yields {finding.rule.id}, which it does not declare")
            call.findings.append(finding)
            stop_if_out_of_time()
    except OutOfTime:
        return
    except Unavailable:
        pass  # The query cache has noted it, so the report lists it as not checked.
    except Exception as error:
        call.error = error
    except SystemExit as error:  # It would end this thread, and the run would never finish.
        call.error = RuntimeError(f"it called exit({error.code!r})")
    call.has_ended = True
