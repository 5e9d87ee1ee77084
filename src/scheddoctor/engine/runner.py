"""Runs each check once for every scheduler, once for every group of pods, or once for the cluster."""

import sys
from contextlib import redirect_stdout

from scheddoctor.evidence.queries import Unavailable
from scheddoctor.findings.check import Check
from scheddoctor.findings.finding import Finding
from scheddoctor.model.cluster import Cluster
from scheddoctor.model.pending import PodShape
from scheddoctor.model.scheduler import Scheduler


def run_checks(checks: list[Check], cluster: Cluster) -> tuple[list[Finding], dict[str, Exception]]:
    """Returns the findings, and the exceptions by check. Findings yielded before an exception are kept."""
    arguments_by_type: dict[type, list[tuple[object, ...]]] = {
        Scheduler: [(scheduler, cluster) for scheduler in cluster.schedulers],
        PodShape: [(shape, cluster) for shape in cluster.shapes],
        Cluster: [(cluster,)],
    }

    def run(job: tuple[Check, tuple[object, ...]]) -> tuple[list[Finding], dict[str, Exception]]:
        check, arguments = job
        findings = []
        try:
            cluster.require_fields(check.fields)
            for finding in check.run(*arguments):
                if finding.rule not in check.rules:
                    raise ValueError(f"it yields {finding.rule.id}, which it does not declare")
                findings.append(finding)
        except Unavailable:
            pass  # The query cache has noted it, so the report lists it as not checked.
        except Exception as error:
            return findings, {check.name: error}
        except SystemExit as error:  # It would end this thread, and the run would never finish.
            return findings, {check.name: RuntimeError(f"it called exit({error.code!r})")}
        return findings, {}

    with redirect_stdout(sys.stderr):  # A plugin's output must not end up in the report.
        results = cluster.gather(
            run, [(check, arguments) for check in checks for arguments in arguments_by_type[check.over]]
        )
    crashed = {name: error for _, errors in results for name, error in errors.items()}
    return [finding for findings, _ in results for finding in findings], crashed
