"""The finding for an extender that returns an HTTP error, or drops the connection. `check.py` detects it."""

from http import HTTPStatus

from scheddoctor.api import Manual, Rule
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.finding_builder import FindingBuilder
from scheddoctor_checks.extenders.listener import Listener, read_log_summary, show_extender_log
from scheddoctor_checks.summary import Summary

EXTENDER_ERROR = Rule(
    "extender-error",
    """An extender replies to the scheduler with an error.

    The extender replies with an HTTP status other than 200, or closes the
    connection without a reply. The scheduler sends its POST request to
    `URL_PREFIX/VERB`, so a 404 means that `urlPrefix` or a verb such as
    `filterVerb` is wrong. For other errors, read the extender's log.

    scheddoctor never sends a POST request to an extender, so this finding is based
    on the error that the scheduler reported. An extender that replies normally but
    rejects every node is working, and is reported as `pod-unschedulable`.
    """,
)
_WRONG_PATH_STATUSES = (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)


def _summarize(url: str) -> Summary:
    return Summary(
        f"gets an error from its extender at {url}",
        f"Read the log of the extender at {url} to see why it fails the request.",
    )


def _explain(call: ExtenderCall, failure: CallFailure, listener: Listener | None) -> Cause:
    if failure is CallFailure.DROPPED:
        return Cause(
            "The extender closes the connection without an HTTP reply. This can mean that its request "
            "handler crashes.",
            read_log_summary(call, "why it closes the connection"),
            [show_extender_log(call, listener)],
        )
    status = int(call.reported_error.removeprefix("code "))
    if status in _WRONG_PATH_STATUSES:
        step = Manual(
            "Look up the correct path in the extender's documentation. "
            f"After you change the config, restart {call.scheduler.name}."
        )
        return Cause(
            f"The extender replies with HTTP {status}, so it does not accept POST requests at this path. "
            "The scheduler builds the path from urlPrefix and a verb such as filterVerb.",
            f"In {call.config_name}, change urlPrefix or the verbs to the path that the extender serves.",
            [step],
        )
    explanation = (
        f"The extender replies with HTTP {status}, and the scheduler does not report the reply's body."
    )
    if status == HTTPStatus.INTERNAL_SERVER_ERROR:
        explanation += " Some extenders use this status to reject a pod."
    return Cause(
        explanation,
        read_log_summary(call, f"why it returns HTTP {status}"),
        [show_extender_log(call, listener)],
    )


BUILDER = FindingBuilder(EXTENDER_ERROR, _summarize, _explain)
