"""The finding for an extender that does not reply in time. `check.py` detects it."""

from scheddoctor.api import Rule
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.finding_builder import FindingBuilder
from scheddoctor_checks.extenders.listener import Listener, show_extender_log
from scheddoctor_checks.summary import Summary

EXTENDER_TIMEOUT = Rule(
    "extender-timeout",
    """An extender does not reply in time.

    The scheduler gives up on a call after `httpTimeout`, which is 5s by default. Its
    error reads the same for a slow extender as for a network that drops the call.
    Where the API shows why no connection is made, the finding is
    `extender-unreachable` instead.
    """,
)
_SUGGESTED_TIMEOUT_SECONDS = 30
_NANOSECONDS_PER_SECOND = 10**9


def _summarize(url: str) -> Summary:
    return Summary(
        f"gets no reply in time from its extender at {url}",
        "Check its load and the network, or raise httpTimeout.",
    )


def _explain(call: ExtenderCall, failure: CallFailure, listener: Listener | None) -> Cause:
    timeout = call.extender.timeout
    problem = f"No reply comes within {timeout:g}s." if timeout else "No reply comes within its httpTimeout."
    probe_outcome = listener.probe() if listener else None
    if listener and probe_outcome == "timeout":
        return Cause(
            f"{problem} It does not answer a GET either, so it hangs.",
            "Read its log.",
            [show_extender_log(call, listener)],
            [listener.evidence("does not answer")],
        )
    if call.is_to_loopback:
        explanation = f"{problem} The extender is slow."
    else:
        explanation = f"{problem} The extender is slow, or the network drops the call."
    if timeout and timeout >= _SUGGESTED_TIMEOUT_SECONDS:
        fix_summary = "Read its log, to see whether the call arrives."
        edit = show_extender_log(call, listener)
    else:
        fix_summary = f"Wait up to {_SUGGESTED_TIMEOUT_SECONDS}s. Other pods queue behind each slow call."
        edit = call.set_option("httpTimeout", _suggested_timeout(call))
    evidence = [listener.evidence("takes connections")] if listener and probe_outcome else []
    return Cause(explanation, fix_summary, [edit], evidence, inferred=not call.is_to_loopback)


def _suggested_timeout(call: ExtenderCall) -> int | str:
    """Return the new `httpTimeout`. A Policy and a v1alpha2 config take nanoseconds, and not a duration."""
    scheduler = call.scheduler
    is_in_policy = scheduler.policy is not None and call.extender.file == scheduler.policy
    if is_in_policy or scheduler.config.schema_version == "v1alpha2":
        return _SUGGESTED_TIMEOUT_SECONDS * _NANOSECONDS_PER_SECOND
    return f"{_SUGGESTED_TIMEOUT_SECONDS}s"


BUILDER = FindingBuilder(EXTENDER_TIMEOUT, _summarize, _explain)
