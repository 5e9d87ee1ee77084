"""Runs checks, each on every subject of its kind."""

import sys
from contextlib import redirect_stdout

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.findings.check import Check
from scheddoctor.findings.finding import Finding
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import PodShape
from scheddoctor.model.scheduler import Scheduler


def run_checks(checks: list[Check], cluster: Cluster) -> tuple[list[Finding], dict[str, Exception]]:
    """The findings, and the checks that raised. What a check yielded before that still counts."""
    subjects: dict[type, list[tuple[object, ...]]] = {
        Scheduler: [(scheduler, cluster) for scheduler in cluster.schedulers],
        PodShape: [(shape, cluster) for shape in cluster.shapes],
        Cluster: [(cluster,)],
    }

    def run(job: tuple[Check, tuple[object, ...]]) -> tuple[list[Finding], dict[str, Exception]]:
        check, arguments = job
        found = []
        try:
            cluster.require_fields(check.fields)
            for finding in check.run(*arguments):
                if finding.rule not in check.rules:
                    raise ValueError(f"it yields {finding.rule.id}, which it does not declare")
                found.append(finding)
        except Unavailable:
            pass  # The ledger knows what was missed.
        except Exception as error:
            return found, {check.name: error}
        except SystemExit as error:  # It would end this thread, and the run would wait for it for ever.
            return found, {check.name: RuntimeError(f"it called exit({error.code!r})")}
        return found, {}

    with redirect_stdout(sys.stderr):  # What a plugin prints is no part of the report.
        results = cluster.gather(
            run, [(check, arguments) for check in checks for arguments in subjects[check.over]]
        )
    crashed = {name: error for _, errors in results for name, error in errors.items()}
    return [finding for found, _ in results for finding in found], crashed
