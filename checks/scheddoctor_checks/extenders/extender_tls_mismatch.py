"""The finding for a scheduler and an extender that disagree about TLS. `check.py` detects it."""

import re

from scheddoctor.api import Edit, Manual, Rule
from scheddoctor_checks.extenders.call import ExtenderCall
from scheddoctor_checks.extenders.call_failure import CallFailure
from scheddoctor_checks.extenders.cause import Cause
from scheddoctor_checks.extenders.finding_builder import FindingBuilder
from scheddoctor_checks.extenders.listener import Listener
from scheddoctor_checks.summary import Summary

EXTENDER_TLS_MISMATCH = Rule(
    "extender-tls-mismatch",
    """The scheduler and an extender disagree about TLS.

    One speaks TLS and the other plain HTTP, or one rejects the other's certificate.
    The scheme of `urlPrefix` decides whether the scheduler uses TLS, and `tlsConfig`
    whom it trusts. `enableHTTPS` does not change the scheme: with no CA, it turns
    verification off.
    """,
)
_NAME_MISMATCH_ERROR = re.compile(r"valid for|SANs|legacy Common Name")
_NAME_IN_CERTIFICATE = re.compile(r"certificate is valid for (?P<name>[a-zA-Z][\w.-]*),")


def _summarize(url: str) -> Summary:
    return Summary(
        f"disagrees about TLS with its extender at {url}",
        "Correct the scheme of its urlPrefix, or its tlsConfig.",
    )


def _explain(call: ExtenderCall, failure: CallFailure, listener: Listener | None) -> Cause:
    if failure is CallFailure.SPEAKS_PLAIN:
        explanation = "The URL says https, but the extender speaks plain HTTP."
        return Cause(explanation, "Call it over plain HTTP.", [_set_scheme(call, "http")])
    if failure is CallFailure.SPEAKS_TLS:
        return _explain_tls_required(call)
    return _explain_certificate_error(call)


def _set_scheme(call: ExtenderCall, scheme: str) -> Edit:
    return call.set_url(call.extender.host, call.extender.port, scheme)


def _explain_tls_required(call: ExtenderCall) -> Cause:
    explanation = "The URL says http, but the extender speaks TLS."
    use_https = _set_scheme(call, "https")
    if call.has_tls_option("caFile", "caData", "insecure"):
        return Cause(explanation, "Call it over TLS.", [use_https])
    # Unverified TLS is no weaker than the plain HTTP that the config asks for.
    return Cause(
        explanation,
        "Call it over TLS, unverified. To verify it, give tlsConfig.caData instead of insecure.",
        [use_https, call.set_option("tlsConfig.insecure", True)],
    )


def _explain_certificate_error(call: ExtenderCall) -> Cause:
    error = call.reported_error
    if "remote error" in error:
        step = Manual(
            f"In {call.config_name}, give it a tlsConfig.certFile and keyFile that the extender trusts."
        )
        explanation = "The extender rejects the scheduler's handshake, most often for its client certificate."
        return Cause(explanation, "Give the scheduler a client certificate.", [step])
    if "expired" in error:
        step = Manual("Issue a new certificate, and restart the extender.")
        return Cause("The extender's certificate has expired, or is not valid yet.", "Renew it.", [step])
    if _NAME_MISMATCH_ERROR.search(error):
        return _explain_name_mismatch(call)
    return _explain_untrusted_certificate(call)


def _explain_name_mismatch(call: ExtenderCall) -> Cause:
    explanation = "The extender's certificate is not for the name by which the scheduler calls it."
    if match := _NAME_IN_CERTIFICATE.search(call.reported_error):
        name = match["name"]
        return Cause(explanation, f"Expect the name {name}.", [call.set_option("tlsConfig.serverName", name)])
    step = Manual(
        f"Issue it for {call.extender.host}, or set tlsConfig.serverName in {call.config_name} "
        "to one of its names."
    )
    return Cause(explanation, "Make the names agree.", [step])


def _explain_untrusted_certificate(call: ExtenderCall) -> Cause:
    explanation = "The scheduler does not trust the extender's certificate."
    stays_in_pod = call.is_to_loopback and not call.is_from_host_network
    # A scheduler that has both a CA and `insecure` does not start.
    has_no_ca = call.options_are_known and not call.has_tls_option("caFile", "caData")
    if stays_in_pod and has_no_ca:
        fix_summary = "Skip verification: the call never leaves the scheduler's pod."
        return Cause(explanation, fix_summary, [call.set_option("tlsConfig.insecure", True)])
    step = Manual(f"In {call.config_name}, set its tlsConfig.caData to the CA that signed it, in base64.")
    return Cause(explanation, "Trust its CA, and restart the scheduler.", [step])


BUILDER = FindingBuilder(EXTENDER_TLS_MISMATCH, _summarize, _explain)
