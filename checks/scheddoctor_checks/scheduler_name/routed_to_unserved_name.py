"""The finding for a webhook that gives pods a name which nothing serves. `unserved_names.py` detects it."""

from scheddoctor.api import Evidence, Finding, Fix, Manual, Rule, Stage, listing
from scheddoctor_checks.scheduler_name.name_request import NameRequest
from scheddoctor_checks.scheduler_name.webhooks import Webhook

ROUTED_TO_UNSERVED_NAME = Rule(
    "routed-to-unserved-name",
    """A webhook sends pods to a scheduler that is not there.

    The workload does not ask for this name. A mutating webhook sets it on each new
    pod, so editing the workload does not help. It is often left over from a scheduler
    that was removed or renamed.

    Bring that scheduler back, or correct or remove the webhook, and then create the
    pods again.
    """,
)


def build_finding(request: NameRequest, webhooks: list[Webhook]) -> Finding:
    """Build the finding. `webhooks` has those that may have set the name, with the most likely one first."""
    name, workload = request.name, request.workload
    template_name = workload.pod_spec.get("schedulerName")
    step = Manual(
        f"If {name} is gone for good, remove {listing(webhooks, most=1)}. Then delete the pods that wait."
    )
    return ROUTED_TO_UNSERVED_NAME.finding(
        webhooks[0].configuration,
        key=name,
        blocks=Stage.START,
        pods=request.pods,
        confidence="likely",
        title=f'A webhook sends pods to "{name}", which nobody serves',
        explanation=f'{workload.ref} asks for "{template_name}", so the name is set as each pod is created.',
        evidence=[*request.evidence, Evidence("webhooks that may change pods", listing(webhooks, most=3))],
        fixes=[Fix(f"Bring {name} back, or correct the webhook.", step)],
    )
