"""The finding for an extender that returns an HTTP error, or drops the connection. `check.py` detects it."""

from http import HTTPStatus

from scheddoctor.api import Manual, Rule
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.finding_builder import FindingBuilder
from scheddoctor_checks.extenders.listener import Listener, show_extender_log
from scheddoctor_checks.summary import Summary

EXTENDER_ERROR = Rule(
    "extender-error",
    """An extender takes the scheduler's call, and fails it.

    It replies with a status other than 200, or drops the connection. The scheduler
    posts to `urlPrefix`, a slash and the verb, so a 404 means that one of those is
    wrong. scheddoctor never posts to an extender, so this rests on the scheduler's
    own error. An extender that replies and refuses every node is at work: that is
    `pod-unschedulable`.
    """,
)
_WRONG_PATH_STATUSES = (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)


def _summarize(url: str) -> Summary:
    return Summary(f"gets an error from its extender at {url}", "Read the extender's log.")


def _explain(call: ExtenderCall, failure: CallFailure, listener: Listener | None) -> Cause:
    if failure is CallFailure.DROPPED:
        explanation = "It closes the connection with no HTTP reply, as a handler that panics does."
        return Cause(explanation, "Read its log.", [show_extender_log(call, listener)])
    status = int(call.reported_error.removeprefix("code "))
    if status in _WRONG_PATH_STATUSES:
        step = Manual(
            f"In {call.config_name}, set urlPrefix and the verbs as the extender's manual gives them."
        )
        return Cause(
            f"It replies with HTTP {status}: it takes no POST at that path, which is urlPrefix and the verb.",
            "Correct the path, and restart the scheduler.",
            [step],
        )
    explanation = f"It replies with HTTP {status}, and the scheduler discards the reason."
    if status == HTTPStatus.INTERNAL_SERVER_ERROR:
        explanation += " Some extenders refuse a pod in this way."
    return Cause(explanation, "Read the reason in its log.", [show_extender_log(call, listener)])


BUILDER = FindingBuilder(EXTENDER_ERROR, _summarize, _explain)
