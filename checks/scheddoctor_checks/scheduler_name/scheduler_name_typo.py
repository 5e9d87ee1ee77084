"""The finding for pods that ask for a misspelt scheduler name. `unserved_names.py` detects it."""

from scheddoctor.api import Cluster, Finding, Rule, Stage
from scheddoctor_checks.scheduler_name.name_request import NameRequest, all_served_names_are_known
from scheddoctor_checks.scheduler_name.reassignment import reassignment_fixes

SCHEDULER_NAME_TYPO = Rule(
    "scheduler-name-typo",
    """Pods ask for a misspelt scheduler name.

    A scheduler takes only the pods whose `spec.schedulerName` is exactly a name
    that it serves. Nothing checks the name, so a slip gives no error and no event.

    Correct it in the workload. A bare pod or a Job cannot be changed, and has to
    be created again.
    """,
)


def build_finding(request: NameRequest, intended_name: str, cluster: Cluster) -> Finding:
    return SCHEDULER_NAME_TYPO.finding(
        request.workload.ref,
        key=request.name,
        blocks=Stage.START,
        pods=request.pods,
        confidence="confirmed" if all_served_names_are_known(cluster) else "likely",
        title=f'Pods ask for the scheduler "{request.name}", a typo for "{intended_name}"',
        explanation="A scheduler takes only pods that give its exact name, so none has looked at these.",
        evidence=request.evidence,
        fixes=reassignment_fixes(f'Ask for "{intended_name}".', request.pods, intended_name, cluster),
    )
