"""The scheduler refused the pod, for a reason that is not modelled. `waiting_pods.py` detects it."""

from scheddoctor.api import Cluster, Finding, Fix, NodeFit, PodShape, Rule, Stage, listing
from scheddoctor_checks.kubectl_describe import describe
from scheddoctor_checks.unschedulable.node_table import node_table
from scheddoctor_checks.unschedulable.pod_wording import describe_pods, owners_of, scheduler_message_evidence

POD_UNSCHEDULABLE = Rule(
    "pod-unschedulable",
    """The scheduler refused the pod, for a reason that is not modelled.

    The scheduler was working when it wrote this. Its message does not agree with
    scheddoctor's own evaluation, or that could not be made. A plugin or an extender
    may have refused the pod, or the cluster has changed since the scheduler last
    tried. The finding quotes the message, and does not guess.
    """,
    symptom=True,
)


def pod_unschedulable_finding(shape: PodShape, fit: NodeFit | None, cluster: Cluster) -> Finding:
    """`fit` is the model's answer, which disagrees with the scheduler, or None if there is no answer."""
    pod = shape.example
    scheduler_name = pod.scheduler_name if pod.shows_scheduler else "The scheduler"
    return POD_UNSCHEDULABLE.finding(
        cluster.workload_of(pod).ref,
        key=(pod.scheduler_name, owners_of(shape.pods)),  # All the shapes of one workload share a finding.
        blocks=Stage.PLACE,
        pods=shape.pods,
        title=f"{scheduler_name} could not place {describe_pods(shape.pods)}",
        explanation=_explain_disagreement(fit) if fit else "The scheduler looked at them, and refused.",
        evidence=[scheduler_message_evidence(shape)],
        fixes=[Fix("See what it asks for.", describe(pod.ref))],
        table=node_table(fit) if fit and cluster.target else None,
    )


def _explain_disagreement(fit: NodeFit) -> str:
    verdict = (
        f"{listing(fit.fitting_nodes, most=2)} would fit" if fit.fitting_nodes else "the reason is another"
    )
    sentences = [
        f"Its reason does not agree with the filters that scheddoctor models: by those, {verdict}.",
        "A plugin or an extender may have refused them, or the cluster has changed since.",
        *fit.not_evaluated,
    ]
    return " ".join(sentences)
