"""The finding for a call that does not reach its extender. `check.py` detects it.

`services.py`, `addresses.py`, `endpoints.py` and `network_policies.py` word the causes that the API shows.
"""

from scheddoctor.api import Rule
from scheddoctor_checks.extenders.addresses import explain_loopback
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.finding_builder import FindingBuilder
from scheddoctor_checks.extenders.listener import Listener
from scheddoctor_checks.summary import Summary

EXTENDER_UNREACHABLE = Rule(
    "extender-unreachable",
    """The scheduler cannot reach one of its extenders.

    The scheduler calls each extender for every pod that it manages, and a failed
    call leaves the pod Pending unless the extender is `ignorable`. `127.0.0.1` in
    its URL is the scheduler's own pod, or its node when it is on the host network.

    A loopback URL is tried with one GET through a port-forward into the scheduler's
    pod. A Service is judged by its endpoints. For any other URL, the scheduler's own
    errors are the only view. A NodePort has no listener of its own: it refuses calls
    when its Service has no endpoints. A NetworkPolicy is blamed only while calls time
    out or are refused, because not every network plugin enforces policies.
    """,
)


def _summarize(url: str) -> Summary:
    return Summary(f"cannot reach its extender at {url}", "Start the extender, or correct its urlPrefix.")


def _explain(call: ExtenderCall, failure: CallFailure, listener: Listener | None) -> Cause:
    if call.is_to_loopback:
        return explain_loopback(call)
    if call.reported_failure is CallFailure.LOOKUP:
        explanation = f"The name {call.extender.host} does not resolve."
        fix_summary = "Correct the URL, or the DNS."
    elif listener and listener.probe() == "answered":
        explanation = (
            f"{listener.ref} answers, so the extender has just come back or the call is lost on the way."
        )
        fix_summary = (
            "If this lasts, check kube-proxy, the network plugin and the address that the extender binds."
        )
    else:
        explanation = "Nothing takes the call at that address."
        fix_summary = "Start it, or correct the URL."
    return Cause(explanation, fix_summary, [call.set_url_manually()], inferred=True)


BUILDER = FindingBuilder(EXTENDER_UNREACHABLE, _summarize, _explain)
