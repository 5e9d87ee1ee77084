"""The finding for a webhook that gives pods a name which nothing serves. `unserved_names.py` detects it."""

from scheddoctor.api import DEFAULT_SCHEDULER, Evidence, Finding, Fix, Manual, Rule, Stage, listing
from scheddoctor_checks.scheduler_name.name_request import NameRequest
from scheddoctor_checks.scheduler_name.webhooks import Webhook

ROUTED_TO_UNSERVED_NAME = Rule(
    "routed-to-unserved-name",
    """A webhook assigns pods to a scheduler that does not exist.

    The workload's pod template does not have this `schedulerName`. A mutating
    webhook sets the name on each new pod, so editing the workload does not help.
    Such a webhook is often left over from a scheduler that was removed or renamed.

    Reinstall that scheduler. Or correct or remove the webhook, and then recreate
    the Pending pods.
    """,
)


def build_finding(request: NameRequest, webhooks: list[Webhook]) -> Finding:
    """Build the finding. `webhooks` has those that may have set the name, with the most likely one first."""
    name, workload = request.name, request.workload
    template_name = workload.pod_spec.get("schedulerName", DEFAULT_SCHEDULER)
    step = Manual(
        f"If {name} is no longer needed, confirm that the webhook {webhooks[0]} sets this name, and remove "
        "that webhook. Then delete the Pending pods, so that they are recreated without the name."
    )
    return ROUTED_TO_UNSERVED_NAME.finding(
        webhooks[0].configuration,
        key=name,
        blocks=Stage.START,
        pods=request.pods,
        confidence="likely",
        title=f'A webhook sets schedulerName "{name}" on pods, but no scheduler has that name',
        explanation=f'The pod template of {workload.ref} has schedulerName "{template_name}", but its pods '
        f'have "{name}". A mutating webhook probably changes the name when each pod is created.',
        evidence=[
            *request.evidence,
            Evidence("webhooks that can change new pods", listing(webhooks, most=3)),
        ],
        fixes=[
            Fix(f"Reinstall the scheduler {name}, or remove the webhook that sets its name on pods.", step)
        ],
    )
