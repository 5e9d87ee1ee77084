"""The finding for an extender that does not reply in time. `check.py` detects it."""

from scheddoctor.api import Rule
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.finding_builder import FindingBuilder
from scheddoctor_checks.extenders.listener import Listener, read_log_summary, show_extender_log
from scheddoctor_checks.summary import Summary

EXTENDER_TIMEOUT = Rule(
    "extender-timeout",
    """A scheduler's call to an extender times out.

    The scheduler cancels a call after the extender's `httpTimeout`, which is 5s by
    default. The error is the same whether the extender is slow or the network drops
    the traffic. If the cluster's objects show why the scheduler cannot connect, the
    finding is `extender-unreachable` instead.

    Check the extender's load and the network, or raise `httpTimeout`.
    """,
)
_SUGGESTED_TIMEOUT_SECONDS = 30
_NANOSECONDS_PER_SECOND = 10**9


def _summarize(url: str) -> Summary:
    return Summary(
        f"times out when it calls its extender at {url}",
        "Check the extender's load and the network, or raise its httpTimeout in the scheduler's config.",
    )


def _explain(call: ExtenderCall, failure: CallFailure, listener: Listener | None) -> Cause:
    timeout = call.extender.timeout
    problem = "The scheduler gets no reply within the extender's httpTimeout"
    problem += f" of {timeout:g}s." if timeout else "."
    probe_outcome = listener.probe() if listener else None
    if listener and probe_outcome == "timeout":
        return Cause(
            f"{problem} The extender does not reply to a test request either, so it appears to hang.",
            read_log_summary(call, "why it hangs"),
            [show_extender_log(call, listener)],
            [listener.evidence("does not reply in time")],
        )
    if call.is_to_loopback:
        explanation = f"{problem} The extender is too slow."
    else:
        explanation = f"{problem} Either the extender is too slow, or the network drops the traffic."
    if timeout and timeout >= _SUGGESTED_TIMEOUT_SECONDS:
        fix_summary = read_log_summary(call, "whether the scheduler's requests arrive")
        edit = show_extender_log(call, listener)
    else:
        fix_summary = (
            f"Raise the extender's httpTimeout to {_SUGGESTED_TIMEOUT_SECONDS}s in {call.config_name}. "
            "Each slow call then delays the other pods in the scheduler's queue."
        )
        edit = call.set_option("httpTimeout", _suggested_timeout(call))
    evidence = [listener.evidence("accepts connections")] if listener and probe_outcome else []
    return Cause(explanation, fix_summary, [edit], evidence, inferred=not call.is_to_loopback)


def _suggested_timeout(call: ExtenderCall) -> int | str:
    """Return the new `httpTimeout`. A Policy and a v1alpha2 config take nanoseconds, and not a duration."""
    scheduler = call.scheduler
    is_in_policy = scheduler.policy is not None and call.extender.file == scheduler.policy
    if is_in_policy or scheduler.config.schema_version == "v1alpha2":
        return _SUGGESTED_TIMEOUT_SECONDS * _NANOSECONDS_PER_SECOND
    return f"{_SUGGESTED_TIMEOUT_SECONDS}s"


BUILDER = FindingBuilder(EXTENDER_TIMEOUT, _summarize, _explain)
